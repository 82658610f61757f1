package discordtest

import (
	"fmt"
	"time"

	"github.com/gorilla/websocket"
)

const replayable = 256

// A session outlives its connections, and keeps its latest events for a resume.
type session struct {
	id       string
	conn     *websocket.Conn // nil while the bot is away
	sequence int
	sent     [replayable][]byte
}

func (s *session) dispatch(event string, data []byte) {
	s.sequence++
	frame := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":0,"d":%s}`, event, s.sequence, data)
	s.sent[s.sequence%replayable] = frame
	if s.conn != nil {
		write(s.conn, frame)
	}
}

func (s *session) resume(conn *websocket.Conn, seen int) {
	s.conn = conn
	for n := seen + 1; n <= s.sequence; n++ {
		write(conn, s.sent[n%replayable])
	}
	s.dispatch("RESUMED", []byte("{}"))
}

// disconnect forgets a connection. If the bot closed it normally, the session is forgotten too and cannot be resumed.
func (g gatewayAPI) disconnect(conn *websocket.Conn, done bool) {
	_ = conn.Close()
	g.mu.Lock()
	defer g.mu.Unlock()
	for shard, s := range g.sessions {
		if s.conn == conn {
			s.conn = nil
			if done {
				delete(g.sessions, shard)
			}
		}
	}
}

// Sessions counts the sessions that are connected or could be resumed.
func (d *Discord) Sessions() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.sessions)
}

// Drop cuts the gateway, as a network fault would. What is sent meanwhile waits for a resume.
func (d *Discord) Drop() {
	d.eachConnected(func(s *session) {
		_ = s.conn.Close()
		s.conn = nil
	})
}

// HangUp closes the gateway with a close code.
func (d *Discord) HangUp(code int) {
	d.eachConnected(func(s *session) { hangUp(s.conn, code) })
}

// Say sends a frame, exactly as given, to every shard.
func (d *Discord) Say(frame string) {
	d.eachConnected(func(s *session) { write(s.conn, []byte(frame)) })
}

func (d *Discord) eachConnected(do func(*session)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, s := range d.sessions {
		if s.conn != nil {
			do(s)
		}
	}
}

// write and hangUp ignore errors, since the connection's reader will find that it is broken.
func write(conn *websocket.Conn, frame []byte) {
	if len(frame) > fragmentedPast {
		writeFragments(conn, frame)
		return
	}
	_ = conn.WriteMessage(websocket.TextMessage, frame)
}

// fragmentedPast is the size past which an event is sent in fragments, as WebSocket allows.
const fragmentedPast = 100_000

func writeFragments(conn *websocket.Conn, event []byte) {
	if fragments, err := conn.NextWriter(websocket.TextMessage); err == nil {
		_, _ = fragments.Write(event) // It is longer than the connection's buffer, so it is not the last fragment.
		_ = fragments.Close()
	}
}

func hangUp(conn *websocket.Conn, code int) {
	_ = conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(waitLimit))
}
