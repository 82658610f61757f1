package refuse

import (
	"fmt"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// ListAdvice is for a name that the caller cannot add on the spot.
func ListAdvice(pressed bool) string {
	if pressed {
		return "Check the name under **Character**."
	}
	return "`/character list` shows everyone, and `/character add` adds someone."
}

// NoneIsYours is the answer to "me" from someone who has no character.
const NoneIsYours = "You have no character here, so `me` names nobody. **New character**, on `/status`, adds one."

// NobodyCalled says that some typed names are nobody's, and offers those that are near.
func NobodyCalled(typed, near []string, advice string) string {
	return fmt.Sprintf("There is no character called %s here. %s%s", strings.Join(card.Ranges(typed), " or "), card.DidYouMean(near), advice)
}

// FitsSeveral asks which of a few characters a name means.
func FitsSeveral(typed string) string {
	return card.Bold(typed) + " fits more than one character. Which do you mean?"
}

// FitsMany is FitsSeveral where there are more than can be offered.
func FitsMany(typed string) string {
	return card.Bold(typed) + " fits many characters. Pick one of the first, or type more of the name."
}

// ListedTwice refuses a list that names one character twice.
func ListedTwice(name string, o command.Option) error {
	return command.Refusef("%s is in `%s` twice. Name each character once.", card.Bold(name), o.Name)
}

// TooManyNames refuses a list or a range that is too long.
func TooManyNames(most int) error {
	return command.Refusef("That names more than %d characters, which is the limit here. Name fewer.", most)
}

// CampaignFull refuses more characters than a campaign holds.
func CampaignFull() error {
	return command.Refusef("This campaign is too full: the limit is %d characters a campaign. Make room with `/character remove`.", store.MaxCharacters)
}

// PlayerFull refuses more characters than a player may have.
func PlayerFull(countsErased bool) error {
	if countsErased {
		return command.Refusef("The limit is %d characters a player, and those left by `/privacy erase` count until a GM removes them or gives them to someone.", store.MaxOwnCharacters)
	}
	return command.Refusef("The limit is %d characters a player. Make room with `/character remove`.", store.MaxOwnCharacters)
}

// Each of these takes a name, not yet escaped.
var (
	// AddedSince refuses to add a character whose name was taken while the question waited.
	AddedSince = naming("%s has been added since, so nothing changed. Use the command again if it is meant for them.")
	// BackwardsRange refuses a range whose first number is the higher.
	BackwardsRange = naming("%s runs backwards. Put the lower number first, as in `Mook 1-4`.")
	// NameTaken refuses a name that another character has.
	NameTaken = naming("There is already a character called %s. Choose another `name`.")
)

// naming makes the refusal whose one %s is a name.
func naming(format string) func(name string) error {
	return func(name string) error { return command.Refusef(format, card.Bold(name)) }
}
