// Package campaign holds /campaign: several games on one server, each with its own GMs and settings.
package campaign

import (
	"fmt"
	"slices"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/store"
)

// Commands lists the topic's commands.
func Commands() []scene.Command {
	return []scene.Command{create, use, list, gm, settings, export, importFile, remove}
}

var (
	newName = scene.Name("name", "The campaign's name", command.Nothing).Need()
	oldName = scene.Name("name", "The campaign to play here", command.Campaigns).Need()
)

func named(all []store.Campaign, name string) int {
	key := store.NameKey(name)
	return slices.IndexFunc(all, func(c store.Campaign) bool { return store.NameKey(c.Name) == key })
}

var create = scene.Command{
	Spec: command.Spec{
		Path: "campaign create", Help: "Start a new campaign in this channel, with you as its GM", Example: "name:Northern March", Who: command.GM,
		Options: []command.Option{newName},
	},
	Run: func(s *scene.Scene) (scene.Draw, error) {
		name, err := s.CleanName(newName)
		if err != nil {
			return nil, err
		}
		all := s.Campaigns()
		if i := named(all, name); i >= 0 {
			return nil, command.Refusef("There is already a campaign called %s. Choose another `name`, or play it here with `/campaign use`.", card.Bold(all[i].Name))
		}
		if len(all) >= store.MaxCampaigns {
			return nil, command.Refusef("The limit is %d campaigns a server. Make room with `/campaign delete`.", store.MaxCampaigns)
		}
		created := store.NewCampaign(store.CampaignID(s.Entry.ID), name)
		created.GMs = []store.Person{s.Me}
		return moveTo(s, created, "created the campaign"), nil
	},
}

var use = scene.Command{
	Spec: command.Spec{
		Path: "campaign use", Help: "Play another campaign in this channel; you must be a GM of both", Example: "name:Main", Who: command.GM,
		Options: []command.Option{oldName},
	},
	Run: func(s *scene.Scene) (scene.Draw, error) {
		all, typed := s.Campaigns(), s.Args.Text(oldName)
		i := named(all, typed)
		if i < 0 {
			var names []string
			for _, c := range all {
				names = append(names, c.Name)
			}
			return nil, command.Refusef("There is no campaign called %s. %s`/campaign list` shows them all.", card.Bold(typed), scene.DidYouMean(typed, names))
		}
		if !s.IsGMOf(&all[i]) {
			return nil, command.Refusef("You are not a GM of %s. Ask one to name you there with `/campaign gm`.", card.Bold(all[i].Name))
		}
		return moveTo(s, all[i], "tied a channel to the campaign"), nil
	},
}

func moveTo(s *scene.Scene, to store.Campaign, note string) scene.Draw {
	text := fmt.Sprintf("<#%d> and all its threads now play %s.", s.Channel(), card.Bold(to.Name))
	if to.ID != s.Campaign.ID {
		text += " " + card.Bold(s.Campaign.Name) + " is kept as it was; " + card.Code("/campaign use name:", s.Campaign.Name, "") + " goes back to it."
	}
	s.MoveTo(to, s.Channel())
	s.RecordWide(note)
	return scene.Show(card.Notice("🗺️ "+card.Escape(to.Name), text))
}

var list = scene.Command{
	Spec:      command.Spec{Path: "campaign list", Help: "This server's campaigns, and where they are played"},
	ReadsOnly: scene.Always,
	Run: func(s *scene.Scene) (scene.Draw, error) {
		return func(v *scene.Sight) (command.Message, error) {
			channels := v.Channels()
			opening := "This channel plays " + card.Bold(s.Campaign.Name) + "."
			return scene.Page(v, "🗺️ Campaigns", opening, s.Campaigns(), func(c store.Campaign) string {
				return card.Bold(c.Name) + ": " + where(c.ID, channels[c.ID])
			}), nil
		}, nil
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
