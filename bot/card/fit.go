package card

import (
	"bedside/bot/command"
)

// Discord's limits. Field names and footers hold no users' text and are short, so their limits are not checked.
const (
	contentLimit = 2000
	labelLimit   = 80
	titleLimit   = 256
	bodyLimit    = 4096
	fieldLimit   = 1024
	totalLimit   = 6000
)

// Fit holds a message to Discord's limits. Cards page or attach what is long, so this is
// a last resort: Discord would reject the whole of a message that passed a limit.
func Fit(m command.Message) command.Message {
	m.Content = Cut(m.Content, contentLimit)
	for i := range m.Buttons {
		m.Buttons[i].Label = Cut(m.Buttons[i].Label, labelLimit)
	}
	m.Title = Cut(m.Title, titleLimit)
	room := totalLimit - width(m.Title) - width(m.Footer)
	for i := range m.Fields {
		f := &m.Fields[i]
		f.Value = Cut(f.Value, fieldLimit)
		room -= width(f.Name) + width(f.Value)
	}
	m.Body = Cut(m.Body, min(room, bodyLimit))
	return m
}
