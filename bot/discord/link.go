package discord

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

var errSilent = errors.New("the gateway fell silent")

// A link is the socket under one discordgo connection. discordgo sets no deadline, reads no close code, and deadlocks or
// loops on several frames, but it copes with a failed read. So the link looks at each frame first, and turns every fault
// into a failed read.
type link struct {
	net.Conn
	// ctx ends with the connection, and its cause says why.
	ctx context.Context
	end context.CancelCauseFunc
	// stopping ends when the bot does.
	stopping context.Context
	// released is closed once discordgo has stopped reading. The channel named closed is closed a second later, when
	// discordgo has finished with the socket.
	released, closed       chan struct{}
	releaseOnce, closeOnce sync.Once

	session *session
	// resuming is true until a resume has gone in place of discordgo's identify.
	resuming atomic.Bool

	watchdog            *time.Timer
	patience, heartbeat time.Duration
	established         atomic.Bool

	in       *bufio.Reader
	upgraded bool
	screened bytes.Buffer
}

func newLink(ctx context.Context, patience time.Duration, s *session) *link {
	l := &link{stopping: ctx, patience: patience, session: s, released: make(chan struct{}), closed: make(chan struct{})}
	l.resuming.Store(s.id != "")
	l.ctx, l.end = context.WithCancelCause(ctx)
	l.watchdog = time.AfterFunc(patience, func() { l.end(errSilent) })
	return l
}

// dialer puts the link above TLS, where frames can be read.
func (l *link) dialer() *websocket.Dialer {
	over := func(dial func(context.Context, string, string) (net.Conn, error)) func(context.Context, string, string) (net.Conn, error) {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(l.ctx, network, address)
			if err != nil {
				return nil, err
			}
			l.Conn = conn
			l.in = bufio.NewReader(conn)
			context.AfterFunc(l.ctx, func() { _ = conn.SetReadDeadline(time.Now()) })
			return l, nil
		}
	}
	return &websocket.Dialer{NetDialContext: over(new(net.Dialer).DialContext), NetDialTLSContext: over(new(tls.Dialer).DialContext)}
}

func (l *link) Read(p []byte) (int, error) {
	for l.screened.Len() == 0 {
		if l.ctx.Err() != nil {
			return 0, context.Cause(l.ctx)
		}
		if err := l.fill(); err != nil {
			l.screened.Reset()
			l.end(err)
		}
	}
	return l.screened.Read(p)
}

// fill reads the next line of the HTTP upgrade, or the next frame after it.
func (l *link) fill() error {
	if !l.upgraded {
		line, err := l.in.ReadBytes('\n')
		l.upgraded = len(bytes.TrimSpace(line)) == 0
		l.screened.Write(line)
		return err
	}
	kind, payload, err := readFrame(l.in, &l.screened)
	if err != nil {
		return err
	}
	pass, err := l.screen(kind, payload)
	if !pass {
		l.screened.Reset()
	}
	return err
}

// Write passes on what discordgo sends, with two exceptions: its close frame goes to release, and a resume replaces its
// identify if the session has begun. Write returns no error, since the reader will find the link ended and close it once.
func (l *link) Write(p []byte) (int, error) {
	switch {
	case p[0] == closeFrame:
		l.release(p)
	case p[0] == textFrame && l.resuming.Swap(false):
		say(l, opResume, resumption{Token: l.session.token, Session: l.session.id, Sequence: l.session.sequence.Load()})
	default:
		l.write(p)
	}
	return len(p), nil
}

func (l *link) write(p []byte) {
	if _, err := l.Conn.Write(p); err != nil {
		l.end(err)
	}
}

// release sends discordgo's close frame only if the bot is stopping. Its code is always 1000, which tells Discord to
// forget the session, so it could not be resumed.
func (l *link) release(farewell []byte) {
	defer l.releaseOnce.Do(func() { close(l.released) })
	if l.stopping.Err() != nil {
		l.write(farewell)
		return
	}
	l.end(net.ErrClosed)
	_ = l.Conn.Close() // Nothing more is wanted of it.
}

func (l *link) Close() error {
	defer l.closeOnce.Do(func() { close(l.closed) })
	l.watchdog.Stop()
	return l.Conn.Close()
}
