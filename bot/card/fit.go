package card

import (
	"bytes"
	"compress/gzip"
	"iter"
	"strconv"
	"strings"

	"bedside/bot/command"
	"bedside/store"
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

// choiceLimit is Discord's limit on an autocomplete choice, which only a name made mostly
// of emoji can pass.
const choiceLimit = 100

// FitsChoice reports whether a name can be offered whole.
func FitsChoice(name string) bool { return len(name) <= choiceLimit || width(name) <= choiceLimit }

// Choice is a character's name as autocomplete offers it: whole or else cut short, with the id.
func Choice(name string, id store.CharacterID) string {
	if FitsChoice(name) {
		return name
	}
	tag := "#" + strconv.FormatUint(uint64(id), 10)
	return Cut(name, choiceLimit-len(tag)) + tag
}

// ChosenID reads the id in a [Choice] that was cut short, and gives 0 for any other text.
func ChosenID(choice string) store.CharacterID {
	_, tag, _ := strings.Cut(choice[max(0, strings.LastIndex(choice, "…#")):], "…#")
	id, _ := strconv.ParseUint(tag, 10, 64)
	return store.CharacterID(id)
}

const (
	// plainLogLimit is the largest log that is sent as plain text.
	plainLogLimit = 4 << 20
	// packedLogLimit leaves room, under Discord's 10 MiB, for what gzip still holds back.
	packedLogLimit = 9 << 20
)

// Log makes a text file of lines, gzipped if it is large. If even that would be too large
// for Discord, it stops early and reports that it is not whole.
func Log(name string, lines iter.Seq[string]) (file command.File, whole bool) {
	var text, packed bytes.Buffer
	var zip *gzip.Writer
	whole = true
	// Writes to a bytes.Buffer cannot fail, through gzip or not.
	for line := range lines {
		text.WriteString(line)
		text.WriteByte('\n')
		if zip == nil && text.Len() > plainLogLimit {
			zip, _ = gzip.NewWriterLevel(&packed, gzip.BestSpeed)
		}
		if zip != nil {
			_, _ = text.WriteTo(zip)
		}
		if whole = packed.Len() < packedLogLimit; !whole {
			break
		}
	}
	if zip == nil {
		return command.File{Name: name, Data: text.Bytes()}, whole
	}
	_ = zip.Close()
	return command.File{Name: name + ".gz", Data: packed.Bytes()}, whole
}
