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
	case misfits && t.mayRollPatientsSheet() && !t.knowsSheet(t.Patient.Owner):
		return command.Refusal("Those `dice` don't fit. Leave them out where one of the GM's characters may roll to confirm.")
	case lacksTraits && slices.Contains(t.Call.Command.skill().traits, missing[0]):
		return t.explainMissing(t.Healer, missing)
	case lacksTraits && !t.knowsSheet(t.Patient.Owner):
		return command.Refusef("That can't be done for %s as things stand. Ask a GM.", card.Bold(t.Patient.Name))
	case lacksTraits && t.mayOpenForm() && t.Call.Question == 0 && (t.IsGM || t.owns(t.Patient.Owner)):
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
	if oneOnly, ok := errors.AsType[rules.NoSides](err); ok {
		return command.Refusef("The %v has no left and right. Leave out `side`.", oneOnly.Location)
	}
	switch {
	case nothingToDo(err) && t.isOfAnotherGame():
		return t.pointOnward(anotherGame)
	case errors.As(err, new(rules.Barred)):
		return command.Refusal(t.barred(t.Call.Command.IfBarred))
	case errors.Is(err, rules.ErrWoundBleeds):
		return t.pointOnward("That must wait while a wound is bleeding.")
	case errors.Is(err, rules.ErrNotBleeding):
		return t.pointOnward("There is no such bleeding wound to staunch.")
	case errors.Is(err, rules.ErrFirstAidHad):
		return command.Refusef("First aid clears one box a day, and %s can have it again in %v.", card.Bold(patient.Name), patient.FirstAidIn)
	case errors.Is(err, rules.ErrNoPool):
		return t.askWhoRolls()
	case errors.Is(err, rules.ErrHealerCannotAct):
		return command.Refusef("%s A healer must be able to act, so name another `healer`, or give `%s` alone.", card.State(t.ForCaller().Character(t.Healer)), t.Call.Command.skill().standIn.Name)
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

const anotherGame = "That command is for a different game from theirs."

// nothingToDo reports a reason which says that the patient has nothing for the command to work on.
func nothingToDo(err error) bool {
	reasons := []error{rules.ErrNoBashing, rules.ErrNothingToDowngrade, rules.ErrNothingToHeal, rules.ErrNoWounds, rules.ErrNotBleeding}
	return errors.As(err, new(rules.Barred)) || slices.ContainsFunc(reasons, func(reason error) bool { return errors.Is(err, reason) })
}

// isOfAnotherGame goes only by what the caller may know of the patient.
func (t *Turn) isOfAnotherGame() bool {
	if t.Call.Command.Game == card.EitherGame || t.Patient == nil || t.Patient.Dead {
		return false
	}
	theirs := card.GameOf(t.ForCaller().Character(t.Patient))
	return theirs != card.EitherGame && theirs != t.Call.Command.Game
}

// barred says how the patient is, why that stops the command, and what can be done.
func (t *Turn) barred(why string) string {
	patient := t.ForCaller().Character(t.Patient)
	return strings.TrimSpace(card.State(patient) + " " + why + "\n" + card.NextStep(patient))
}

// pointOnward refuses, with buttons for what can be done.
func (t *Turn) pointOnward(why string) error {
	return &command.Offer{Refusal: command.Refusal(t.barred(why)), Buttons: t.StepsFor(t.ForCaller().Character(t.Patient))}
}

var plainRefusals = map[error]command.Refusal{
	rules.ErrNoWound:       "A coma would be reckoned from the wound, so name it: add `location:skull injury-level:3`, or `shock-value` in place of `location`.",
	rules.ErrGlancingLevel: "A glancing blow has no Injury Level. Use `injury-level:0`, or leave out `glancing`.",
	rules.ErrExtendedState: "Extended Shock needs `state:incapacitated` or `state:unconscious`. Use one of those, or leave out `hr`.",
	rules.ErrRetestNotDue:  "The Re-Test for one who is unconscious comes when a GM moves time on, and only a GM can call it sooner.",

	rules.ErrTooMuchHappens: "More falls due in that time than one advance can resolve, so nothing changed. Pass it in shorter spans.",

	rules.ErrNoBashing:          "First aid clears only bashing damage, and they have none.",
	rules.ErrNothingToDowngrade: "Intensive care is for lethal or aggravated damage, and they have none.",
	rules.ErrNursed:             "They have a nurse already, and a patient has one at a time. A GM can end that with `/care stop`.",
	rules.ErrNoCare:             "They are in nobody's care, so there is nothing to stop.",

	rules.ErrTooManyWounds:  command.Refusal(fmt.Sprintf("The limit is %d wounds a character. A GM can remove one with `/wound set` and `injury-level:0`.", rules.MostWounds)),
	rules.ErrNoWounds:       "They have no wound to treat. `/wound add` records one.",
	rules.ErrStaunchTried:   "That wound has had its one try. Another can follow the next Blood Loss Test, when a GM moves time on.",
	rules.ErrTreated:        "That has been treated already, and a wound gets one treatment. A GM can make another, naming the `wound`.",
	rules.ErrHealerImpaired: "That healer's head, torso or arm is unusable, so they can't make a Physician test. Name another `healer`, or give `physician` alone.",
	rules.ErrNotInfected:    "They have no infection to cure. An `hr` from 1 to 5 starts one.",
}

var noPatientRoll = [...]string{
	rules.NoPatientRoll: "In this campaign a patient doesn't roll to wake themselves (`patient-roll` is off).",
	rules.SecondChance:  "A patient gets one try after each `/rouse` that fails, and has none waiting now.",
	rules.Confirms:      "In this campaign the patient's roll is made at once, as part of a `/rouse`.",
}

func (t *Turn) explainHelper(helper *store.Character, err error) error {
	missing, lacksTraits := errors.AsType[rules.MissingTraits](err)
	switch {
	case errors.Is(err, rules.ErrHealerCannotAct):
		return command.Refusef("%s A helper must be able to act, so take them out of `helpers`.", card.State(t.ForCaller().Character(helper)))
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
	standIn := t.Call.Command.skill().standIn
	if t.Call.Command.takes(standIn) && !t.helps(lacking.ID) && (lacking == t.Healer || !t.Call.Command.takes(option.Healer)) {
		other = ", or give `" + standIn.Name + "`"
	}
	name := t.labelOf(lacking)
	text := fmt.Sprintf("%s has no %s on their sheet. Set their own numbers with %s%s.",
		card.Bold(name), card.TraitNames(missing), card.Code("/character edit character:", name, options), other)
	if slices.Equal(missing, []rules.Trait{rules.Medicine}) {
		return t.Ask(text).Or("Roll untrained", command.Primary, t.agreeing(toRollUntrained))
	}
	return command.Refusal(text)
}

func (t *Turn) labelOf(c *store.Character) string { return t.ForCaller().Character(c).Name }
