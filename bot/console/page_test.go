package console

import (
	"testing"

	"bedside/bot/command"
)

func TestColour(t *testing.T) {
	p := page{colour: true}
	p.card(command.Message{Body: "a **b** `c`", Colour: 0x010203}, gm)
	equal(t, p.text.String(), "\x1b[38;2;1;2;3m│\x1b[0m a \x1b[1mb\x1b[0m \x1b[36mc\x1b[0m\n")
}
