package card

import (
	"bytes"
	"compress/gzip"
	"iter"

	"bedside/bot/command"
)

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
	var zip *gzip.Writer
	whole = true
	// Writes to a bytes.Buffer cannot fail, through gzip or not.
	for line := range lines {
		text.WriteString(line)
		text.WriteByte('\n')
		if zip == nil && text.Len() > plainLogLimit {
			zip, _ = gzip.NewWriterLevel(&packed, gzip.BestSpeed)
		}
		if zip != nil && text.Len() >= packAtOnce {
			_, _ = text.WriteTo(zip)
		}
		whole = packed.Len() < packedLogLimit
		if !whole {
			break
		}
	}
	if zip == nil {
		return command.File{Name: name, Data: text.Bytes()}, whole
	}
	_, _ = text.WriteTo(zip)
	_ = zip.Close()
	return command.File{Name: name + ".gz", Data: packed.Bytes()}, whole
}
