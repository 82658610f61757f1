package status

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/offer"
	"bedside/bot/route"
	"bedside/bot/turn"
	"bedside/store"
)

// mostOffered leaves a row of the card for its other buttons.
const mostOffered = 20

var mine = &turn.Command{
	Spec:        command.Spec{Path: "mine", Who: command.Anyone},
	OnlyAButton: true,
	Private:     true,
	Buttons:     []offer.Button{{Label: "Mine", On: offer.Triage | offer.Help, Acts: offer.Always}},
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		own := slices.Collect(to.Listed(func(s *store.Summary) bool { return t.Owns(s.Owner) }))
		if own == nil && t.IsGM {
			own = slices.Collect(to.Listed(func(s *store.Summary) bool { return t.View.IsGMsOwn(s.Owner) }))
		}
		if len(own) == 1 {
			return oneCharacter(t.Buttons(), to.Read(own[0])), nil
		}
		page := t.Page(to)
		last := max(1, (len(own)+mostOffered-1)/mostOffered)
		page.Number = min(max(page.Number, 1), last)
		m := card.Yours(len(own))
		for _, s := range own[(page.Number-1)*mostOffered : min(page.Number*mostOffered, len(own))] {
			open := route.Open{Command: status.Path, Patient: s.ID, Private: true}
			m.Buttons = append(m.Buttons, command.Button{Label: to.Read(s).Name, ID: route.ID(open), Tone: command.Primary})
		}
		if last > 1 {
			page.Number = page.Number%last + 1
			m.Buttons = append(m.Buttons, command.Button{Label: "Next", ID: route.ID(page)})
		}
		isMine := func(b command.Button) bool { return b.Label == t.Call.Command.Buttons[0].Label }
		m.Buttons = append(m.Buttons, slices.DeleteFunc(t.Buttons().On(nil, offer.Triage), isMine)...)
		_, m.Replaces = t.Call.Route.(route.Page)
		return m, nil
	},
}
