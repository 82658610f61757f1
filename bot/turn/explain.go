package turn

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/store"
)

// explain turns the rules' reason for forbidding something into a refusal that says what to
// type instead. Any other error is passed on.
func (t *Turn) explain(err error) error {
	if err == nil {
		return nil
	}
	if one, ok := errors.AsType[about](err); ok {
		t.Patient = one.patient
		err = one.error
	}
	if helper, ok := errors.AsType[rules.HelperError](err); ok {
		return t.explainHelper(t.Helpers[helper.Place], helper.Err)
	}
	missing, lacksTraits := errors.AsType[rules.MissingTraits](err)
	past, outOfRange := errors.AsType[rules.OutOfRange](err)
	wrong, misfits := errors.AsType[misfit](err)
	switch {
	case (lacksTraits || outOfRange || misfits) && t.Healer != nil && !t.knowsSheet(t.Healer.Owner):
		return cannotSayWhy(t.Healer)
	case misfits && slices.ContainsFunc(t.Helpers, func(c *store.Character) bool { return !t.knowsSheet(c.Owner) }):
		return command.Refusal("Those `dice` don't fit. Leave them out where one of the GM's characters helps.")
	case misfits && t.mayRollPatientsSheet() && !t.knowsSheet(t.Patient.Owner):
		return command.Refusal("Those `dice` don't fit. Leave them out where one of the GM's characters may roll to confirm.")
	case lacksTraits && (slices.Contains(missing, rules.Dexterity) || slices.Contains(missing, rules.Medicine)):
		return t.explainMissing(t.Healer, missing)
	case lacksTraits && t.mayOpenForm() && t.Call.Question == 0:
		return t.traitsForm(missing)
	case lacksTraits:
		return t.explainMissing(t.Patient, missing)
	case outOfRange:
		return command.Refusef("That is past a limit: %v.", past)
	case misfits:
		return command.Refusef("Those `dice` don't fit: %v. Give the faces in the order rolled, such as `dice:8 3 0`; 0 is a d10's 10, and 00 is 100.", wrong.error)
	}
	return t.explainRule(err)
}

func (t *Turn) explainRule(err error) error {
	patient := t.ForCaller().Character(t.Patient)
	switch {
	case errors.As(err, new(rules.Barred)):
		return command.Refusal(strings.TrimSpace(card.State(patient) + " " + t.Call.Command.IfBarred + "\n" + card.NextStep(patient)))
	case errors.Is(err, rules.ErrNoPool):
		return t.askWhoRolls()
	case errors.Is(err, rules.ErrHealerCannotAct):
		return command.Refusef("%s A healer must be able to act, so name another `healer`, or give a `pool` alone.", card.State(t.ForCaller().Character(t.Healer)))
	case errors.Is(err, rules.ErrNothingToHeal):
		return command.Refusef("%s has no such wound to heal. %s shows their track.", card.Bold(patient.Name), card.Code("/status character:", patient.Name, ""))
	case errors.Is(err, rules.ErrShockHolds):
		return command.Refusef("It is shock that keeps %s under. End it with %s.", card.Bold(patient.Name), card.Code("/shock set character:", patient.Name, " state:none"))
	case errors.Is(err, rules.ErrNoPatientRoll):
		return command.Refusal(noPatientRoll[t.Referee.PatientRoll] + " A GM can always call for it with `/self-rouse`.")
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

// cannotSayWhy stands in for a reason that would tell a player of the GM's sheet.
func cannotSayWhy(c *store.Character) error {
	return command.Refusef("%s can't make that roll as it was typed. Roll without them, or ask a GM.", card.Bold(c.Name))
}

func (t *Turn) explainHelper(helper *store.Character, err error) error {
	missing, lacksTraits := errors.AsType[rules.MissingTraits](err)
	switch {
	case errors.Is(err, rules.ErrHealerCannotAct):
		return command.Refusef("%s A helper must be able to act, so take them out of `helpers`.", card.State(t.ForCaller().Character(helper)))
	case !t.knowsSheet(helper.Owner):
		return cannotSayWhy(helper)
	case lacksTraits:
		return t.explainMissing(helper, missing)
	}
	return t.explain(err)
}

func (t *Turn) explainMissing(lacking *store.Character, missing rules.MissingTraits) error {
	var options, other string
	for _, trait := range missing {
		options += fmt.Sprintf(" %s:%d", option.Trait(trait).Name, typical[trait])
	}
	if slices.Contains(missing, rules.HealingBase) {
		other = " (`endurance` and `will` also give a Healing Base)"
	}
	if t.Call.Command.takes(option.Pool) && !t.helps(lacking.ID) {
		other = ", or give a `pool`"
	}
	name := t.labelOf(lacking)
	text := fmt.Sprintf("%s has no %s on their sheet. Set their own numbers with %s%s.",
		card.Bold(name), card.TraitNames(missing), card.Code("/character edit character:", name, options), other)
	if slices.Equal(missing, []rules.Trait{rules.Medicine}) {
		return t.Ask(text).Or("Roll untrained", command.Primary, t.agreeing(toRollUntrained))
	}
	return command.Refusal(text)
}

// typical are the numbers that an example shows.
var typical = map[rules.Trait]int{rules.Stamina: 2, rules.Resolve: 2, rules.Dexterity: 3, rules.Medicine: 2, rules.HealingBase: 12, rules.ShockSkill: 45}

func (t *Turn) labelOf(c *store.Character) string { return t.ForCaller().Character(c).Name }
