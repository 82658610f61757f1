package refuse

import (
	"fmt"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// The refusals of /campaign.
const (
	NoBoard      command.Refusal = "This campaign has no board. `/campaign board` pins one."
	EveryoneAsGM command.Refusal = "Everyone can't be a GM, or nothing would be secret. Name a user, or a role that only GMs hold."
)

// CampaignNameTaken refuses a second campaign of one name.
func CampaignNameTaken(name string) error {
	return command.Refusef("There is already a campaign called %s. Choose another `name`, or play it here with `/campaign use`.", card.Bold(name))
}

// TooManyCampaigns refuses more campaigns than a server holds.
func TooManyCampaigns() error {
	return command.Refusef("The limit is %d campaigns a server. Make room with `/campaign delete`.", store.MaxCampaigns)
}

// NoSuchCampaign refuses a name that is no campaign's, and offers those that are near.
func NoSuchCampaign(typed string, near []string) error {
	return command.Refusef("There is no campaign called %s. %s`/campaign list` shows them all.", card.Bold(typed), card.DidYouMean(near))
}

// NotItsGM refuses a GM of one campaign the use of another.
func NotItsGM(campaign string) error {
	return command.Refusef("You are not a GM of %s. Ask one to name you there with `/campaign gm`.", card.Bold(campaign))
}

// NeverAGM refuses to take away a right that was not given here. It takes a person or a role as a card shows them.
func NeverAGM(shown string) error {
	return command.Refusef("%s was never named a GM of this campaign. Manage Server and Administrator make a GM too, and are set in Discord.", shown)
}

// TooManyGMs refuses more named GMs than a campaign holds.
func TooManyGMs() error {
	return command.Refusef("The limit is %d named GMs a campaign. Name a role, or make room with `remove:true`.", store.MaxGMs)
}

// UnreadFile refuses an attachment that could not be fetched.
func UnreadFile(reason error) error {
	return command.Refusef("The file could not be read: %s. Attach it again.", card.Escape(reason.Error()))
}

// BadImport refuses a file that is not a sound export.
func BadImport(reason error) error {
	return command.Refusef("That file can't be imported, so nothing changed: %s. Mend it, or make a new one with `/campaign export`.", card.Escape(reason.Error()))
}

// AskToReplace is the question before an import replaces a campaign's characters, and ends its scenes.
func AskToReplace(campaign string, present, inFile, scenes int) string {
	replaces := fmt.Sprintf("%s has %s. The file's %s, settings and clock will take their place.",
		card.Bold(campaign), card.Count(present, "character"), card.Count(inFile, "character"))
	if scenes > 0 {
		replaces += fmt.Sprintf(" That ends its %s.", card.Count(scenes, "scene"))
	}
	return replaces + " `/undo` can reverse it."
}

const exportFirst = "This can't be undone, so `/campaign export` first if you may want it back."

// AskToDelete is the question before a campaign is deleted.
func AskToDelete(campaign string, size int) string {
	return fmt.Sprintf("%s will be deleted, losing %s, its clock and its whole history. Its channels go back to the server's first campaign. %s",
		card.Bold(campaign), card.Count(size, "character"), exportFirst)
}

// AskToEmpty is AskToDelete for a server's first campaign, which can only be emptied.
func AskToEmpty(campaign string, size int) string {
	return fmt.Sprintf("%s will be emptied, losing %s, its clock and its whole history. Its GMs and settings stay. %s",
		card.Bold(campaign), card.Count(size, "character"), exportFirst)
}
