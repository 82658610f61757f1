package turn

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/command/route"
)

// A Page is as much of a list as fits a screen, from the item that the caller has turned to.
type Page[Item any] struct {
	all []Item
	at  route.Page
}

// PageOf picks a page of a list. Where the route has no number, no button has been pressed, and it is the first.
// Where it has no command either, as on the board, the page cannot be turned.
func PageOf[Item any](at route.Page, all []Item) Page[Item] { return Page[Item]{all: all, at: at} }

// Card draws a page of plain lines below a line of content.
func (p Page[Item]) Card(content string, line func(Item) string) command.Message {
	m := card.Notice(content)
	p.Draw(&m, func(item Item) card.Row { return card.Row{Text: line(item)} })
	return m
}

// Draw puts the page in a message's body, and gives the characters on it.
func (p Page[Item]) Draw(m *command.Message, row func(Item) card.Row) []*audience.Character {
	const footerRoom = 20
	room := card.RoomLeft(*m) - footerRoom
	startOfPageBefore := func(end int) int {
		return end - card.Fill(room, end, func(i int) card.Row { return row(p.all[end-1-i]) }).Count
	}
	start := max(p.at.Number-1, 0)
	// The list may have shrunk since the button was drawn.
	if start >= len(p.all) {
		start = startOfPageBefore(len(p.all))
	}
	shown := card.Fill(room, len(p.all)-start, func(i int) card.Row { return row(p.all[start+i]) })
	m.Body = shown.Text
	end := start + shown.Count
	if shown.Count < len(p.all) {
		m.Footer = fmt.Sprintf("%d to %d of %d", start+1, end, len(p.all))
	}
	if start > 0 {
		m.Buttons = append(m.Buttons, p.button("Previous", startOfPageBefore(start)))
	}
	if end < len(p.all) && p.at.Command != "" {
		m.Buttons = append(m.Buttons, p.button("Next", end))
	}
	m.Replaces = p.at.Number > 0
	return shown.About
}

func (p Page[Item]) button(label string, start int) command.Button {
	to := p.at
	to.Number = start + 1
	return button(label, to, command.Plain)
}
