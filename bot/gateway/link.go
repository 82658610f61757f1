package gateway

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

// A link is the socket under one discordgo connection. discordgo has no deadline, reads no
// close code, and mishandles several frames beyond repair from outside, but it copes with a
// failed read. So the link looks at each frame first, and turns every fault into one.
type link struct {
	net.Conn
	// ctx ends with the connection, and its cause says why.
	ctx context.Context
	end context.CancelCauseFunc
	// stopping ends when the bot does.
	stopping context.Context
	// closed is closed once discordgo has let go, and can be opened again.
	closed    chan struct{}
	closeOnce sync.Once

	receive func(interaction []byte)

	watchdog            *time.Timer
	patience, heartbeat time.Duration
	established         atomic.Bool

	in       *bufio.Reader
	upgraded bool
	screened bytes.Buffer
}

func newLink(ctx context.Context, patience time.Duration, receive func(interaction []byte)) *link {
	l := &link{stopping: ctx, patience: patience, receive: receive, closed: make(chan struct{})}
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

// establish marks the end of discordgo's Open, and the start of its heartbeats.
func (l *link) establish() {
	l.established.Store(true)
	l.expectAck()
}

func (l *link) expectAck() { l.watchdog.Reset(l.heartbeat + l.patience) }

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

// Write holds back discordgo's close frame unless the bot is stopping: its code is 1000
// whatever the cause, which tells Discord to forget the session. Nor does Write report
// failure, for the heartbeat would then close the session late, under the next connection.
func (l *link) Write(p []byte) (int, error) {
	if p[0] == closeFrame && l.stopping.Err() == nil {
		l.end(net.ErrClosed)
		return len(p), nil
	}
	if _, err := l.Conn.Write(p); err != nil {
		l.end(err)
	}
	return len(p), nil
}

func (l *link) Close() error {
	defer l.closeOnce.Do(func() { close(l.closed) })
	l.watchdog.Stop()
	return l.Conn.Close()
}
