package card

import (
	"bytes"
	"compress/gzip"
	"iter"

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

const (
	// plainLogLimit is the largest log that is sent as plain text.
	plainLogLimit = 4 << 20
	// packedLogLimit leaves room, under Discord's 10 MiB, for what gzip still holds back.
	packedLogLimit = 9 << 20
	// packAtOnce is how much text gzip is given at a time, since it is slow with single lines.
	packAtOnce = 32 << 10
)

// Log makes a text file of lines, gzipped if it is large. If even that would be too large
// for Discord, it stops early and reports that it is not whole.
func Log(name string, lines iter.Seq[string]) (file command.File, whole bool) {
	var text, packed bytes.Buffer
	// Writes to a bytes.Buffer cannot fail, through gzip or not.
	zip, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	most := plainLogLimit
	for line := range lines {
		text.WriteString(line)
		text.WriteByte('\n')
		if text.Len() > most {
			_, _ = text.WriteTo(zip)
			most = packAtOnce
		}
		if packed.Len() >= packedLogLimit {
			break
		}
	}
	whole = packed.Len() < packedLogLimit
	if most == plainLogLimit {
		return command.File{Name: name, Data: text.Bytes()}, whole
	}
	_, _ = text.WriteTo(zip)
	_ = zip.Close()
	return command.File{Name: name + ".gz", Data: packed.Bytes()}, whole
}

// attached ends a card that has no room for all that it has to tell.
const attached = "The whole log is attached."

func attach(m *command.Message, name string, lines iter.Seq[string]) {
	log, _ := Log(name, lines)
	m.Files = append(m.Files, log)
}
