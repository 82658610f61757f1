package card

import "bedside/bot/command"

// Discord's limits. A footer holds no users' text and is short, so its limit is not checked.
const (
	contentLimit = 2000
	labelLimit   = 80
	bodyLimit    = 4096
)

// Fit holds a message to Discord's limits. Cards page or attach what is long, so this is
// a last resort: Discord would reject the whole of a message that passed a limit.
func Fit(m command.Message) command.Message {
	m.Content = Cut(m.Content, contentLimit)
	m.Body = Cut(m.Body, bodyLimit)
	for i := range m.Buttons {
		m.Buttons[i].Label = Cut(m.Buttons[i].Label, labelLimit)
	}
	return m
}
