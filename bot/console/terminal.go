package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"bedside/bot/command"
)

var greeting = command.Message{
	Content: "**Bedside**",
	Body: "Type commands as in Discord. Tab completes, and `help` lists them. Try:\n\n" +
		"  `/status`, whose buttons play a whole evening\n" +
		"  `/help`, for a one-minute start\n\n" +
		"`as ana` takes a player's seat, a number presses a button, and `quit` leaves.",
}

func (s *session) playTerminal(ctx context.Context, keyboard, screen *os.File) (err error) {
	restoreScreen, err := enableEscapes(screen)
	if err != nil {
		return fmt.Errorf("prepare the screen: %w", err)
	}
	defer func() { err = errors.Join(err, restoreScreen()) }()

	cooked, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return fmt.Errorf("prepare the keyboard: %w", err)
	}
	defer func() { err = errors.Join(err, term.Restore(int(keyboard.Fd()), cooked)) }()

	s.page.colour = os.Getenv("NO_COLOR") == ""
	return s.edit(ctx, keyboard, screen, func() (int, int, error) { return term.GetSize(int(screen.Fd())) })
}

// edit runs the session through a line editor, on a terminal that is already in raw mode.
func (s *session) edit(ctx context.Context, keyboard io.Reader, screen io.Writer, size func() (int, int, error)) error {
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{interruptible(ctx, keyboard), screen}, "")

	// The window's size is asked for after each line, since Windows has no signal for a resize.
	fit := func() error {
		width, height, err := size()
		if err != nil || width == 0 { // a serial line, or a container's terminal at first, has no size
			return err
		}
		s.screen.Lock()
		defer s.screen.Unlock()
		s.page.width = width
		return editor.SetSize(width, height)
	}

	editor.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			// Claiming a key keeps the editor from echoing it.
			return line, cursor, command.IsControl(key)
		}
		head, choices := s.complete(ctx, line[:cursor])
		if len(choices) > 0 {
			// A broken screen is reported by the next card's write.
			_, _ = fmt.Fprintln(editor, strings.Join(choices, "  "))
		}
		return head + line[cursor:], len(head), true
	}

	if err := fit(); err != nil {
		return err
	}
	s.page.card(greeting, s.seat)
	s.page.gap()
	if _, err := s.page.text.WriteTo(editor); err != nil {
		return err
	}

	return s.play(ctx, func() (string, error) {
		editor.SetPrompt(s.seat.prompt())
		line, err := editor.ReadLine()
		if err != nil {
			// The shell's prompt should start on a line of its own.
			_, _ = io.WriteString(screen, "\r\n")
			return "", err
		}
		return line, fit()
	}, editor)
}
