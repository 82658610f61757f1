package refuse

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// A Situation is what a rule's refusal is worded from.
type Situation struct {
	// Patient is as the caller may know them, or nil.
	Patient *audience.Character
	// Game is the command's, and IfBarred and Advice its sentences for a patient in the wrong condition.
	Game             core.Game
	IfBarred, Advice string
	Settings         rules.Settings
	// Pressed is true for a button, whose presser gets further buttons and no advice on what to type.
	Pressed bool
	// Host is the game that the bot plays, or both.
	Host core.Game
}

// Of words a rule's reason for forbidding something, and gives "" for any other error. It also reports
// whether buttons for the patient's next steps should follow.
func (s Situation) Of(err error) (refusal command.Refusal, withSteps bool) {
	is := func(reason error) bool { return errors.Is(err, reason) }
	isBarred := errors.As(err, new(rules.Barred))
	c := s.Patient
	isOfAnotherGame := c != nil && !c.Dead && !s.Game.Overlaps(c.Game())
	switch {
	// This spares a table the words of a game that it does not play.
	case isOfAnotherGame && (isBarred || slices.ContainsFunc(nothingToWorkOn, is)):
		return s.state("That command is for a different game from theirs."), true
	case isBarred:
		return s.state(string(s.advising(command.Refusal(s.IfBarred), s.Advice))), true
	case is(sohl.ErrWoundBleeds):
		return s.state("That must wait while a wound is bleeding."), true
	case is(sohl.ErrNotBleeding):
		return s.state("There is no such bleeding wound to staunch."), true
	}
	return s.withoutState(err), false
}

// state says how the patient is, why that stops the command, and what can be done.
func (s Situation) state(why string) command.Refusal {
	var next string
	if !s.Pressed {
		next = card.NextStep(s.Patient, s.Host)
	}
	return command.Refusal(strings.TrimSpace(fmt.Sprintf("%s %s\n%s", card.State(s.Patient), why, next)))
}

func (s Situation) withoutState(err error) command.Refusal {
	if past, ok := errors.AsType[core.OutOfRange](err); ok {
		return command.Refusef("That is past a limit: %v.", past)
	}
	if unpaired, ok := errors.AsType[sohl.NoSides](err); ok {
		return command.Refusef("The %v has no left and right. Leave out `side`.", unpaired.Location)
	}
	is := func(reason error) bool { return errors.Is(err, reason) }
	c := s.Patient
	switch {
	case is(nwod.ErrFirstAidHad):
		return command.Refusef("First aid clears one box a day, and %s can have it again in %v.", card.Bold(c.Name), c.FirstAidIn)
	case is(nwod.ErrPastMedicine):
		return s.advising(command.Refusef("%s is a %v, and medicine does nothing for them.", card.Bold(c.Name), nwod.KindOf(&c.Sheet)), "`/heal` clears their wounds.")
	case is(nwod.ErrNothingToHeal):
		return s.advising(command.Refusef("%s has no such wound to heal.", card.Bold(c.Name)), card.Code("/status character:", c.Name, "")+" shows their track.")
	case is(rules.ErrShockHolds):
		return command.Refusef("It is shock that keeps %s under. %s", card.Bold(c.Name), s.howToEnd("Shock", card.Code("/shock set character:", c.Name, " state:none")))
	case is(ErrInAComa):
		return command.Refusef("%s %s", card.State(c), s.howToEnd("End coma", card.Code("/coma end character:", c.Name, "")))
	case is(nwod.ErrNoPatientRoll):
		return command.Refusef("%s A GM can always call for it with `/self-rouse`.", noPatientRoll[s.Settings.PatientRoll])
	}
	for reason, refusal := range byReason {
		if is(reason) {
			return s.advising(refusal, whatToType[reason])
		}
	}
	return ""
}

// advising adds advice on what to type, for someone who typed.
func (s Situation) advising(refusal command.Refusal, advice string) command.Refusal {
	if s.Pressed || advice == "" {
		return refusal
	}
	return command.Refusef("%s %s", refusal, advice)
}

// nothingToWorkOn are the reasons, besides [rules.Barred], which say that the patient has no need of a command.
var nothingToWorkOn = []error{nwod.ErrNoBashing, nwod.ErrNothingToDowngrade, nwod.ErrNothingToHeal, sohl.ErrNoWounds, sohl.ErrNotBleeding}

var byReason = map[error]command.Refusal{
	sohl.ErrNoTrauma:      "A coma would be reckoned from the wound, so give its location and injury level.",
	sohl.ErrGlancingLevel: "A glancing blow has no Injury Level. Use `injury-level:0`, or leave out `glancing`.",
	sohl.ErrExtendedState: "Extended Shock needs `state:incapacitated` or `state:unconscious`. Use one of those, or leave out `hr`.",
	sohl.ErrRetestNotDue:  "The Re-Test for one who is unconscious comes when a GM moves time on, and only a GM can call it sooner.",

	rules.ErrTooMuchHappens: "More falls due in that time than one advance can resolve, so nothing changed. Pass it in shorter spans.",

	nwod.ErrNoBashing:          "First aid clears only bashing damage, and they have none.",
	nwod.ErrNothingToDowngrade: "Intensive care is for lethal or aggravated damage, and they have none.",
	sohl.ErrNursed:             "They have a nurse already, and a patient has one at a time.",
	sohl.ErrSleptOff:           "That coma is slept off with no Course Roll, so a nurse would add nothing.",
	rules.ErrNoCare:            "They are in nobody's care, so there is nothing to stop.",

	sohl.ErrTooManyWounds:  command.Refusef("The limit is %d wounds a character.", sohl.MostWounds),
	sohl.ErrNoWounds:       "They have no wound to treat.",
	sohl.ErrStaunchTried:   "That wound has had its one try. Another can follow the next Blood Loss Test, when a GM moves time on.",
	sohl.ErrTreated:        "That has been treated already, and a wound gets one treatment. A GM can make another, naming the `wound`.",
	sohl.ErrHealerImpaired: "That healer's head, torso or arm is unusable, so they can't make a Physician test. Name another `healer`, or give `physician` alone.",
	sohl.ErrNotInfected:    "They have no infection to cure. An `hr` from 1 to 5 starts one.",
}

var whatToType = map[error]string{
	sohl.ErrNoTrauma:      "Add `location:skull injury-level:3`, or `shock-value` in place of `location`.",
	sohl.ErrNursed:        "A GM can end that with `/care stop`.",
	sohl.ErrTooManyWounds: "A GM can remove one with `/wound set` and `injury-level:0`.",
	sohl.ErrNoWounds:      "`/wound add` records one.",
}

var noPatientRoll = [...]string{
	nwod.NoPatientRoll: "In this campaign a patient doesn't roll to wake themselves (`patient-roll` is off).",
	nwod.SecondChance:  "A patient gets one try after each `/rouse` that fails, and has none waiting now.",
	nwod.Confirms:      "In this campaign the patient's roll is made at once, as part of a `/rouse`.",
}

// ErrInAComa is the reason why a ruling cannot wake someone.
var ErrInAComa = errors.New("the patient is in a coma")

// howToEnd points to the button, or the typed command, that ends a state of Heroic Lands. A host of the other game has neither.
func (s Situation) howToEnd(button, typed string) string {
	switch {
	case !s.Host.Overlaps(core.SoHL):
		return "That runs its course as time passes."
	case s.Pressed:
		return "End it with **" + button + "**, under **Correct**."
	}
	return "End it with " + typed + "."
}
