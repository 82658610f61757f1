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
	return fmt.Sprintf("%s fits more than one character. Which do you mean?", card.Bold(typed))
}

// FitsMany is FitsSeveral where there are more than can be offered.
func FitsMany(typed string) string {
	return fmt.Sprintf("%s fits many characters. Pick one of the first, or type more of the name.", card.Bold(typed))
}

// AddedSince refuses to add a character whose name was taken while the question waited.
func AddedSince(name string) error {
	return command.Refusef("%s has been added since, so nothing changed. Use the command again if it is meant for them.", card.Bold(name))
}

// ListedTwice refuses a list that names one character twice.
func ListedTwice(name string, o command.Option) error {
	return command.Refusef("%s is in `%s` twice. Name each character once.", card.Bold(name), o.Name)
}

// TooManyNames refuses a list or a range that is too long.
func TooManyNames(most int) error {
	return command.Refusef("That names more than %d characters, which is the limit here. Name fewer.", most)
}

// BackwardsRange refuses a range whose first number is the higher.
func BackwardsRange(typed string) error {
	return command.Refusef("%s runs backwards. Put the lower number first, as in `Mook 1-4`.", card.Bold(typed))
}

// BadName refuses a new name, for a reason from [names.Clean].
func BadName(o command.Option, reason error) error {
	return command.Refusef("That `%s` %v. Choose another.", o.Name, reason)
}

// NameTaken refuses a name that another character has.
func NameTaken(name string) error {
	return command.Refusef("There is already a character called %s. Choose another `name`.", card.Bold(name))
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
