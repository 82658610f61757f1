// Package topics holds the commands that every table has, a family of files to each topic.
package topics

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/store"
	"bedside/store/names"
)

// Campaigns list the commands.
var Campaigns = []turn.Topic{{
	Name: "campaign", Commands: []*turn.Command{business, createCampaign, useCampaign, listCampaigns, nameGM, settingsCommand, sceneCommand, boardCommand, export, importFile, deleteCampaign},
	Words: map[string]string{
		"scene": "A channel or thread whose characters have time of their own. A GM opens one with `/campaign scene`. Only an advance made there moves its time. Whoever leaves behind the campaign clock then lives the difference.",
	},
}}

var (
	newName = option.Name("name", "The campaign's name", command.Nothing).Require()
	oldName = option.Name("name", "The campaign to play here", command.Words).Require()
)

// campaignsFitting picks the campaigns whose names typed text fits at least so well.
func campaignsFitting(all []store.Campaign, typed string, least names.Fit) []store.Campaign {
	search := names.NewSearch(typed)
	return slices.DeleteFunc(slices.Clone(all), func(c store.Campaign) bool { return search.FitName(c.Name) < least })
}

var createCampaign = &turn.Command{
	Spec: command.Spec{
		Path: "campaign create", Help: "Start a new campaign in this channel or thread, with you as its GM", Example: "name:Northern March", Who: command.GM,
		Options: []command.Option{newName},
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		name, err := option.CleanName(t.Args.Text(newName), newName)
		all := t.View.Campaigns()
		switch twins := campaignsFitting(all, name, names.Exact); {
		case err != nil:
		case len(twins) > 0:
			err = refuse.CampaignNameTaken(twins[0].Name)
		case len(all) >= store.MaxCampaigns:
			err = refuse.TooManyCampaigns()
		}
		return store.CampaignOutcome(store.CampaignCreated{Name: name, Channel: t.Here, Thread: t.Call.Thread != 0, Left: t.Campaign.Name}), err
	},
}

var useCampaign = &turn.Command{
	Spec: command.Spec{
		Path: "campaign use", Help: "Play another campaign in this channel or thread; you must be a GM of both", Example: "name:Main", Who: command.GM,
		Options: []command.Option{oldName},
	},
	Suggests: func(t *turn.Turn) (theirs []string) {
		for _, campaign := range t.View.Campaigns() {
			if t.IsGMOf(&campaign) {
				theirs = append(theirs, campaign.Name)
			}
		}
		return theirs
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		meant, err := findCampaign(t.View.Campaigns(), t.Args.Text(oldName))
		if err == nil && !t.IsGMOf(&meant) {
			err = refuse.NotItsGM(meant.Name)
		}
		return store.CampaignOutcome(store.ChannelTied{Campaign: meant.ID, Channel: t.Here, Thread: t.Call.Thread != 0, Left: t.Campaign.Name}), err
	},
}

func findCampaign(all []store.Campaign, typed string) (store.Campaign, error) {
	for _, least := range []names.Fit{names.Exact, names.Loose} {
		if found := campaignsFitting(all, typed, least); len(found) == 1 {
			return found[0], nil
		}
	}
	var known []string
	for _, c := range all {
		known = append(known, c.Name)
	}
	return store.Campaign{}, refuse.NoSuchCampaign(typed, names.Nearest(typed, known))
}

var listCampaigns = &turn.Command{
	Spec: command.Spec{Path: "campaign list", Help: "This server's campaigns, and where they are played", Who: command.Anyone},
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		channels := t.View.Channels()
		return turn.PageOf(t.Page(to), t.View.Campaigns()).Card(card.Campaigns(to.Campaign()), func(c store.Campaign) string {
			return card.CampaignLine(c.Name, c.ID == store.FirstCampaign, channels[c.ID])
		}), nil
	},
}

// business is a GM's way, by buttons, to all that concerns the campaign itself.
var business = &turn.Command{
	Spec:        command.Spec{Path: "business", Who: command.GM},
	OnlyAButton: true,
	Private:     true,
	Buttons:     []turn.Button{{Label: "Campaign", On: turn.OnGMsTriage, Acts: turn.Always}},
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		m := card.Campaign(to, store.InstantOf(t.Call.Now))
		if t.Scene == store.NoScene {
			m.Buttons = t.Buttons().On(nil, turn.OnNoScene)
		} else {
			m.Buttons = []command.Button{{Label: "End scene", ID: route.ID(route.Entry{Command: store.SceneCommand, Entry: store.EntryID(t.Scene)})}}
		}
		clock := turn.OnClockPaused
		if t.Campaign.Pace.Running() {
			clock = turn.OnClockRunning
		}
		m.Buttons = append(m.Buttons, t.Buttons().On(nil, clock, turn.OnCampaign)...)
		return m, nil
	},
}
