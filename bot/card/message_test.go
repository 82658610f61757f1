package card_test

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"bedside/bot/card"
	"bedside/bot/command"
)

func TestFitCountsAsDiscordMight(t *testing.T) {
	long := strings.Repeat("😵", 5000)
	m := card.Fit(command.Message{Content: long, Body: long})
	units := func(text string) int { return len(utf16.Encode([]rune(text))) }
	if units(m.Content) > 2000 || units(m.Body) > 4096 || units(m.Body) < 4090 || !strings.HasSuffix(m.Body, "😵…") {
		t.Errorf("content %d, body %d", units(m.Content), units(m.Body))
	}
	if got := card.Cut(`ab\*cd`, 4); got != "ab…" {
		t.Errorf("a cut left %q, which would escape its own ellipsis", got)
	}
}

func TestALargeLogIsPackedWhole(t *testing.T) {
	line := strings.Repeat("x", 1023)
	file, whole := card.Log("log.txt", slices.Values(slices.Repeat([]string{line}, 12<<10)))
	unzip, err := gzip.NewReader(bytes.NewReader(file.Data))
	if err != nil {
		t.Fatal(err)
	}
	if size, err := io.Copy(io.Discard, unzip); size != 12<<20 || err != nil || !whole || file.Name != "log.txt.gz" {
		t.Errorf("%s holds %d bytes, whole %v: %v", file.Name, size, whole, err)
	}
}

func TestAnEndlessLogStopsWithinDiscordsLimit(t *testing.T) {
	file, whole := card.Log("log.txt", func(yield func(string) bool) {
		for noise := make([]byte, 4096); ; {
			if _, _ = rand.Read(noise); !yield(string(noise)) {
				return
			}
		}
	})
	if whole || len(file.Data) > 10<<20 {
		t.Errorf("%d bytes, whole %v", len(file.Data), whole)
	}
}
