// A build with the race detector allocates twice as much, so only a plain one can judge these limits.
//go:build !race

package archive_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"bedside/store"
	"bedside/store/archive"
)

func packed(text string) []byte {
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	_, _ = io.WriteString(packer, text) // A buffer cannot fail.
	_ = packer.Close()
	return file.Bytes()
}

// numbered joins copies of a pattern, each with its own number in place of every #.
func numbered(count int, pattern string) string {
	var text strings.Builder
	for n := range count {
		text.WriteString(strings.ReplaceAll(pattern, "#", fmt.Sprint(n)))
	}
	return text.String()
}

// A hostileFile is some characters that would be costly to read. Its text is made on demand, since it is large.
type hostileFile struct {
	characters func() string
	refusal    string
}

// ligature is one letter that normalises to eighteen.
const ligature = "\ufdfa"

func repeated(before, piece string, count int, after string) func() string {
	return func() string { return before + strings.Repeat(piece, count) + after }
}

func crowd(character string) func() string {
	return func() string {
		return numbered(store.MaxCharacters-1, character+",") + `{"name": "Al", "nursed_by": "Al"}`
	}
}

func rolls(count int) string {
	return `{"name": "P#", "shock": "unconscious", "traits": {"healing_base": 9}, "coma": {"hr": 3, "next_roll_minutes": 9, "spent_minutes": 0},
		"foreseen_rolls": [` + strings.Repeat(`{"d100":1},`, count-1) + `{"d100":1}]}`
}

var hostileFiles = map[string]hostileFile{
	"long carer":     {repeated(`{"name": "Al", "nursed_by": "`, ligature, 8_000_000, `"}`), "line 1 has a key or a value that is too long"},
	"long word":      {repeated(`{"name": "Al", "shock": "`, "É", 12_000_000, `"}`), "line 1 has a key or a value that is too long"},
	"long key":       {repeated(`{"`, "k", 23<<20, `": 1}`), "line 1 has a key or a value that is too long"},
	"long number":    {repeated(`{"weariness": `, "9", 23<<20, `}`), "line 1 has a key or a value that is too long"},
	"unended text":   {repeated(`{"`, `\n`, 11<<20, ""), "cut short"},
	"white space":    {repeated(`{"hidden":`, "\n", 23<<20, `null}`), "(character 1, hidden) is null"},
	"deep lists":     {repeated("", "[", 23<<20, ""), "nested too deeply"},
	"deep objects":   {repeated("", `{"a":`, 4<<20, ""), "nested too deeply"},
	"one key":        {repeated("{", `"dead":true,`, 1_900_000, `"name": "Al"}`), "(character 1, dead) is not valid JSON: duplicate"},
	"many keys":      {func() string { return "{" + numbered(2_000_000, `"#":1,`) + `"name": "Al"}` }, "more values than any campaign"},
	"many numbers":   {crowd("[" + strings.Repeat("["+strings.Repeat("1,", 1999)+"1],", 2) + "1]"), "more values than any campaign"},
	"many rolls":     {crowd(rolls(1000)), "more values than any campaign"},
	"most rolls":     {crowd(rolls(490)), "character 2000 (Al), nursed_by"},
	"empty rolls":    {crowd(`{"foreseen_rolls": [` + strings.Repeat("{},", 990) + "{}]}"), `ends without the key "d100"`},
	"escaped key":    {crowd(`{"wound\u0073": [` + strings.Repeat("{},", 900) + "{}]}"), "holds at most 20"},
	"swelling names": {crowd(`{"name": "#` + strings.Repeat(ligature, 60) + `"}`), "character 2000 (Al), nursed_by"},
}

func (h hostileFile) text(version int) string {
	return fmt.Sprintf(`{"format": "bedside-campaign", "version": %d, "clock_minutes": 0, "characters": [%s]}`, version, h.characters())
}

// refuseCheaply counts all that is allocated, which is never less than the peak. Its callers must not be parallel tests.
func refuseCheaply(t *testing.T, text, refusal string) {
	t.Helper()
	file := packed(text)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := archive.Read(file)
	runtime.ReadMemStats(&after)
	if err == nil || !strings.Contains(err.Error(), refusal) || len(err.Error()) > 500 {
		t.Errorf("got %.600v, want %q", err, refusal)
	}
	if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 128 {
		t.Errorf("the refusal allocated %d MiB", used)
	}
}

func TestAHostileImportIsRefusedCheaply(t *testing.T) {
	for name, file := range hostileFiles {
		t.Run(name, func(t *testing.T) { refuseCheaply(t, file.text(2), file.refusal) })
	}
	t.Run("format 1", func(t *testing.T) {
		refuseCheaply(t, hostileFile{characters: repeated("", "{},", 8_000_000, "{}")}.text(1), "holds at most 2000")
	})
	t.Run("UTF-16", func(t *testing.T) {
		long := hostileFile{characters: repeated(`{"name": "`, ligature, 8_000_000, `"}`)}
		text, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(long.text(2))
		refuseCheaply(t, text, "line 1 has a key or a value that is too long")
	})
}
