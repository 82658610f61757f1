package turn

import (
	"slices"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/store"
)

const toRollUntrained store.Consent = "roll untrained"

// findHealers reads the roll's options: the helpers, and the healer who was named or, with no number
// in their place, the caller's only character who could be.
func (t *Turn) findHealers() (err error) {
	t.Effort = option.Effort(t.Args, t.Call.Command.skill().standIn)
	if err := t.findHelpers(); err != nil {
		return err
	}
	switch {
	case t.Args.Has(option.Untrained) && (t.Args.Has(option.Pool) || t.Args.Has(option.Healer)):
		return t.refuseOrFillAgain("`untrained` is for a roll with no `pool` and no `healer`. Give just one of them.")
	case t.Args.Has(option.Untrained):
		t.Effort.Healer = &rules.Character{Sheet: rules.Sheet{}.With(rules.Dexterity, t.Args.Int(option.Untrained)).With(rules.Medicine, 0)}
	case t.Args.Has(option.Healer):
		t.Healer, err = t.namedHealer()
	case t.Call.Command.takes(option.Healer) && t.Effort.Pool == nil:
		if own := t.ownHealers(2); len(own) == 1 {
			t.Healer = t.byID(own[0].ID)
		}
	}
	if t.Healer != nil {
		t.Effort.Healer = t.rolling(t.Healer)
	}
	return err
}

// rolling readies a character's sheet: where the caller has said so, unknown Medicine counts as none.
func (t *Turn) rolling(c *store.Character) *rules.Character {
	if t.Agreed(toRollUntrained) && c.Sheet.Require(rules.Medicine) != nil {
		c.Sheet = c.Sheet.With(rules.Medicine, 0)
	}
	return &c.Character
}

func (t *Turn) namedHealer() (*store.Character, error) {
	healer, err := t.find(t.Args.Text(option.Healer))
	switch {
	case err != nil:
		return nil, err
	case !t.IsGM && !t.owns(healer.Owner):
		return nil, command.Refusef("%s is not your character, so only their player or a GM can name them as `healer`. Name one of your own, or give `%s`.", card.Bold(healer.Name), t.Call.Command.skill().standIn.Name)
	case t.isBarredPatient(healer.ID):
		return nil, command.Refusef("The patient can't be their own healer in this. Name another `healer`, or give `%s`.", t.Call.Command.skill().standIn.Name)
	case t.helps(healer.ID):
		return nil, command.Refusef("%s can't both lead and help. Take them out of `helpers`.", card.Bold(t.labelOf(healer)))
	}
	return healer, nil
}

// isBarredPatient reports the patient, where they can't be their own healer.
func (t *Turn) isBarredPatient(id store.CharacterID) bool {
	return t.Patient != nil && id == t.Patient.ID && !t.Call.Command.SelfCare
}

func (t *Turn) findHelpers() (err error) {
	if !t.Args.Has(option.Helpers) {
		return nil
	}
	t.Helpers, err = t.findSeveral(option.Helpers)
	if err != nil {
		return err
	}
	for _, helper := range t.Helpers {
		if t.Patient != nil && helper.ID == t.Patient.ID {
			return command.Refusef("%s is the patient, and so can't help. Take them out of `helpers`.", card.Bold(t.labelOf(helper)))
		}
		if !t.knowsSheet(helper.Owner) {
			return command.Refusef("%s is the GM's, so only a GM can name them as a helper. Take them out of `helpers`.", card.Bold(helper.Name))
		}
		t.Effort.Helpers = append(t.Effort.Helpers, t.rolling(helper))
	}
	return nil
}

func (t *Turn) helps(id store.CharacterID) bool {
	return slices.ContainsFunc(t.Helpers, func(helper *store.Character) bool { return helper.ID == id })
}

func (t *Turn) mayRollPatientsSheet() bool {
	return t.Patient != nil && t.Campaign.Settings.PatientRoll == rules.Confirms && t.Patient.Condition() == rules.Unconscious
}

// ownHealers finds the first few who are not helping. A GM's include the GM's own.
func (t *Turn) ownHealers(most int) (own []store.Mention) {
	for l := range t.View.Listings(&t.Campaign) {
		theirs := t.owns(l.Owner) || t.IsGM && l.Owner == 0
		if theirs && l.Has(t.Call.Command.skill().sign) && !l.Hidden && !t.helps(l.ID) && !t.isBarredPatient(l.ID) {
			own = append(own, l.Mention())
		}
		if len(own) == most {
			break
		}
	}
	return own
}

const toGiveANumber store.Consent = "give a number"

// askWhoRolls is for a roll with neither a healer nor a pool.
func (t *Turn) askWhoRolls() error {
	skill := t.Call.Command.skill()
	number := " " + skill.standIn.Name + ":" + skill.example()
	example := card.Code("/"+t.Call.Command.Path, "", number)
	if t.Patient != nil {
		example = card.Code("/"+t.Call.Command.Path+" "+t.Call.Command.patientOption().Name+":", t.labelOf(t.Patient), number)
	}
	own := t.ownHealers(mostFitting)
	switch {
	case t.Call.Filled != nil:
		return t.fillAgain("The form needs a number in one of its lines, so nothing changed.")
	case len(own) > 1 && !t.Agreed(toGiveANumber):
		q := t.Ask("More than one of your characters could roll. Pick one, or give " + skill.called + ", as in " + example + ".")
		for _, m := range own {
			q = q.orName(option.Healer, m.Name, m.ID)
		}
		return q.orGiveANumber()
	case t.mayOpenForm() && t.tx != nil:
		return t.poolForm()
	}
	traits := "`" + strings.ToLower(strings.Join(rules.Words(skill.traits), "` and `")) + "`"
	text := "Who is rolling? Give " + skill.called + ", as in " + example + ", or name a `healer`. A character of yours who has " + traits + ", and can act, is used by default."
	if t.Patient == nil || t.tx == nil {
		return command.Refusal(text)
	}
	return t.Ask(text).orGiveANumber()
}

func (q *Question) orGiveANumber() *Question {
	if q.turn.tx == nil {
		return q
	}
	return q.Or("Give "+q.turn.Call.Command.skill().called, command.Plain, q.turn.agreeing(toGiveANumber))
}

func (t *Turn) refuseOrFillAgain(text string) error {
	if t.Call.Filled != nil {
		return t.fillAgain("Fill in just one of the form's lines.")
	}
	return command.Refusal(text)
}
