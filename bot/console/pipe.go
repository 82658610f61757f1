package console

import (
	"bufio"
	"cmp"
	"context"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func (s *session) playPipe(ctx context.Context) error {
	s.echo = true
	out := bufio.NewWriter(s.Out)
	s.flush = out.Flush
	// Windows editors and shells write byte-order marks and UTF-16.
	text := transform.NewReader(interruptible(ctx, s.In), unicode.BOMOverride(transform.Nop))
	in := bufio.NewReaderSize(flushFirst{text, s}, lineLimit)

	err := s.play(ctx, func() (string, error) { return readLine(in) }, out)
	return cmp.Or(err, out.Flush())
}

// flushFirst is a reader that flushes the session's output before it waits for input. Otherwise a program that reads each
// answer before it writes the next line would wait for ever.
type flushFirst struct {
	in      io.Reader
	session *session
}

func (f flushFirst) Read(p []byte) (int, error) {
	f.session.screen.Lock()
	err := f.session.flush()
	f.session.screen.Unlock()
	if err != nil {
		return 0, err
	}
	return f.in.Read(p)
}

// readLine returns the next line, or as much of it as shows that it is too long.
func readLine(in *bufio.Reader) (string, error) {
	part, more, err := in.ReadLine()
	line := string(part)
	for more {
		// An error here ends the line, and the next read meets it again.
		part, more, _ = in.ReadLine()
		if len(line) < lineLimit {
			line += string(part)
		}
	}
	return line, err
}
