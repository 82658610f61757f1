package refuse

import (
	"strings"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules/core"
)

// The refusals of Song of Heroic Lands' commands.
const (
	LocationAndShockValue command.Refusal = "Give `location` or `shock-value`, not both: the location has its own Shock Value."
	NoLocation            command.Refusal = "The wound needs a place. Add `location:skull`, or `shock-value:5` for a body that isn't human."
	NoLevel               command.Refusal = "The wound needs a level. Add `injury-level:3` for an S3."
	LevelAndImpact        command.Refusal = "Give `injury-level` or `impact`, not both: the impact sets the level."
	NoLevelOrImpact       command.Refusal = "How bad is the wound? Add `injury-level:3` for an S3, or the `impact` after armour."
	NothingToSetOnAWound  command.Refusal = "Say what to set: `injury-level`, `hr`, `bleeding`, `aspect`, `days` or `lasting-harm`."
	NotMortalBleeds       command.Refusal = "One who is not mortal does not bleed. Leave out `bleeding`."
	NoSuchPlace           command.Refusal = "They have no such `wound`, and it is no place on a body. Give one such as `skull` or `left thigh`, with no number."

	DaysAndUntil        command.Refusal = "Give `days` or `until`, not both."
	DiceForNoPatient    command.Refusal = "`dice` and `modifier` are for one patient's rolls, so add their `character`."
	NothingToSetOnAComa command.Refusal = "Say what to set: `hr`, `days`, `next-roll` or `care`."
)

// The sentences for a command that needs a coma.
const (
	NoComa     = "There is no coma for this."
	StartAComa = "One starts with `/coma start character:Aldric location:skull injury-level:3 healing-base:12`."
)

// NobodyInAComa refuses to wait on comas where there are none. It takes where any others are.
func NobodyInAComa(elsewhere string) command.Refusal {
	if elsewhere != "" {
		return command.Refusef("There is no coma here, but there is one elsewhere. %s", elsewhere)
	}
	return "There is no coma to advance. Start one, or pass time without one from `/status`."
}

// NoWoundThere refuses a correction of a wound that is not recorded.
func NoWoundThere(place string) error {
	return command.Refusef("They have no such wound in the %s. To take one over from paper, give its `injury-level`, from 1 to 5.", place)
}

// The questions of which wound is meant.
const (
	NoSuchWound      = "They have no such `wound`. Which is meant?"
	SeveralWoundsFit = "More than one `wound` fits that. Which is meant?"
	WoundToCorrect   = "Which wound do you want to correct?"
)

// WhichWound is one of those questions, with a list of the character's wounds.
func WhichWound(question string, c *audience.Character) string {
	return strings.Join(append([]string{question}, card.WoundLines(c.Wounds)...), "\n")
}

// runsItsCourse is for a state of Heroic Lands, on a host that lacks the command to end it.
const runsItsCourse = "That runs its course as time passes."

// ComaNeedsEnding refuses to wake one who is in a coma.
func ComaNeedsEnding(c *audience.Character, host core.Game, pressed bool) error {
	if !host.Overlaps(core.SoHL) {
		return command.Refusef("%s %s", card.State(c), runsItsCourse)
	}
	if pressed {
		return command.Refusef("%s End it with **End coma**, under **Correct**.", card.State(c))
	}
	return command.Refusef("%s End it with %s.", card.State(c), card.Code("/coma end character:", c.Name, ""))
}
