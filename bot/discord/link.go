package discord

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/big"
	mathrand "math/rand/v2"
	"net"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
)

// The first byte of a WebSocket frame that is not a fragment.
const (
	textFrame  = 0x81
	closeFrame = 0x88
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	interactionEvent = "INTERACTION_CREATE"
)

var (
	errSilent         = errors.New("the gateway fell silent")
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
)

// A link is the socket under one discordgo connection. discordgo sets no deadline, reads no close code, and deadlocks or
// loops on several frames, but it copes with a failed read. So the link looks at each frame first, and turns every fault
// into a failed read. It also takes the interactions out of the stream, and so must send the heartbeats, which count them.
type link struct {
	net.Conn
	shard *shard
	// ctx ends with the connection, and its cause says why.
	ctx context.Context
	end context.CancelCauseFunc

	// watchdog ends the link if it does not open in time, or if a heartbeat gets no answer.
	watchdog  *time.Timer
	heartbeat time.Duration
	// loggedIn is true once an identify or a resume has been sent, and established once discordgo has finished opening.
	loggedIn, established atomic.Bool

	in       *bufio.Reader
	upgraded bool
	// screened is what discordgo is to read next.
	screened bytes.Buffer
}

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// dial puts the link over the connection that another function dials: above TLS, where frames can be read.
func (l *link) dial(under dialFunc) dialFunc {
	return func(_ context.Context, network, address string) (_ net.Conn, err error) {
		if l.Conn, err = under(l.ctx, network, address); err != nil {
			return nil, err
		}
		l.in = bufio.NewReader(l.Conn)
		context.AfterFunc(l.ctx, func() { _ = l.SetReadDeadline(time.Now()) })
		return l, nil
	}
}

func (l *link) Read(p []byte) (int, error) {
	for l.screened.Len() == 0 {
		if l.ctx.Err() != nil {
			return 0, context.Cause(l.ctx)
		}
		pass, err := l.next()
		if err != nil {
			l.end(err)
		}
		if err != nil || !pass {
			l.screened.Reset()
		}
	}
	return l.screened.Read(p)
}

// next reads a line of the HTTP upgrade, or a frame after it, and decides whether discordgo gets it.
func (l *link) next() (pass bool, err error) {
	if !l.upgraded {
		line, err := l.in.ReadBytes('\n')
		l.upgraded = len(bytes.TrimSpace(line)) == 0
		l.screened.Write(line)
		return true, err
	}
	kind, payload, err := readFrame(l.in, &l.screened)
	if err == nil && kind == closeFrame && len(payload) >= 2 {
		err = closeError(binary.BigEndian.Uint16(payload))
	}
	if err != nil || kind != textFrame {
		return true, err
	}
	return l.readEvent(payload)
}

// readEvent hands an interaction to the shard, and screens any other event.
func (l *link) readEvent(payload []byte) (pass bool, err error) {
	// Nearly every frame is an interaction, so it is read as one first. discordgo would decode it several
	// times, into a type that lacks the channel.
	var usual struct {
		Type        string      `json:"t"`
		Sequence    int64       `json:"s"`
		Interaction interaction `json:"d"`
	}
	if json.Unmarshal(payload, &usual, lenient) == nil && usual.Type == interactionEvent {
		l.shard.sequence.Store(usual.Sequence)
		l.shard.receive(&usual.Interaction)
		return false, nil
	}
	var event discordgo.Event
	if err := json.Unmarshal(payload, &event, lenient); err != nil {
		return false, err
	}
	return l.screen(&event)
}

// screen acts on an event, and decides whether it is passed to discordgo. Its error ends the connection.
func (l *link) screen(event *discordgo.Event) (pass bool, err error) {
	switch event.Operation {
	case opDispatch:
		if event.Type != interactionEvent {
			return event.Type != "", nil
		}
		l.shard.hear(nil, event)
	case opHello:
		var hello struct {
			IntervalMs int32 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(event.RawData, &hello) != nil || hello.IntervalMs <= 0 {
			return false, errors.New("the gateway gave no heartbeat interval") // discordgo's ticker would panic.
		}
		l.heartbeat = time.Duration(hello.IntervalMs) * time.Millisecond
		go l.beatEvery(l.heartbeat)
		return true, nil
	case opReconnect: // discordgo deadlocks if this comes while it is opening.
		return false, errReconnect
	case opInvalidSession: // discordgo identifies again at once, and without limit.
		if string(event.RawData) == "true" {
			return false, errReconnect
		}
		return false, errInvalidSession
	case opHeartbeat: // While opening, discordgo takes this for READY. Later its answer can race with its close.
		l.beat()
	case opHeartbeatAck: // discordgo deadlocks if this comes while it is opening.
		if l.established.Load() {
			l.expectAck()
			return true, nil
		}
	}
	return false, nil
}

// beatEvery sends heartbeats until the link ends. Discord asks that the first come at a random point of the interval.
func (l *link) beatEvery(interval time.Duration) {
	for wait := mathrand.N(interval); sleep(l.ctx, wait) == nil; wait = interval {
		l.beat()
	}
}

func (l *link) beat() {
	latest := "null"
	if sequence := l.shard.sequence.Load(); sequence > 0 {
		latest = fmt.Sprint(sequence)
	}
	l.send(textFrame, fmt.Appendf(nil, `{"op":%d,"d":%s}`, opHeartbeat, latest))
}

func (l *link) expectAck() { l.watchdog.Reset(l.heartbeat + l.shard.config.Timing.Patience) }

// Write passes on what discordgo sends, but for its heartbeats and its close frame, and it sends a resume in place of the
// identify if the session has begun. It returns no error, since the reader will find the link ended and close it once.
func (l *link) Write(p []byte) (int, error) {
	switch s := l.shard; {
	case p[0] == closeFrame: // Its code is always 1000, which tells Discord to forget the session.
		l.end(net.ErrClosed)
	case p[0] == textFrame && l.loggedIn.Swap(true):
	case p[0] == textFrame && s.session != "":
		const resume = `{"op":%d,"d":{"token":%q,"session_id":%q,"seq":%d}}`
		l.send(textFrame, fmt.Appendf(nil, resume, opResume, s.config.Token, s.session, s.sequence.Load()))
	default:
		l.write(p)
	}
	return len(p), nil
}

// send writes a frame of under 64 KiB, masked as a client's must be (RFC 6455, section 5.3). The link's frames and
// discordgo's are each one write, so they cannot interleave.
func (l *link) send(kind byte, payload []byte) {
	const masked = 0x80
	frame := []byte{kind, masked | byte(min(len(payload), 126))}
	if len(payload) >= 126 {
		frame = binary.BigEndian.AppendUint16(frame, uint16(len(payload)))
	}
	mask := make([]byte, 4)
	_, _ = rand.Read(mask) // It never fails.
	frame = append(frame, mask...)
	for i, b := range payload {
		frame = append(frame, b^mask[i%len(mask)])
	}
	l.write(frame)
}

// lengthBytes is how many more bytes hold a frame's length, by the frame's second byte.
var lengthBytes = [256]int{126: 2, 127: 8}

// readFrame copies a server's next frame (RFC 6455, section 5.2) into an empty buffer.
func readFrame(in *bufio.Reader, frame *bytes.Buffer) (kind byte, payload []byte, err error) {
	header, err := in.Peek(2)
	if err == nil {
		header, err = in.Peek(2 + lengthBytes[header[1]])
	}
	if err != nil {
		return 0, nil, err
	}
	size := int64(header[1])
	if len(header) > 2 {
		size = max(0, new(big.Int).SetBytes(header[2:]).Int64())
	}
	if _, err := io.CopyN(frame, in, int64(len(header))+size); err != nil {
		return 0, nil, err
	}
	return frame.Bytes()[0], frame.Bytes()[len(header):], nil
}

func (l *link) write(p []byte) {
	if _, err := l.Conn.Write(p); err != nil {
		l.end(err)
	}
}
