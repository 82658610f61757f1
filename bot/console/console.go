// Package console plays the bot in a terminal or through a pipe: a typed line becomes a
// request, and the reply is drawn as text.
package console

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bedside/bot/command"
)

// Config is what [Run] needs.
type Config struct {
	Commands []command.Spec
	Handle   command.Handler
	// Background, unless nil, runs until its context ends, and prints its posts through the Poster. It is how clocks tick.
	Background func(context.Context, command.Poster)
	In         io.Reader
	Out        io.Writer
	// Folder is where a reply's files are saved, and where an upload's relative path starts.
	Folder string
}

var greeting = command.Message{
	Content: "**Bedside**",
	Body: "Type commands as in Discord. Tab completes, and `help` lists them. Try:\n\n" +
		"  `/status`, whose buttons play a whole evening\n" +
		"  `/help`, for a one-minute start\n\n" +
		"`as ana` takes a player's seat, a number presses a button, and `quit` leaves.",
}

// Run plays lines until the input ends, the player quits or ctx is done. None of these is an
// error, and nor is a refused line.
//
// Where In and Out are both a terminal, it edits lines and draws in colour. Otherwise it
// writes a plain transcript: each line after its seat's prompt, then its cards.
func Run(ctx context.Context, c Config) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	s := newSession(c)
	keyboard, _ := c.In.(*os.File)
	screen, _ := c.Out.(*os.File)
	keyboardFd := int(keyboard.Fd())
	screenFd := int(screen.Fd())
	if !term.IsTerminal(keyboardFd) || !term.IsTerminal(screenFd) {
		return s.playPipe(ctx)
	}
	if err := enableEscapes(screen); err != nil {
		return err
	}
	cooked, err := term.MakeRaw(keyboardFd)
	if err != nil {
		return err
	}
	s.page.colour = os.Getenv("NO_COLOR") == ""
	defer func() { err = errors.Join(err, term.Restore(keyboardFd, cooked)) }()
	return s.playTerminal(ctx, func() (int, int, error) { return term.GetSize(screenFd) })
}

func (s *session) playPipe(ctx context.Context) error {
	s.echo = true
	// Windows editors and shells write byte-order marks and UTF-16.
	lines := bufio.NewScanner(transform.NewReader(interruptible(ctx, s.In), unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, math.MaxInt32) // A long line is refused by itself, and play goes on.
	return s.play(ctx, func() (string, error) {
		if lines.Scan() {
			return lines.Text(), nil
		}
		return "", cmp.Or(lines.Err(), io.EOF)
	})
}

// playTerminal runs the session through a line editor, on a terminal that is already in raw mode.
func (s *session) playTerminal(ctx context.Context, size func() (int, int, error)) error {
	defer fmt.Fprint(s.Out, "\r\n") // The shell's prompt should start on a line of its own.
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{interruptible(ctx, s.In), s.Out}, "")
	s.Out = editor

	editor.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			// Claiming a key keeps the editor from echoing it.
			return line, cursor, command.IsControl(key)
		}
		head, choices := s.complete(ctx, line[:cursor])
		if len(choices) > 0 {
			// A broken screen is reported by the next card's write.
			fmt.Fprintln(editor, strings.Join(choices, "  "))
		}
		return head + line[cursor:], len(head), true
	}

	if err := s.announce("", greeting); err != nil {
		return err
	}
	return s.play(ctx, func() (string, error) {
		// The size is asked for before each line, since Windows has no signal for a resize. A serial line has no size.
		if width, height, _ := size(); width > 0 {
			_ = editor.SetSize(width, height) // A broken screen is reported by the read.
		}
		editor.SetPrompt(s.seat.prompt())
		return editor.ReadLine()
	})
}

// play runs the lines that next gives, which returns io.EOF after the last.
func (s *session) play(ctx context.Context, next func() (string, error)) error {
	var background sync.WaitGroup
	defer background.Wait()
	playing, stop := context.WithCancel(ctx)
	defer stop()
	if s.Background != nil {
		background.Go(func() { s.Background(playing, s) })
	}
	for !s.over {
		line, err := next()
		// A line that came as ctx ended may have been cut short, so it is not run. A context made from ctx would hear of that too late.
		if ctx.Err() != nil || errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = s.print(func() { s.run(ctx, line) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// print has the screen to itself while it draws a page and writes it out.
func (s *session) print(draw func()) error {
	s.screen.Lock()
	defer s.screen.Unlock()
	draw()
	_, err := s.page.text.WriteTo(s.Out)
	return err
}

// interruptible returns a reader of r that ends with ctx. A read of standard input cannot
// be called off, so a goroutine is left waiting in it.
func interruptible(ctx context.Context, r io.Reader) io.Reader {
	out, in := io.Pipe()
	context.AfterFunc(ctx, func() { in.CloseWithError(io.EOF) })
	go func() {
		_, err := io.Copy(in, r)
		in.CloseWithError(err)
	}()
	return out
}
