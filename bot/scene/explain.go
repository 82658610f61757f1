package scene

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// Explain turns the rules' reason for forbidding something into a refusal that says what to
// type instead. The character may be nil. Any other error is passed on.
func (s *Scene) Explain(c *store.Character, err error) error {
	if c == nil {
		c = &store.Character{}
	}
	// A refusal is private, so it is drawn for the caller.
	own := &Sight{scene: s, gm: s.IsGM}
	f := own.Figure(c)
	if errors.As(err, new(rules.Barred)) {
		return command.Refusal(strings.TrimSpace(card.State(f) + " " + s.call.Command.Needs + "\n" + card.NextStep(f)))
	}
	if missing, ok := errors.AsType[rules.MissingTraits](err); ok {
		return s.explainMissing(own, f, missing)
	}
	if e, ok := errors.AsType[rules.OutOfRange](err); ok {
		return command.Refusef("That is past a limit: %v.", e)
	}
	switch {
	case errors.Is(err, rules.ErrNoPool):
		return s.explainNoPool(f)
	case errors.Is(err, rules.ErrHealerCannotAct):
		return command.Refusef("%s A healer must be able to act, so name another `healer`, or give a `pool` alone.", card.State(own.Healer()))
	case errors.Is(err, rules.ErrNothingToHeal):
		return command.Refusef("%s has no such wound to heal. %s shows their track.", card.Bold(f.Name), card.Code("/status character:", f.Name, ""))
	case errors.Is(err, rules.ErrShockHolds):
		return command.Refusef("It is shock that keeps %s under. End it with %s.", card.Bold(f.Name), card.Code("/shock set character:", f.Name, " state:none"))
	case errors.Is(err, rules.ErrNoPatientRoll):
		return command.Refusal(noPatientRoll[s.Table.PatientRoll] + " A GM can always call for it with `/self-rouse`.")
	}
	for reason, refusal := range plainRefusals {
		if errors.Is(err, reason) {
			return refusal
		}
	}
	return err
}

var plainRefusals = map[error]command.Refusal{
	rules.ErrNoWound:       "A coma would be reckoned from the wound, so name it: add `location:skull injury-level:3`, or `shock-value` in place of `location`.",
	rules.ErrGlancingLevel: "A glancing blow has no Injury Level. Use `injury-level:0`, or leave out `glancing`.",
	rules.ErrExtendedState: "Extended Shock needs `state:incapacitated` or `state:unconscious`. Use one of those, or leave out `hr`.",
	rules.ErrRetestNotDue:  "The Re-Test for one who is unconscious comes when a GM moves time on, and only a GM can call it sooner.",
}

var noPatientRoll = [...]string{
	rules.NoPatientRoll: "In this campaign a patient doesn't roll to wake themselves (`patient-roll` is off).",
	rules.SecondChance:  "A patient gets one try after each `/rouse` that fails, and has none waiting now.",
	rules.Confirms:      "In this campaign the patient's roll is made at once, as part of a `/rouse`.",
}

func (s *Scene) explainMissing(own *Sight, f *card.Figure, missing rules.MissingTraits) error {
	if slices.Contains(missing, rules.Dexterity) || slices.Contains(missing, rules.Medicine) {
		f = own.Healer()
	}
	var options, other string
	for _, trait := range missing {
		options += fmt.Sprintf(" %s:%d", TraitOption(trait).Name, typical[trait])
	}
	if slices.Contains(missing, rules.HealingBase) {
		other = " (`endurance` and `will` also give a Healing Base)"
	}
	if _, takes := s.call.Command.Option(Pool.Name); takes {
		other = ", or give a `pool`"
	}
	return command.Refusef("%s has no %s on their sheet. Set their own numbers with %s%s.",
		card.Bold(f.Name), card.TraitNames(missing), card.Code("/character edit character:", f.Name, options), other)
}

// typical are the numbers that an example shows.
var typical = [...]int{rules.Stamina: 2, rules.Resolve: 2, rules.Dexterity: 3, rules.Medicine: 2, rules.HealingBase: 12, rules.ShockSkill: 45}

func (s *Scene) explainNoPool(patient *card.Figure) error {
	example := "/" + s.call.Command.Path
	if patient.Name != "" {
		example += " " + s.call.Command.subject().Name + ":"
	}
	line := card.Code(example, patient.Name, " pool:5")
	if own := s.ownHealers(); len(own) > 1 {
		return command.Refusef("More than one of your characters could roll. Add %s, or give the dice: %s.", card.Code("healer:", own[0].Name, ""), line)
	}
	return command.Refusef("Who is rolling? Give the dice, as in %s, or name a `healer`. A character of yours who has `dexterity` and `medicine`, and can act, is used by default.", line)
}
