package offer

import (
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/route"
)

// perPage keeps a page short on a phone, and within Discord's limits with the longest names.
const perPage = 12

// A Page is the part of a list that the caller has turned to.
type Page[Item any] struct {
	Items []Item
	at    route.Page
	// number counts from 1, up to count.
	number, count int
}

// PageOf picks a page of a list. Where the route has no number, no button has been pressed, and it is the first.
func PageOf[Item any](at route.Page, all []Item) Page[Item] {
	p := Page[Item]{at: at, count: max(1, (len(all)+perPage-1)/perPage)}
	p.number = min(max(at.Number, 1), p.count)
	p.Items = all[(p.number-1)*perPage : min(p.number*perPage, len(all))]
	return p
}

// Fixed draws the page below a line of content, with no way to turn it.
func (p Page[Item]) Fixed(content string, line func(Item) string) command.Message {
	var lines []string
	for _, item := range p.Items {
		lines = append(lines, line(item))
	}
	return card.Page(content, lines, p.number, p.count)
}

// Card is Fixed, with the buttons that turn the page.
func (p Page[Item]) Card(content string, line func(Item) string) command.Message {
	m := p.Fixed(content, line)
	if p.number > 1 {
		m.Buttons = append(m.Buttons, p.button("Previous", p.number-1))
	}
	if p.number < p.count {
		m.Buttons = append(m.Buttons, p.button("Next", p.number+1))
	}
	m.Replaces = p.at.Number > 0
	return m
}

func (p Page[Item]) button(label string, number int) command.Button {
	to := p.at
	to.Number = number
	return command.Button{Label: label, ID: route.ID(to)}
}
