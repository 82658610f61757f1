package card

import (
	"bedside/bot/command"
)

// A look is a card's symbol and colour.
type look struct {
	symbol string
	colour command.Colour
}

const noticeColour command.Colour = 0x5865F2

// card is a message in the look's colour, with its symbol before the content, and some lines below.
func (l look) card(content string, body ...string) command.Message {
	return command.Message{Content: l.symbol + " " + content, Body: lines(body...), Colour: l.colour}
}

// Notice is a message that is not about one character. The content should begin with a symbol.
// Any lines that are not empty go in a card below it.
func Notice(content string, rows ...string) command.Message {
	return command.Message{Content: content, Body: lines(rows...), Colour: noticeColour}
}

// Refusal is the private message that says why nothing was done.
func Refusal(text string) command.Message {
	return command.Message{Private: true, Content: "✋ " + text}
}

// Fault is the private message for a fault of the bot's own.
func Fault(text string) command.Message {
	return command.Message{Private: true, Content: "⚠️ **Something went wrong.** " + text}
}
