// Package console plays the bot in a terminal or through a pipe: a typed line becomes a
// request, and the reply is drawn as text.
package console

import (
	"context"
	"errors"
	"io"
	"os"
	"sync"

	"golang.org/x/term"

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

// Run plays lines until the input ends, the player quits or ctx is done. None of these is an
// error, and nor is a refused line.
//
// Where In and Out are both a terminal, it edits lines and draws in colour. Otherwise it
// writes a plain transcript: each line after its seat's prompt, then its cards.
func Run(ctx context.Context, c Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	s := newSession(c)
	keyboard, _ := c.In.(*os.File)
	screen, _ := c.Out.(*os.File)
	if term.IsTerminal(int(keyboard.Fd())) && term.IsTerminal(int(screen.Fd())) {
		return s.playTerminal(ctx, keyboard, screen)
	}
	return s.playPipe(ctx)
}

// play runs the lines that next gives, which returns io.EOF after the last.
func (s *session) play(ctx context.Context, next func() (string, error), out io.Writer) error {
	s.out = out
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if s.Background != nil {
		background.Go(func() { s.Background(ctx, s) })
	}
	for !s.over {
		line, err := next()
		if ctx.Err() != nil {
			err = io.EOF // the line may have been cut short, so it is not run
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := s.answer(ctx, line); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) answer(ctx context.Context, line string) error {
	s.screen.Lock()
	defer s.screen.Unlock()
	s.run(ctx, line)
	_, err := s.page.text.WriteTo(s.out)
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
