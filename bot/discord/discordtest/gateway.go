package discordtest

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/gorilla/websocket"
)

const (
	identifyPath = "/gateway/"
	resumePath   = "/resume/"

	frameLimit = 4096
	// privilegedIntents are members, presences and message content, which the portal leaves off.
	privilegedIntents = 1<<1 | 1<<8 | 1<<15

	opHeartbeat = 1
	opIdentify  = 2
	opResume    = 6
)

// A Login is one identify or resume, as the bot sent it.
type Login struct {
	Token    string `json:"token"`
	Intents  int    `json:"intents"`
	Compress bool   `json:"compress"`
	// Shard is the shard's number and the count of shards, or zeros with no sharding.
	Shard [2]int `json:"shard"`
	// Session and Sequence are set in a resume.
	Session  string    `json:"session_id"`
	Sequence int       `json:"seq"`
	At       time.Time `json:"-"`
}

// Logins returns every identify and resume so far, in order.
func (d *Discord) Logins() []Login {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.logins)
}

// A gatewayAPI is the side of a [Discord] that speaks WebSocket to the bot.
type gatewayAPI struct{ *Discord }

func (g gatewayAPI) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(g.server.URL, "http") + strings.TrimSuffix(path, "/")
}

func (g gatewayAPI) serveGatewayInfo(w http.ResponseWriter, _ *http.Request) {
	c := g.Conditions()
	respond(w, http.StatusOK, object{"url": g.socketURL(identifyPath), "shards": c.Shards, "session_start_limit": object{
		"total": 1000, "remaining": c.IdentifiesLeft, "reset_after": c.ResetAfter.Milliseconds(), "max_concurrency": 1,
	}})
}

func (g gatewayAPI) serveGateway(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if !slices.Contains([]string{"9", "10"}, query.Get("v")) || query.Get("encoding") != "json" || query.Has("compress") {
		g.breach("the gateway was asked for %q, and not for plain JSON in a current version", r.URL.RawQuery)
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	write(conn, object{"op": 10, "d": object{"heartbeat_interval": g.Conditions().Heartbeat.Milliseconds()}}.encode())
	for {
		_, frame, err := conn.ReadMessage()
		if err != nil {
			g.disconnect(conn, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			return
		}
		if err := g.hear(conn, r.URL.Path, frame); err != nil {
			g.breach("bad gateway frame: %v", err)
		}
	}
}

func (g gatewayAPI) hear(conn *websocket.Conn, path string, frame []byte) error {
	if len(frame) > frameLimit {
		hangUp(conn, 4002)
		return fmt.Errorf("%d bytes is over %d", len(frame), frameLimit)
	}
	var heard struct {
		Op   int            `json:"op"`
		Data jsontext.Value `json:"d"`
	}
	if err := json.Unmarshal(frame, &heard); err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if heard.Op == opHeartbeat {
		if !g.conditions.Deaf {
			write(conn, []byte(`{"op":11}`))
		}
		return nil
	}
	login := Login{At: time.Now()}
	if err := json.Unmarshal(heard.Data, &login); err != nil {
		return err
	}
	g.logins = append(g.logins, login)
	switch {
	case g.closed:
		_ = conn.Close()
	case strings.TrimPrefix(login.Token, "Bot ") != Token:
		hangUp(conn, 4004)
	case login.Compress:
		g.breach("the bot asked for compressed events, which its link cannot screen")
	case login.Intents&privilegedIntents != 0:
		hangUp(conn, 4014)
	case heard.Op == opIdentify:
		g.identify(conn, login)
	case heard.Op == opResume && path == resumePath:
		g.resume(conn, login)
	default:
		g.breach("op %d has no place on %s", heard.Op, path)
	}
	return nil
}

func (g gatewayAPI) identify(conn *websocket.Conn, login Login) {
	if g.conditions.IdentifiesLeft--; g.conditions.IdentifiesLeft < 0 {
		g.breach("the day's identifies are used up, so the token would be reset")
	}
	if max(login.Shard[1], 1) != g.conditions.Shards {
		hangUp(conn, 4011)
		return
	}
	s := &session{id: "session-" + strconv.Itoa(len(g.logins)), conn: conn}
	g.sessions[login.Shard[0]] = s
	s.dispatch("READY", object{
		"session_id": s.id, "resume_gateway_url": g.socketURL(resumePath), "guilds": []object{},
		"user": user(ApplicationID), "application": object{"id": ApplicationID},
	}.encode())
}

func (g gatewayAPI) resume(conn *websocket.Conn, login Login) {
	for _, s := range g.sessions {
		switch {
		case s.id != login.Session:
		case login.Sequence > s.sequence || login.Sequence < s.sequence-replayable:
			hangUp(conn, 4007)
			return
		default:
			s.resume(conn, login.Sequence)
			return
		}
	}
	write(conn, []byte(`{"op":9,"d":false}`))
}
