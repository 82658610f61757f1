package topics

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"

	"bedside/store"
)

// mostOffered leaves a row of the card for its other buttons.
const mostOffered = 20

var mine = turn.Command{
	Spec:        command.Spec{Path: "mine", Who: command.Anyone},
	OnlyAButton: true,
	Private:     true,
	Buttons:     turn.PlainButton("Mine", turn.OnTriage|turn.OnHelp, nil),
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		own := slices.Collect(to.Listed(func(s *store.Summary) bool { return t.Owns(s.Owner) }))
		if own == nil && t.IsGM {
			own = slices.Collect(to.Listed(func(s *store.Summary) bool { return t.View.IsGMsOwn(s.Owner) }))
		}
		return pickAmong(t, to, own, card.Yours(len(own))), nil
	},
}

// everyone is a GM's way to any character's card, and so to its corrections.
var everyone = turn.Command{
	Spec:        command.Spec{Path: "everyone", Who: command.GM},
	OnlyAButton: true,
	Private:     true,
	Buttons:     turn.PlainButton("Characters", turn.OnCampaign, nil),
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		all := roster(to)
		return pickAmong(t, to, all, card.WhoseCard(len(all))), nil
	},
}

// pickAmong gives a message with a button for each of some characters or, if there is only one, that one's card.
func pickAmong(t *turn.Turn, to *audience.Audience, listed []store.Summary, m command.Message) command.Message {
	standing := t.Buttons().On(nil, turn.OnPicker)
	if len(listed) == 1 {
		only := oneCharacter(t.Buttons(), to.Read(listed[0]))
		only.Buttons = append(only.Buttons, standing...)
		return only
	}
	page := t.Page(to)
	last := max(1, (len(listed)+mostOffered-1)/mostOffered)
	page.Number = min(max(page.Number, 1), last)
	for _, s := range listed[(page.Number-1)*mostOffered : min(page.Number*mostOffered, len(listed))] {
		open := route.Open{Command: statusCommand.Path, Patient: s.ID, Private: true}
		m.Buttons = append(m.Buttons, command.Button{Label: to.Read(s).Name, ID: route.ID(open), Tone: command.Primary})
	}
	if last > 1 {
		page.Number = page.Number%last + 1
		m.Buttons = append(m.Buttons, command.Button{Label: "Next", ID: route.ID(page)})
	}
	m.Buttons = append(m.Buttons, standing...)
	_, m.Replaces = t.Call.Route.(route.Page)
	return m
}
