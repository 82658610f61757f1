package card

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/store"
)

// OptionFor is the name of a trait's option.
func OptionFor(trait core.Trait) string {
	return strings.ReplaceAll(strings.ToLower(trait.String()), " ", "-")
}

// FormTitle says what a form does, and to whom.
func FormTitle(action, whom string) string { return fmt.Sprintf("%s: %s", action, whom) }

// FieldLabel is an option's name in words, such as "Healing Base", unless it has a label of its own.
func FieldLabel(o command.Option) string {
	if o.Name == "hr" {
		return "HR"
	}
	return cmp.Or(o.Label, cases.Title(language.English).String(strings.ReplaceAll(o.Name, "-", " ")))
}

// TraitHelp explains a form's field for a trait that a sheet lacks. The name is "" for one who is being added.
func TraitHelp(name string, required bool) string {
	const nameRoom = 40
	return sentences(fmt.Sprintf("It goes on the sheet%s.", when(name != "", " of "+Cut(name, nameRoom))), when(!required, "Leave it blank for none."))
}

// YesOrNo is a flag's value in a form.
func YesOrNo(flag bool) string {
	if flag {
		return "yes"
	}
	return "no"
}

// WhoseCard is the card that offers a button for each character, or says that there are none.
func WhoseCard(count int) command.Message {
	if count == 0 {
		return Notice("👥 Nobody yet.")
	}
	return Notice("👥 Whose card do you want? It has their sheet, their history, any lasting care such as a hospital's, and **Correct**.")
}

// Corrections is the card that offers a GM the rulings for a character.
func Corrections(c *audience.Character) command.Message {
	return Notice(one(c).says("🎩 What do you want to rule or correct for %s?"), statusLines(c))
}

// Roster heads the list of a campaign's characters.
func Roster(campaign audience.Campaign, size int) string {
	if size == 0 {
		return "👥 Nobody yet. Add someone with `/character add name:Mara`."
	}
	return fmt.Sprintf("👥 %s has %s.", Bold(campaign.Name), Count(size, "character"))
}

// Beginning is the list of the hurt in a campaign that has no characters.
const Beginning = "🩺 Nobody is here yet: press **New character** to begin."

// Campaign is a GM's card of the campaign's own business.
func Campaign(to *audience.Audience, now store.Instant) command.Message {
	campaign := to.Campaign()
	return Notice(fmt.Sprintf("🎩 %s, at %s. **Characters** leads to anyone's card, for care and corrections.", Bold(campaign.Name), Clock(campaign.Clock)), Pace(to, now), OpenScenes(campaign))
}

// BoardTitle dates the pinned list of the hurt.
func BoardTitle(campaign audience.Campaign) string {
	return fmt.Sprintf("📌 %s: %s", Bold(campaign.Name), Clock(campaign.Clock))
}

// TimeNow heads the card of the clock.
func TimeNow(to *audience.Audience, now store.Instant) string {
	campaign := to.Campaign()
	return lines(fmt.Sprintf("🕰️ It is %s in %s. `/status` shows what falls due next.", Clock(campaign.Clock), Bold(campaign.Name)), Pace(to, now), OpenScenes(campaign))
}

// DifferenceLine is a character in the list of those who are not level with the campaign clock.
func DifferenceLine(c *audience.Character) string {
	return fmt.Sprintf("%s is %s%s.", Bold(c.Name), difference(c.Difference), when(c.SceneChannel != 0, ", in "+MentionChannel(c.SceneChannel)))
}

func difference(from core.Minutes) string {
	if from < 0 {
		return fmt.Sprintf("%v behind the clock", -from)
	}
	return fmt.Sprintf("%v ahead of the clock", from)
}

// ClockPaused holds the post for each reason why a running clock pauses itself.
var ClockPaused = map[store.PostKind]string{
	store.TellOverrun:  "⏸️ The clock is paused, since more fell due than one advance can resolve. A GM can start it again with `/time run` and a shorter `span`.",
	store.TellFull:     "⏸️ The clock is paused, since this server's storage is at its limit. `/time run` tells a GM how to make room.",
	store.TellRestored: "⏸️ Bedside was restored from a backup, so the clock is paused. `/history` shows where play stands, and a GM can start it again with `/time run`.",
}

// Campaigns heads the list of a server's campaigns.
func Campaigns(here audience.Campaign) string {
	return "🗺️ This channel plays " + Bold(here.Name) + "."
}

// CampaignLine is a campaign in that list, with the channels that are tied to it.
func CampaignLine(name string, isFirst bool, channels []store.ChannelID) string {
	const shown = 3
	places := strings.Join(each(firstFew(shown, channels), MentionChannel), " ")
	more := when(len(channels) > shown, fmt.Sprintf(" and %d more", len(channels)-shown))
	return labelled(Bold(name), cmp.Or(when(isFirst, "every channel that has no other"), places+more, "no channel"))
}

// Exported is the card that an export's files go on.
func Exported(file string, campaign audience.Campaign, size int, historyIsWhole bool) command.Message {
	content := fmt.Sprintf("📦 `%s` holds the settings, the clock and %s of %s, the GM's secrets included. `/campaign import` reads it, on any server.",
		file, Count(size, "character"), Bold(campaign.Name))
	return Notice(content + when(!historyIsWhole, " The history is too long for one Discord file, so its oldest entries are left out; `/history` still has them."))
}

// The cards for a fault of the bot's own, by what became of the change.
var (
	MayBeSaved = Fault("Bedside's disk failed while saving that, so it may or may not have been kept. Look at `/history` before you try again, and tell whoever hosts Bedside.")
	NotSaved   = Fault("Nothing was changed: Bedside could not write to its disk, which may be full. Tell whoever hosts it, then try again.")
	Broken     = Fault("Nothing was changed. Try again, and if it keeps happening, tell whoever hosts Bedside: the cause is in its log.")
)

// Yours is the card that offers a button for each of a player's characters, or says that they have none.
func Yours(count int) command.Message {
	if count == 0 {
		return Notice("👤 You have no character here yet.")
	}
	return Notice("👤 You have " + Count(count, "character") + " here. Which do you want?")
}
