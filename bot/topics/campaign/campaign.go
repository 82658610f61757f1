// Package campaign holds /campaign: several games on one server, each with its own GMs and settings.
package campaign

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/store"
	"bedside/store/names"
)

// Topic lists the commands.
var Topic = turn.Topic{Name: "campaign", Commands: []*turn.Command{create, use, list, gm, settings, board, export, importFile, remove}}

var (
	newName = option.Name("name", "The campaign's name", command.Nothing).Require()
	oldName = option.Name("name", "The campaign to play here", command.Campaigns).Require()
)

// fitting picks the campaigns whose names typed text fits at least so well.
func fitting(all []store.Campaign, typed string, least names.Fit) []store.Campaign {
	search := names.NewSearch(typed)
	return slices.DeleteFunc(slices.Clone(all), func(c store.Campaign) bool { return search.FitName(c.Name) < least })
}

var create = &turn.Command{
	Spec: command.Spec{
		Path: "campaign create", Help: "Start a new campaign in this channel or thread, with you as its GM", Example: "name:Northern March", Who: command.GM,
		Options: []command.Option{newName},
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		name, err := t.CleanName(newName)
		all := t.View.Campaigns()
		switch twins := fitting(all, name, names.Exact); {
		case err != nil:
		case len(twins) > 0:
			err = command.Refusef("There is already a campaign called %s. Choose another `name`, or play it here with `/campaign use`.", card.Bold(twins[0].Name))
		case len(all) >= store.MaxCampaigns:
			err = command.Refusef("The limit is %d campaigns a server. Make room with `/campaign delete`.", store.MaxCampaigns)
		}
		return store.CampaignOutcome(store.CampaignCreated{Name: name, Channel: t.Here(), Thread: t.Call.Thread != 0, Left: t.Campaign.Name}), err
	},
}

var use = &turn.Command{
	Spec: command.Spec{
		Path: "campaign use", Help: "Play another campaign in this channel or thread; you must be a GM of both", Example: "name:Main", Who: command.GM,
		Options: []command.Option{oldName},
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		meant, err := find(t.View.Campaigns(), t.Args.Text(oldName))
		if err == nil && !t.IsGMOf(&meant) {
			err = command.Refusef("You are not a GM of %s. Ask one to name you there with `/campaign gm`.", card.Bold(meant.Name))
		}
		return store.CampaignOutcome(store.ChannelTied{Campaign: meant.ID, Channel: t.Here(), Thread: t.Call.Thread != 0, Left: t.Campaign.Name}), err
	},
}

func find(all []store.Campaign, typed string) (store.Campaign, error) {
	for _, least := range []names.Fit{names.Exact, names.Loose} {
		if found := fitting(all, typed, least); len(found) == 1 {
			return found[0], nil
		}
	}
	var known []string
	for _, c := range all {
		known = append(known, c.Name)
	}
	return store.Campaign{}, command.Refusef("There is no campaign called %s. %s`/campaign list` shows them all.", card.Bold(typed), card.DidYouMean(names.Nearest(typed, known)))
}

var list = &turn.Command{
	Spec: command.Spec{Path: "campaign list", Help: "This server's campaigns, and where they are played", Who: command.Anyone},
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		channels := t.View.Channels()
		return turn.PageOf(t, to, t.View.Campaigns()).Card("🗺️ This channel plays "+card.Bold(t.Campaign.Name)+".", func(c store.Campaign) string {
			return card.Bold(c.Name) + ": " + where(c.ID, channels[c.ID])
		}), nil
	},
}

func where(id store.CampaignID, channels []store.ChannelID) (text string) {
	const shown = 3
	switch {
	case id == store.FirstCampaign:
		return "every channel that has no other"
	case len(channels) == 0:
		return "no channel"
	}
	for _, channel := range channels[:min(len(channels), shown)] {
		text += fmt.Sprintf("<#%d> ", channel)
	}
	if len(channels) > shown {
		text += fmt.Sprintf("and %d more", len(channels)-shown)
	}
	return text
}
