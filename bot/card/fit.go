package card

import (
	"bedside/bot/command"
)

// Discord's limits on an embed. Fields' names, footers and buttons are ours, and short.
const (
	titleLimit = 256
	bodyLimit  = 4096
	fieldLimit = 1024
	totalLimit = 6000
)

// Fit holds a message to Discord's limits. Cards page or attach what is long, so this
// only keeps one that was not foreseen from being rejected whole.
func Fit(m command.Message) command.Message {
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
