// Package topics holds the commands that every table has, a family of files to each topic.
package topics

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/store"
	"bedside/store/names"
)

// Campaigns lists its commands, by page of /help.
var Campaigns = []turn.Topic{{
	Name: "campaign", Commands: []turn.Command{business, createCampaign, useCampaign, listCampaigns, nameGM, settingsCommand, sceneCommand, boardCommand, export, importFile, deleteCampaign},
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

var createCampaign = turn.Command{
	Spec: turn.ForGM("campaign create", "Start a new campaign in this channel or thread, with you as its GM", "name:Northern March",
		newName),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		name, err := option.CleanName(t.Args.Text(newName), newName)
		all := t.View.Campaigns()
		switch twins := campaignsFitting(all, name, names.Exact); {
		case err != nil:
		case len(twins) > 0:
			err = command.Refusef("There is already a campaign called %s. Choose another `name`, or play it here with `/campaign use`.", card.Bold(twins[0].Name))
		case len(all) >= store.MaxCampaigns:
			err = command.Refusef("The limit is %d campaigns a server. Make room with `/campaign delete`.", store.MaxCampaigns)
		}
		return store.CampaignOutcome(store.CampaignCreated{Name: name, Channel: t.Here, Thread: t.Call.Thread != 0, Left: t.Campaign.Name}), err
	},
}

var useCampaign = turn.Command{
	Spec: turn.ForGM("campaign use", "Play another campaign in this channel or thread; you must be a GM of both", "name:Main",
		oldName),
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
			err = command.Refusef("You are not a GM of %s. Ask one to name you there with `/campaign gm`.", card.Bold(meant.Name))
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
	return store.Campaign{}, command.Refusef("There is no campaign called %s. %s`/campaign list` shows them all.", card.Bold(typed), card.DidYouMean(names.Nearest(typed, known)))
}

var listCampaigns = turn.Command{
	Spec: turn.ForAnyone("campaign list", "This server's campaigns, and where they are played", ""),
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		channels := t.View.Channels()
		return turn.PageOf(t.Page(to), t.View.Campaigns()).Card(card.Campaigns(to.Campaign()), func(c store.Campaign) string {
			return card.CampaignLine(c.Name, c.ID == store.FirstCampaign, channels[c.ID])
		}), nil
	},
}

// business is a GM's way, by buttons, to all that concerns the campaign itself.
var business = turn.Command{
	Spec:        command.Spec{Path: "business", Who: command.GM},
	OnlyAButton: true,
	Private:     true,
	Buttons:     turn.PlainButton("Campaign", turn.OnGMsTriage, nil),
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		m := card.Campaign(to, store.InstantOf(t.Call.Now))
		if t.Scene == store.NoScene {
			m.Buttons = t.Buttons().On(nil, turn.OnNoScene)
		} else {
			m.Buttons = append(m.Buttons, endButton("End scene", t.Scene))
		}
		clock := turn.OnClockPaused
		if t.Campaign.Pace.Running() {
			clock = turn.OnClockRunning
		}
		m.Buttons = append(m.Buttons, t.Buttons().On(nil, clock, turn.OnCampaign)...)
		return m, nil
	},
}

var boardOff = option.Flag("off", "Take the board down")

var boardCommand = turn.Command{
	Spec: turn.ForGM("campaign board", "Pin a board here that always shows who is hurt, or move it here", "",
		boardOff),
	Buttons: turn.PlainButton("Board", turn.OnCampaign, nil),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		switch {
		case !t.Args.Bool(boardOff):
			return store.CampaignOutcome(store.BoardPlaced{Channel: t.Here}), t.CheckMayPost()
		case t.Campaign.Board.ID == 0:
			return turn.Refuse("This campaign has no board. `/campaign board` pins one.")
		}
		return store.CampaignOutcome(store.BoardPlaced{}), nil
	},
}

var (
	gmOption = command.Option{Name: "who", Help: "A user or a role", Kind: command.UserOrRole, Required: true}
	unname   = option.Flag("remove", "Take the right away instead")
)

var nameGM = turn.Command{
	Spec: turn.ForGM("campaign gm", "Make a user or role a GM of this campaign", "who:@ana",
		gmOption, unname),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		id, isRole := t.Args.Account(gmOption)
		// The role that everyone holds has the server's own id.
		if id == t.Call.Server {
			return turn.Refuse("Everyone can't be a GM, or nothing would be secret. Name a user, or a role that only GMs hold.")
		}
		e := store.GMNamed{Role: store.RoleID(id), Removed: t.Args.Bool(unname)}
		name := card.MentionRole(e.Role)
		if !isRole {
			e = store.GMNamed{Person: t.Enrol(store.UserID(id)), Removed: e.Removed}
			name = card.Person(t.View.Account(e.Person))
		}
		people := slices.DeleteFunc(slices.Clone(t.Campaign.GMs), func(p store.Person) bool { return t.View.Account(p).User == 0 })
		isNamed := slices.Contains(people, e.Person) || slices.Contains(t.Campaign.GMRoles, e.Role)
		switch {
		case e.Removed && !isNamed:
			return turn.Refuse("%s was never named a GM of this campaign. Manage Server and Administrator make a GM too, and are set in Discord.", name)
		case !isNamed && len(people)+len(t.Campaign.GMRoles) >= store.MaxGMs:
			return turn.Refuse("The limit is %d named GMs a campaign. Name a role, or make room with `remove:true`.", store.MaxGMs)
		}
		return store.CampaignOutcome(e), nil
	},
}

const toDelete turn.Consent = "delete"

var deleteCampaign = turn.Command{
	Spec: turn.ForGM("campaign delete", "Delete this campaign and its history for good; the first can only be emptied", ""),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		isFirst := t.Campaign.ID == store.FirstCampaign
		if t.Answer.Agrees(toDelete) {
			return store.CampaignOutcome(store.CampaignDeleted{Name: t.Campaign.Name, Emptied: isFirst}), nil
		}
		label, fate, after := "Delete campaign", "deleted", "Its channels go back to the server's first campaign."
		if isFirst {
			label, fate, after = "Delete everything in it", "emptied", "Its GMs and settings stay."
		}
		question := fmt.Sprintf("%s will be %s, losing %s, its clock and its whole history. %s This can't be undone, so `/campaign export` first if you may want it back.",
			card.Bold(t.Campaign.Name), fate, card.Count(t.Campaign.Size, "character"), after)
		return store.Outcome{}, turn.AskAsThingsStand(question).OrAgree(label, command.Danger, toDelete)
	},
}
