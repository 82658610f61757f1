package refuse

import (
	"fmt"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules"
)

// The refusals of the New World of Darkness's commands.
const (
	PenaltiesAndPatient command.Refusal = "A `patient` brings their own penalties, so leave out `aggravated` and `attempts`. A GM corrects the count with `/ruling attempts`."
	MortalAndKind       command.Refusal = "`mortal` and `kind` both set the kind of body, so give just one of them."
	NobodyBleedsOut     command.Refusal = "Nobody is bleeding out. `/status` shows how everyone is."
	NothingToCorrect    command.Refusal = "Say what to correct: `aggravated`, `lethal` or `bashing`. Those that you leave out stay as they are."
)

// KindInTorpor refuses a player the change of kind that would end Torpor.
func KindInTorpor(name string) error {
	return command.Refusef("%s is in Torpor, and until it ends only a GM can change their kind.", card.Bold(name))
}

// KindWhileBleeding refuses a player the change of kind that would stop their character's bleeding.
func KindWhileBleeding(name string) error {
	return command.Refusef("%s is bleeding, and until that stops only a GM can change their kind of body.", card.Bold(name))
}

// WhomToRouse asks which of the unconscious a Rouse is for.
func WhomToRouse(names []string) string {
	return fmt.Sprintf("Whom do you try to wake? Unconscious: %s.", card.Names(names))
}

// WhomToStabilize asks which of those who are bleeding out a roll is for.
func WhomToStabilize(names []string) string {
	return fmt.Sprintf("Whom do you try to save? Bleeding out: %s.", card.Names(names))
}

// BleedsTooMuchToRouse is for a Rouse with no patient, where the only one who is down is bleeding out.
func BleedsTooMuchToRouse(c *audience.Character) string {
	return fmt.Sprintf("%s A Rouse can't help now.", card.State(c))
}

// NobodyHere is for a roll that names no patient and finds none on its timeline. It takes where the others are.
func NobodyHere(condition rules.Condition, elsewhere string) string {
	return fmt.Sprintf("Nobody here is %s, but there is someone elsewhere. %s", strings.ToLower(condition.String()), elsewhere)
}
