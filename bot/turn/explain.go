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
	missing, lacksTraits := errors.AsType[rules.MissingTraits](err)
	past, outOfRange := errors.AsType[rules.OutOfRange](err)
	wrong, misfits := errors.AsType[misfit](err)
	switch {
	case (lacksTraits || outOfRange || misfits) && t.Healer != nil && !t.knowsSheet(t.Healer.Owner):
		// Each of these would tell of their sheet.
		return command.Refusef("%s can't make that roll as it was typed. Give a `pool` instead, or ask a GM.", card.Bold(t.Healer.Name))
	case lacksTraits:
		return t.explainMissing(missing)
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
		return t.explainNoPool()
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

func (t *Turn) explainMissing(missing rules.MissingTraits) error {
	lacking := t.Patient
	if slices.Contains(missing, rules.Dexterity) || slices.Contains(missing, rules.Medicine) {
		lacking = t.Healer
	}
	var options, other string
	for _, trait := range missing {
		options += fmt.Sprintf(" %s:%d", option.Trait(trait).Name, typical[trait])
	}
	if slices.Contains(missing, rules.HealingBase) {
		other = " (`endurance` and `will` also give a Healing Base)"
	}
	if t.Call.Command.takes(option.Pool) {
		other = ", or give a `pool`"
	}
	name := t.labelOf(lacking)
	return command.Refusef("%s has no %s on their sheet. Set their own numbers with %s%s.",
		card.Bold(name), card.TraitNames(missing), card.Code("/character edit character:", name, options), other)
}

// typical are the numbers that an example shows.
var typical = map[rules.Trait]int{rules.Stamina: 2, rules.Resolve: 2, rules.Dexterity: 3, rules.Medicine: 2, rules.HealingBase: 12, rules.ShockSkill: 45}

func (t *Turn) labelOf(c *store.Character) string { return t.ForCaller().Character(c).Name }

func (t *Turn) explainNoPool() error {
	line := card.Code("/"+t.Call.Command.Path, "", " pool:5")
	if t.Patient != nil {
		line = card.Code("/"+t.Call.Command.Path+" "+t.Call.Command.patientOption().Name+":", t.labelOf(t.Patient), " pool:5")
	}
	if own := t.ownHealers(); len(own) > 1 {
		return command.Refusef("More than one of your characters could roll. Add %s, or give the dice: %s.", card.Code("healer:", own[0].Name, ""), line)
	}
	return command.Refusef("Who is rolling? Give the dice, as in %s, or name a `healer`. A character of yours who has `dexterity` and `medicine`, and can act, is used by default.", line)
}
