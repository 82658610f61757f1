package refuse

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/rules/sohl"
)

// The refusals of a roll's options.
const (
	UntrainedAndMore command.Refusal = "`untrained` is for a roll with no `pool` and no `healer`. Give just one of them."
	GMsDice          command.Refusal = "Only a GM can enter `dice` here. Leave it out and the bot rolls, or ask a GM for `/campaign settings player-dice:true`."
	DiceMisfitUnsaid command.Refusal = "Those `dice` don't fit. Leave them out where one of the GM's characters may roll to confirm."
)

// DiceMisfit says what is wrong with entered dice.
func DiceMisfit(reason error) error {
	return command.Refusef("Those `dice` don't fit: %v. Give the faces in the order rolled, such as `dice:8 3 0`; 0 is a d10's 10, and 00 is 100.", reason)
}

// NotYourHealer refuses a player a healer who is not their own. The number is the option that can stand in for one.
func NotYourHealer(name string, number command.Option) error {
	return command.Refusef("%s is not your character, so only their player or a GM can name them as `healer`. Name one of your own, or give `%s`.", card.Bold(name), number.Name)
}

// OwnHealer refuses the patient as the healer.
func OwnHealer(number command.Option) error {
	return command.Refusef("The patient can't be their own healer in this. Name another `healer`, or give `%s`.", number.Name)
}

// HealerCannotAct refuses a healer who is down.
func HealerCannotAct(healer *audience.Character, number command.Option) error {
	return command.Refusef("%s A healer must be able to act, so name another `healer`, or give `%s` alone.", card.State(healer), number.Name)
}

// HelperCannotAct refuses a helper who is down.
func HelperCannotAct(helper *audience.Character) error {
	return command.Refusef("%s A helper must be able to act, so take them out of `helpers`.", card.State(helper))
}

const safeWithMoreDice = "Only their own player or a GM can make that roll. With more dice it would be safe."

// AskToOperate is the question before a player's surgery on another's character.
func AskToOperate(name string, wound sohl.Description) string {
	return fmt.Sprintf("The wound in the %s needs surgery. If the test fails, %s starts to bleed, and could die of it.", wound.Place(), card.Bold(name))
}

// TraitsMissing says what a sheet lacks, to someone who is then asked for it.
func TraitsMissing(name string, missing []core.Trait) command.Refusal {
	return command.Refusef("%s has no %s on their sheet yet.", card.Bold(name), card.TraitNames(missing))
}

// AnothersTraitsMissing is TraitsMissing for someone who may not edit the sheet.
func AnothersTraitsMissing(name string, missing []core.Trait) error {
	return command.Refusef("%s Their player or a GM can add it.", TraitsMissing(name, missing))
}

// NumberMissing is for a roll with no healer and no number. It takes what a sentence calls the number.
func NumberMissing(called string) command.Refusal {
	return command.Refusef("No character of yours can make this roll from their sheet, so give %s.", called)
}

// WhichHealer asks which of the caller's characters rolls.
func WhichHealer(called string) string {
	return fmt.Sprintf("More than one of your characters could roll. Pick one, or give %s.", called)
}

// AllDown refuses a roll to a player none of whose characters can act. The number is the option that stands in for one.
func AllDown(names []string, path string, number command.Option) error {
	return command.Refusef("You have nobody who can make this roll, with %s down. Someone else must. To roll for someone who has no sheet, type `/%s` with a `patient` and a `%s`.", card.Names(names), path, number.Name)
}

// Each of these takes a name, not yet escaped.
var (
	// LeadsAndHelps refuses the healer as a helper.
	LeadsAndHelps = naming("%s can't both lead and help. Take them out of `helpers`.")
	// PatientHelps refuses the patient as a helper.
	PatientHelps = naming("%s is the patient, and so can't help. Take them out of `helpers`.")
	// GMsOwnHelps refuses a player one of the GM's own as a helper.
	GMsOwnHelps = naming("%s is the GM's, so only a GM can name them as a helper. Take them out of `helpers`.")
	// CouldKill refuses a player a roll that could kill another's character.
	CouldKill = naming("A Dramatic Failure would kill %s. " + safeWithMoreDice)
	// CouldStartBleeding refuses a player a roll that could start another's character bleeding out.
	CouldStartBleeding = naming("A Dramatic Failure would start %s bleeding out. " + safeWithMoreDice)
	// CouldKnockOut refuses a player a roll that could knock another's character out.
	CouldKnockOut = naming("A Dramatic Failure could knock %s out. " + safeWithMoreDice)
	// AskAGM stands in for a reason that would tell a player the sheet of the GM's own.
	AskAGM = naming("That can't be done for %s as things stand. Ask a GM.")
)
