package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"bedside/bot/command"
)

func TestTranscript(t *testing.T) {
	noon := time.Date(2030, time.March, 4, 12, 5, 0, 0, time.Local)
	b := answering(command.Message{
		Content: `Sir \*Kay\* wakes`,
		Body:    fmt.Sprintf("**Success** by <@13798> <t:%d:R>\n\nTry `/status`, @\u200beveryone \\<@1>.", noon.Unix()),
		Footer:  "2 * 3 **dice**",
		Colour:  0x00FF00,
		Buttons: []command.Button{{Label: "Rouse"}, {Label: "Undo"}},
	}, command.Message{Private: true, Body: "Only a GM may."})

	equal(t, b.pipe(t, "# a note\n\n/rouse pool:5\nas Ana\ncoma end\nbob> /helpp\nquit\n/help\n"), `gm> /rouse pool:5
│ Sir *Kay* wakes
│ Success by @ana 4 Mar 12:05
│
│ Try `+"`/status`"+`, @everyone <@1>.
│ 2 * 3 **dice**
  [1 Rouse] [2 Undo]

gm> as Ana

ana> coma end
(only ana sees this)
│ Only a GM may.

bob> /helpp
│ There is no command "/helpp". Did you mean /help? Type help for the list.

ana> quit

`)
}

func TestSeats(t *testing.T) {
	b := answering()
	out := b.pipe(t, "help\nana> help\nhelp\nas zzzzzzzzzzzz\nhelp\nGM> campaign gm who:@everyone\nas zoë\nthirteenchars> help\n")
	equal(t, strings.Count(out, "name is up to 12"), 2)

	var callers []string
	for i, r := range b.asked {
		callers = append(callers, fmt.Sprint(seat(r.Caller.User), " ", r.Caller.Manager))
		if i > 0 && r.ID <= b.asked[i-1].ID {
			t.Errorf("id %d follows %d", r.ID, b.asked[i-1].ID)
		}
	}
	equal(t, callers, []string{"gm true", "ana false", "gm true", "zzzzzzzzzzzz false", "gm true"})
	equal(t, b.asked[4].Args["who"], fmt.Sprint(command.RolePrefix, b.asked[4].Server))
}

func TestChannels(t *testing.T) {
	b := answering()
	out := b.pipe(t, "help\nin #Docks\nana> help\nin the crypt\nhelp\n")
	equal(t, strings.Count(out, "name is up to 12"), 1)
	var channels []string
	for _, r := range b.asked {
		channels = append(channels, seat(r.Channel).String())
	}
	equal(t, channels, []string{"table", "docks", "docks"})
}

func TestPeopleAreNamedAfterTheirSeats(t *testing.T) {
	b := answering()
	b.pipe(t, "bob> campaign gm who:@Ana\ncampaign gm who:@&ana")
	equal(t, b.asked[0].Caller.Name, "bob")
	equal(t, b.asked[0].Names, map[command.Snowflake]string{13798: "ana"})
	equal(t, len(b.asked[1].Names), 0)
}

func TestEncodings(t *testing.T) {
	const script = "/rouse patient:Zoë\r\n/help"
	want := answering().pipe(t, "/rouse patient:Zoë\n/help\n")
	equal(t, answering().pipe(t, "\ufeff"+script), want)
	equal(t, answering().pipe(t, strings.Replace(script, "\n", "\n\ufeff", 1)), want)
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(script)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, answering().pipe(t, wide), want)
	}
}

func TestALongLineIsRefusedAndPlayGoesOn(t *testing.T) {
	for _, line := range []string{
		"/rouse patient:" + strings.Repeat("a", 1<<20),
		"/rouse patient:" + strings.Repeat("a", lineLimit-16) + "\rb",
		strings.Repeat(" ", lineLimit) + "/rouse",
		"\ufeff/rouse patient:" + strings.Repeat("a", lineLimit),
	} {
		b := answering()
		out := b.pipe(t, "/help\n"+line+"\n/help\n")
		contains(t, out, "That line is too long")
		equal(t, len(b.asked), 2)
		if len(out) > 300 {
			t.Errorf("the refusal took %d bytes", len(out))
		}
	}
}

func TestControlCodesNeverReachTheScreen(t *testing.T) {
	const nasty = "a\x1b[2J\a\r\u009b\x9b\u202eb"
	b := answering(command.Message{
		Content: nasty,
		Body:    "`" + nasty + "`", Footer: nasty,
		Buttons: []command.Button{{Label: nasty}},
	})
	out := b.pipe(t, strings.ReplaceAll("/rouse patient:%\n%\n/rouse %\npress %x\n/campaign import file:%", "%", nasty))
	for _, code := range []string{"\x1b", "\a", "\r", "\x9b", "\u202e"} {
		if strings.Contains(out, code) {
			t.Errorf("%q is in %q", code, out)
		}
	}
}

func TestAnswersBeforeWaitingAndEndsWithTheContext(t *testing.T) {
	in, typist := io.Pipe()
	reader, out := io.Pipe()
	defer typist.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c := answering().config()
	c.In = in
	c.Out = out
	done := make(chan error)
	go func() { done <- Run(ctx, c) }()

	// The second line is unfinished when the context ends, and must not run.
	fmt.Fprint(typist, "/help\n/rouse")
	line, _ := bufio.NewReader(reader).ReadString('\n')
	equal(t, line, "gm> /help\n")
	cancel()
	equal(t, <-done, nil)
}

func TestReportsBrokenInput(t *testing.T) {
	broken := errors.New("broken")
	c := answering().config()
	c.In = iotest.ErrReader(broken)
	c.Out = io.Discard
	if err := Run(t.Context(), c); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkPipe(b *testing.B) {
	reply := command.Reply{Messages: []command.Message{{
		Content: "Sir Kay stirs", Body: strings.Repeat("**Dexterity** 3 + Medicine 2 − 1 aggravated = 4 dice\n", 4),
		Colour: 0x00FF00, Buttons: []command.Button{{Label: "Rouse"}, {Label: "Undo"}},
	}}}
	c := Config{
		Commands: specs,
		Handle:   func(context.Context, command.Request) command.Reply { return reply },
		In:       strings.NewReader(strings.Repeat("/rouse patient:Sir Kay pool:5\n", b.N)),
		Out:      io.Discard,
	}
	b.ReportAllocs()
	b.ResetTimer()
	if err := Run(b.Context(), c); err != nil {
		b.Fatal(err)
	}
}

func TestEditing(t *testing.T) {
	const up, backspace, ctrlD = "\x1b[A", "\x7f", "\x04"
	b := answering()
	s := newSession(b.config())
	keys := "/ro\tpa\tkay\tpo\t5\u009b\r" + up + backspace + "6\r" + "as ana\r\n/coma \t\x15" + ctrlD + "/help\r"
	var screen strings.Builder
	s.In = strings.NewReader(keys)
	s.Out = &screen
	if err := s.playTerminal(t.Context(), func() (int, int, error) { return 80, 24, nil }); err != nil {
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
