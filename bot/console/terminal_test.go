package console

import (
	"strings"
	"testing"

	"bedside/bot/command"
)

func TestEditing(t *testing.T) {
	const up, backspace, ctrlD = "\x1b[A", "\x7f", "\x04"
	b := answering()
	s := newSession(b.config())
	keys := "/ro\tpa\tkay\tpo\t5\u009b\r" + up + backspace + "6\r" + "as ana\r\n/coma \t\x15" + ctrlD + "/help\r"
	var screen strings.Builder
	if err := s.edit(t.Context(), strings.NewReader(keys), &screen, func() (int, int, error) { return 80, 24, nil }); err != nil {
		t.Fatal(err)
	}

	var args []command.Args
	for _, r := range b.asked {
		args = append(args, r.Args)
	}
	equal(t, args, []command.Args{{"patient": "Sir Kay", "pool": "5"}, {"patient": "Sir Kay", "pool": "6"}})
	for _, want := range []string{"`/status`", "ana> ", "/coma start  /coma end\r\n"} {
		contains(t, screen.String(), want)
	}
}

func TestCompletion(t *testing.T) {
	// Choices that are listed follow a bar.
	for typed, want := range map[string]string{
		"r":                           "/rouse ",
		"ana> /ROU":                   "ana> /rouse ",
		"/co":                         "/coma",
		"/coma":                       "/coma|/coma start|/coma end|/coma-advance",
		"/coma s":                     "/coma start ",
		"/rouse":                      "/rouse ",
		"/rouse pool:5 ":              "/rouse pool:5 |patient:|dice:|secret:",
		"/rouse pool:5 p":             "/rouse pool:5 patient:",
		"/rouse pool:":                "/rouse pool:",
		"/rouse secret:t":             "/rouse secret:true ",
		"/rouse secret: t":            "/rouse secret: true ",
		"/rouse patient:s":            "/rouse patient:Sir K",
		"/rouse patient:Sir ":         "/rouse patient:Sir K",
		"/rouse patient:Sir K":        "/rouse patient:Sir K|Sir Kay|Sir Kit",
		"/rouse patient:Pat d":        "/rouse patient:Pat dice:",
		"/rouse patient:dr":           "/rouse patient:“Dr Who: Two” ",
		"/rouse patient:z":            "/rouse patient:z",
		"/coma start location:s":      "/coma start location:s|skull|shoulder",
		"/coma start location:arm":    "/coma start location:upper arm ",
		"/coma start location:skull ": "/coma start location:skull healing-base:",
	} {
		s := newSession(answering().config())
		line, choices := s.complete(t.Context(), typed)
		if got := strings.Join(append([]string{line}, choices...), "|"); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func TestWrapping(t *testing.T) {
	for body, want := range map[string]string{
		"one two three four":     "│ one two\n│ three four\n",
		"**one** two 34 five":    "│ one two 34\n│ five\n",
		"abcdefghijklm":          "│ abcdefghij\n│ klm\n",
		"眠れる森の美女":                "│ 眠れる森の\n│ 美女\n",
		"cafe\u0301 cafe\u0301s": "│ cafe\u0301 cafe\u0301s\n",
	} {
		p := page{width: 12}
		p.card(command.Message{Body: body}, gm)
		equal(t, p.text.String(), want)
	}
}

func TestColour(t *testing.T) {
	p := page{colour: true}
	p.card(command.Message{Body: "a **b** `c`", Colour: 0x010203}, gm)
	equal(t, p.text.String(), "\x1b[0;38;2;1;2;3m│\x1b[0m a \x1b[0;1mb\x1b[0m \x1b[0;36mc\x1b[0m\n")
}
