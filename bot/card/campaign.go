package card

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// campaignWording words an event that belongs to no character. It gives the line for history and,
// for a change to the campaign itself, the notice that announces it.
func campaignWording(event core.Event, o *audience.Outcome) (line, notice string) {
	campaign := o.For.Campaign()
	it := subject{name: Bold(campaign.Name)}
	switch e := event.(type) {
	case store.SettingsChanged:
		line = settingsChanged(e)
		return line, it.says("⚙️ %s: %s. `/campaign settings` shows them all.", line)
	case store.Imported:
		return "Replaced the campaign from a file",
			it.says("📦 %s now has %s, and its clock reads %s. `/status` shows who is down.", Count(o.Imported, "character"), Clock(e.Clock))
	case store.CampaignCreated:
		return "Created the campaign", channelMoved(e.Channel, e.Thread, e.Left, campaign.Name)
	case store.ChannelTied:
		return "Tied a channel to the campaign", channelMoved(e.Channel, e.Thread, e.Left, campaign.Name)
	case store.PaceSet:
		if e.Pace.Running() {
			return "Set the clock running at " + paceWords(e.Pace), paceNews(e.Pace)
		}
		return "Paused the clock", paceNews(e.Pace)
	case store.BoardPlaced:
		if e.Channel == 0 {
			return "Took the board down", it.says("📌 The board of %s is taken down.")
		}
		return "Put up the board", it.says("📌 The board of %s goes up here, and keeps itself true. `/campaign board off:true` takes it down.")
	case store.GMNamed:
		line = gmNamed(o, e)
		return line, it.says("🎩 %s: %s. `/campaign gm` changes that; `/undo` doesn't.\n%s", line, gmsNow(o.For))
	case store.CampaignDeleted:
		if e.Emptied {
			return "Emptied the campaign " + Escape(e.Name), it.says("🗑️ %s has been emptied. Its GMs and settings stay.")
		}
		return "Deleted the campaign " + Escape(e.Name),
			fmt.Sprintf("🗑️ %s has been deleted. Its channels go back to %s, and its threads follow their channels.", Bold(e.Name), it.name)
	case store.Erased:
		// An erasure is never stored, so it has no line in history.
		return "", "🔒 This server's data no longer holds your Discord id or name, or your characters' former names. Backups and exports made before now still do, until they are deleted."
	case store.TimePassed:
		if o.Scene == store.NoScene && o.Clock != nil {
			return fmt.Sprintf("%v passed, to %s", e.Span, Clock(o.Clock.Plus(e.Span))), ""
		}
	}
	return wordingOf(event, nil, brief).line, ""
}

func channelMoved(moved store.ChannelID, isThread bool, from, to string) string {
	plays := "🗺️ %s and all its threads now play %s."
	if isThread {
		plays = "🗺️ %s now plays %s, whatever its channel plays."
	}
	kept := fmt.Sprintf("%s is kept as it was; %s goes back to it.", Bold(from), Code("/campaign use name:", from, ""))
	return sentences(fmt.Sprintf(plays, MentionChannel(moved), Bold(to)), when(from != to, kept))
}

func gmNamed(o *audience.Outcome, e store.GMNamed) string {
	who := Person(o.For.Account(e.Person))
	if e.Role != 0 {
		who = MentionRole(e.Role)
	}
	if e.Removed {
		return who + " is no longer a named GM"
	}
	return who + " is a GM"
}

func gmsNow(to *audience.Audience) string {
	people := each(to.Campaign().GMs, func(p store.Person) string { return Person(to.Account(p)) })
	gms := slices.Concat(people, each(to.Campaign().GMRoles, MentionRole))
	return "GMs now: " + join(", ", append(gms, "anyone with Manage Server or Administrator.")...)
}

// Settings is the card of a campaign's settings.
func Settings(campaign audience.Campaign, changedBy command.Spec) command.Message {
	values := SettingsAsOptions(campaign.Settings)
	// A host of one game has no option for the other's settings.
	return Notice("⚙️ The settings of "+Bold(campaign.Name)+".", each(changedBy.Options, func(o command.Option) string {
		return labelled(o.Name, values.Text(o))
	})...)
}

// SettingsAsOptions gives each setting as it is typed.
func SettingsAsOptions(s rules.Settings) command.Args {
	return command.Args{
		"edition": s.Edition.String(), "stabilize": s.StabilizeRule.String(), "patient-roll": s.PatientRoll.String(),
		"awake-minutes": strconv.Itoa(s.AwakeMinutes), "player-dice": strconv.FormatBool(s.PlayerDice),
	}
}

func settingsChanged(e store.SettingsChanged) string {
	was, now := SettingsAsOptions(e.From), SettingsAsOptions(e.To)
	changes := each(slices.Sorted(maps.Keys(now)), func(name string) string { return when(now[name] != was[name], name+" "+now[name]) })
	return "Set " + cmp.Or(join(", ", changes...), "nothing new")
}
