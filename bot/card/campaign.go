package card

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// campaignNotice is the card of something done to the campaign itself.
func campaignNotice(o *audience.Outcome) command.Message {
	campaign := o.For.Campaign()
	name := Bold(campaign.Name)
	switch e := o.Events[0].Event.(type) {
	case store.SettingsChanged:
		m := Settings(campaign)
		m.Content = "⚙️ " + name + ": " + settingsChanged(e) + "."
		return m
	case store.Imported:
		return Notice("📦 " + name + " now has " + Count(o.Imported, "character") + ", and its clock reads " + Clock(e.Clock) + ". `/status` shows who is down.")
	case store.CampaignCreated:
		return channelMoved(e.Channel, e.Thread, e.Left, campaign.Name)
	case store.ChannelTied:
		return channelMoved(e.Channel, e.Thread, e.Left, campaign.Name)
	case store.PaceSet:
		return paceSet(e.Pace)
	case store.BoardPlaced:
		if e.Channel == 0 {
			return Notice("📌 The board of " + name + " is taken down.")
		}
		return Notice("📌 The board of " + name + " goes up here, and keeps itself true. `/campaign board off:true` takes it down.")
	case store.GMNamed:
		gms := slices.Concat(each(campaign.GMs, func(p store.Person) string { return Person(o.For.Account(p)) }), each(campaign.GMRoles, MentionRole))
		return Notice("🎩 "+name+": "+gmNamed(o, e, forCard)+". `/campaign gm` changes that; `/undo` doesn't.",
			"GMs now: "+strings.Join(append(gms, "anyone with Manage Server or Administrator."), ", "))
	case store.CampaignDeleted:
		if e.Emptied {
			return Notice("🗑️ " + name + " has been emptied. Its GMs and settings stay.")
		}
		return Notice("🗑️ " + Bold(e.Name) + " has been deleted. Its channels go back to " + name + ", and its threads follow their channels.")
	case store.Erased:
		return Notice("🔒 This server's data no longer holds your Discord id or name, or your characters' former names. Backups and exports made before now still do, until they are deleted.")
	}
	panic(fmt.Sprintf("no card for %T", o.Events[0].Event))
}

// campaignBrief is brief for the events that belong to the campaign. It is false for any other.
func campaignBrief(o *audience.Outcome, event rules.Event, s style) (string, bool) {
	switch e := event.(type) {
	case store.SettingsChanged:
		return settingsChanged(e), true
	case store.Imported:
		return "replaced the campaign from a file", true
	case store.CampaignCreated:
		return "created the campaign", true
	case store.ChannelTied:
		return "tied a channel to the campaign", true
	case store.PaceSet:
		if e.Pace.Running() {
			return "set the clock running at " + paceWords(e.Pace), true
		}
		return "paused the clock", true
	case store.BoardPlaced:
		if e.Channel == 0 {
			return "took the board down", true
		}
		return "put up the board", true
	case store.GMNamed:
		return gmNamed(o, e, s), true
	case store.CampaignDeleted:
		if e.Emptied {
			return "emptied the campaign " + s.text(e.Name), true
		}
		return "deleted the campaign " + s.text(e.Name), true
	case store.Undid:
		if e.Tick {
			return "undid a tick", true
		}
		return "undid /" + e.Command, true
	case store.Redid:
		return "redid /" + e.Command, true
	}
	return "", false
}

func channelMoved(channel store.ChannelID, isThread bool, from, to string) command.Message {
	m := Notice(fmt.Sprintf("🗺️ <#%d> and all its threads now play %s.", channel, Bold(to)))
	if isThread {
		m = Notice(fmt.Sprintf("🗺️ <#%d> now plays %s, whatever its channel plays.", channel, Bold(to)))
	}
	if from != to {
		m.Content += " " + Bold(from) + " is kept as it was; " + Code("/campaign use name:", from, "") + " goes back to it."
	}
	return m
}

func gmNamed(o *audience.Outcome, e store.GMNamed, s style) string {
	who := s.person(o.For.Account(e.Person))
	if e.Role != 0 {
		who = s.role(e.Role)
	}
	if e.Removed {
		return who + " is no longer a named GM"
	}
	return who + " is a GM"
}

// Settings shows a campaign's.
func Settings(campaign audience.Campaign) command.Message {
	m := Notice("⚙️ The settings of " + Bold(campaign.Name) + ".")
	m.Fields = settingFields(campaign.Settings)
	return m
}

func settingFields(s rules.Settings) (f fields) {
	f.add("edition", s.Edition.String(), true)
	f.add("stabilize", s.StabilizeRule.String(), true)
	f.add("patient-roll", s.PatientRoll.String(), true)
	f.add("awake-minutes", strconv.Itoa(s.AwakeMinutes), true)
	f.add("player-dice", strconv.FormatBool(s.PlayerDice), true)
	return f
}

func settingsChanged(e store.SettingsChanged) string {
	var changes []string
	was := settingFields(e.From)
	for i, now := range settingFields(e.To) {
		if now != was[i] {
			changes = append(changes, now.Name+" "+now.Value)
		}
	}
	if changes == nil {
		return "the settings are as they were"
	}
	return "set " + strings.Join(changes, ", ")
}
