package card

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// campaignNotice is the card of something done to the campaign itself.
func campaignNotice(o *audience.Outcome) command.Message {
	_, notice := campaignWording(o.Events[0].Event, o, onActionCard)
	return notice
}

// campaignWording words an event that belongs to no character. It gives the line for history and,
// for a change to the campaign itself, the notice that announces it.
func campaignWording(event core.Event, o *audience.Outcome, s style) (line string, notice command.Message) {
	campaign := o.For.Campaign()
	name := Bold(campaign.Name)
	switch e := event.(type) {
	case store.SettingsChanged:
		line = settingsChanged(e)
		return line, Notice(fmt.Sprintf("⚙️ %s: %s. `/campaign settings` shows them all.", name, line))
	case store.Imported:
		return "Replaced the campaign from a file",
			Notice(fmt.Sprintf("📦 %s now has %s, and its clock reads %s. `/status` shows who is down.", name, Count(o.Imported, "character"), Clock(e.Clock)))
	case store.CampaignCreated:
		return "Created the campaign", channelMoved(e.Channel, e.Thread, e.Left, campaign.Name)
	case store.ChannelTied:
		return "Tied a channel to the campaign", channelMoved(e.Channel, e.Thread, e.Left, campaign.Name)
	case store.PaceSet:
		if e.Pace.Running() {
			return fmt.Sprintf("Set the clock running at %s", paceWords(e.Pace)), Notice(paceNews(e.Pace))
		}
		return "Paused the clock", Notice(paceNews(e.Pace))
	case store.BoardPlaced:
		if e.Channel == 0 {
			return "Took the board down", Notice(fmt.Sprintf("📌 The board of %s is taken down.", name))
		}
		return "Put up the board",
			Notice(fmt.Sprintf("📌 The board of %s goes up here, and keeps itself true. `/campaign board off:true` takes it down.", name))
	case store.GMNamed:
		line = gmNamed(o, e, s)
		return line, Notice(fmt.Sprintf("🎩 %s: %s. `/campaign gm` changes that; `/undo` doesn't.", name, line), gmsNow(o.For))
	case store.CampaignDeleted:
		if e.Emptied {
			return fmt.Sprintf("Emptied the campaign %s", s.text(e.Name)),
				Notice(fmt.Sprintf("🗑️ %s has been emptied. Its GMs and settings stay.", name))
		}
		return fmt.Sprintf("Deleted the campaign %s", s.text(e.Name)),
			Notice(fmt.Sprintf("🗑️ %s has been deleted. Its channels go back to %s, and its threads follow their channels.", Bold(e.Name), name))
	case store.Erased:
		// An erasure is never stored, so it has no line in history.
		return "", Notice("🔒 This server's data no longer holds your Discord id or name, or your characters' former names. Backups and exports made before now still do, until they are deleted.")
	case store.TimePassed:
		if o.Scene != store.NoScene {
			return fmt.Sprintf("%v passed", e.Span), notice
		}
		if o.Clock != nil {
			return fmt.Sprintf("%v passed, to %s", e.Span, Clock(o.Clock.Plus(e.Span))), notice
		}
	case store.Undid:
		if e.Tick {
			return "Undid a tick", notice
		}
		return fmt.Sprintf("Undid /%s", e.Command), notice
	case store.Redid:
		return fmt.Sprintf("Redid /%s", e.Command), notice
	}
	return wordingOf(event, nil, s).line, notice
}

func channelMoved(moved store.ChannelID, isThread bool, from, to string) command.Message {
	plays := fmt.Sprintf("🗺️ %s and all its threads now play %s.", MentionChannel(moved), Bold(to))
	if isThread {
		plays = fmt.Sprintf("🗺️ %s now plays %s, whatever its channel plays.", MentionChannel(moved), Bold(to))
	}
	kept := fmt.Sprintf("%s is kept as it was; %s goes back to it.", Bold(from), Code("/campaign use name:", from, ""))
	return Notice(sentences(plays, when(from != to, kept)))
}

func gmNamed(o *audience.Outcome, e store.GMNamed, s style) string {
	who := s.person(o.For.Account(e.Person))
	if e.Role != 0 {
		who = s.role(e.Role)
	}
	if e.Removed {
		return fmt.Sprintf("%s is no longer a named GM", who)
	}
	return fmt.Sprintf("%s is a GM", who)
}

func gmsNow(to *audience.Audience) string {
	people := each(to.Campaign().GMs, func(p store.Person) string { return Person(to.Account(p)) })
	gms := slices.Concat(people, each(to.Campaign().GMRoles, MentionRole), []string{"anyone with Manage Server or Administrator"})
	return fmt.Sprintf("GMs now: %s.", strings.Join(gms, ", "))
}

// Settings is the card of a campaign's settings.
func Settings(campaign audience.Campaign, changedBy command.Spec) command.Message {
	values := SettingsAsOptions(campaign.Settings)
	// A host of one game has no option for the other's settings.
	return Notice(fmt.Sprintf("⚙️ The settings of %s.", Bold(campaign.Name)), each(changedBy.Options, func(o command.Option) string {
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
	var changes []string
	was, now := SettingsAsOptions(e.From), SettingsAsOptions(e.To)
	for _, name := range slices.Sorted(maps.Keys(now)) {
		changes = append(changes, when(now[name] != was[name], name+" "+now[name]))
	}
	return "Set " + cmp.Or(join(", ", changes...), "nothing new")
}
