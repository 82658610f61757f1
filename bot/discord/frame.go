package discord

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"io"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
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
)

const interactionEvent = "INTERACTION_CREATE"

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
)

// readFrame copies a server's next frame (RFC 6455, section 5.2) into an empty buffer.
func readFrame(in *bufio.Reader, frame *bytes.Buffer) (kind byte, payload []byte, err error) {
	if _, err := io.CopyN(frame, in, 2); err != nil {
		return 0, nil, err
	}
	kind = frame.Bytes()[0]
	size := int64(frame.Bytes()[1])
	if size >= 126 {
		width := int64(2)
		if size > 126 {
			width = 8
		}
		if _, err := io.CopyN(frame, in, width); err != nil {
			return 0, nil, err
		}
		size = 0
		for _, b := range frame.Bytes()[2:] {
			size = size<<8 | int64(b)
		}
	}
	header := frame.Len()
	_, err = io.CopyN(frame, in, size)
	return kind, frame.Bytes()[header:], err
}

// clientFrame wraps a text of under 64 KiB, masked as a client's must be (RFC 6455, section 5.3).
func clientFrame(text []byte) []byte {
	const masked = 0x80
	frame := []byte{textFrame}
	if len(text) < 126 {
		frame = append(frame, masked|byte(len(text)))
	} else {
		frame = binary.BigEndian.AppendUint16(append(frame, masked|126), uint16(len(text)))
	}
	var mask [4]byte
	_, _ = rand.Read(mask[:]) // It never fails.
	frame = append(frame, mask[:]...)
	for i, b := range text {
		frame = append(frame, b^mask[i%len(mask)])
	}
	return frame
}

// say sends a frame of the link's own. Its frames and discordgo's are each one write, so they cannot interleave.
func say[Data any](l *link, op int, data Data) {
	text, err := json.Marshal(struct {
		Op   int  `json:"op"`
		Data Data `json:"d"`
	}{op, data})
	if err != nil {
		l.end(err)
		return
	}
	l.write(clientFrame(text))
}

// screen decides whether a frame is passed to discordgo. Its error ends the connection.
func (l *link) screen(kind byte, payload []byte) (pass bool, err error) {
	if kind == closeFrame && len(payload) >= 2 {
		return false, closeError(binary.BigEndian.Uint16(payload))
	}
	if kind != textFrame {
		return true, nil
	}
	var frame struct {
		Op       int            `json:"op"`
		Event    string         `json:"t"`
		Sequence int64          `json:"s"`
		Data     jsontext.Value `json:"d"`
	}
	if err := json.Unmarshal(payload, &frame, lenient); err != nil {
		return false, err
	}
	switch frame.Op {
	case opDispatch:
		if frame.Event == interactionEvent {
			l.session.receive(frame.Data)
			l.replaceWithStub(frame.Sequence)
		}
		return frame.Event != "", nil
	case opHello:
		return true, l.hello(frame.Data)
	case opReconnect: // discordgo deadlocks if this comes while it is opening.
		return false, errReconnect
	case opInvalidSession: // discordgo identifies again at once, and without limit.
		if string(frame.Data) == "true" {
			return false, errReconnect
		}
		return false, errInvalidSession
	case opHeartbeat: // While opening, discordgo takes this for READY. Later its answer can race with its close.
		l.beat()
	case opHeartbeatAck: // discordgo deadlocks if this comes while it is opening.
		if !l.established.Load() {
			return false, nil
		}
		l.expectAck()
		return true, nil
	}
	return false, nil
}

// replaceWithStub hands discordgo an empty event in place of an interaction. discordgo needs only the sequence number, for
// its heartbeats, and would decode the whole several times, into a type that lacks the channel.
func (l *link) replaceWithStub(sequence int64) {
	text := `{"op":0,"t":"TAKEN","s":` + strconv.FormatInt(sequence, 10) + `,"d":null}`
	l.screened.Reset()
	l.screened.Write([]byte{textFrame, byte(len(text))})
	l.screened.WriteString(text)
}
