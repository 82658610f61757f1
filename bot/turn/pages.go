package turn

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
)

// perPage keeps a page short on a phone, and within Discord's limits with the longest names.
const perPage = 12

// A Page is the part of a list that the caller has turned to.
type Page[Item any] struct {
	Items []Item

	turn          *Turn
	to            *audience.Audience
	number, count int
}

// PageOf picks the page that the caller turned to, or the first.
func PageOf[Item any](t *Turn, to *audience.Audience, all []Item) Page[Item] {
	p := Page[Item]{turn: t, to: to, number: 1, count: max(1, (len(all)+perPage-1)/perPage)}
	if t.Call.Question == 0 {
		p.number = int(min(max(t.Call.Press.Place, 1), uint64(p.count)))
	}
	p.Items = all[(p.number-1)*perPage : min(p.number*perPage, len(all))]
	return p
}

// Fixed draws the page below a line of content.
func (p Page[Item]) Fixed(content string, line func(Item) string) command.Message {
	var lines []string
	for _, item := range p.Items {
		lines = append(lines, line(item))
	}
	m := card.Notice(content, lines...)
	if p.count > 1 {
		m.Footer = fmt.Sprintf("Page %d of %d", p.number, p.count)
	}
	return m
}

// Card is Fixed, with the buttons that turn the page.
func (p Page[Item]) Card(content string, line func(Item) string) command.Message {
	m := p.Fixed(content, line)
	if p.number > 1 {
		m.Buttons = append(m.Buttons, p.turn.PageButton(p.to, "Previous", command.Press{Place: uint64(p.number - 1)}))
	}
	if p.number < p.count {
		m.Buttons = append(m.Buttons, p.turn.PageButton(p.to, "Next", command.Press{Place: uint64(p.number + 1)}))
	}
	m.Replaces = p.turn.TurnedPage()
	return m
}

// PageButton runs the same command again, for the same patient and audience, at the place in its list that
// the press gives.
func (t *Turn) PageButton(to *audience.Audience, label string, press command.Press) command.Button {
	press.Path = t.Call.Command.Path
	press.Secret = to.Private()
	if t.Patient != nil {
		press.Patient = uint64(t.Patient.ID)
	}
	return command.Button{Label: label, ID: press.ID()}
}

// TurnedPage reports whether the card is a new page for the one whose button was pressed.
func (t *Turn) TurnedPage() bool { return t.Call.Question == 0 && t.Call.Press.Place > 0 }
