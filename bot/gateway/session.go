package gateway

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/gorilla/websocket"
)

// A session is one discordgo session, which identifies once and resumes from then on.
// discordgo cannot forget a session's id, so an invalid one is replaced whole.
type session struct {
	discord *discordgo.Session
	// address is where the next connection goes.
	address string
	receive func(interaction []byte)
}

func newSession(token, address string, shard, shards int, receive func(interaction []byte)) *session {
	d, _ := discordgo.New("Bot " + token) // It has no error to return.
	s := &session{discord: d, address: address, receive: receive}
	d.ShardID = shard
	d.ShardCount = shards
	d.Identify.Intents = discordgo.IntentsNone
	d.StateEnabled = false
	d.Compress = false
	d.ShouldReconnectOnError = false // It would retry even a fatal code, and never stop.
	d.SyncEvents = true              // It would start a goroutine for each event, without bound.
	d.LogLevel = -1                  // It would print tokens.
	d.Client = &http.Client{Transport: s}
	d.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		switch e.Type {
		case interactionEvent: // The link takes all but those that come in fragments.
			receive(e.RawData)
		case "READY":
			var ready struct {
				ResumeAt string `json:"resume_gateway_url"`
			}
			_ = json.Unmarshal(e.RawData, &ready) // Without it, the first address is the best there is.
			s.address = cmp.Or(ready.ResumeAt, s.address)
		}
	})
	return s
}

// open connects, and returns once Discord has taken the identify or the resume.
func (s *session) open(ctx context.Context, patience time.Duration) (*link, error) {
	// discordgo keeps the address that it first used until a dial fails. Fail one.
	s.discord.Dialer = &websocket.Dialer{NetDial: func(_, _ string) (net.Conn, error) { return nil, net.ErrClosed }}
	_ = s.discord.Open()

	l := newLink(ctx, patience, s.receive)
	s.discord.Dialer = l.dialer()
	if err := s.discord.Open(); err != nil {
		l.end(err)
		return nil, context.Cause(l.ctx)
	}
	l.establish()
	return l, nil
}

// RoundTrip answers the one request that discordgo makes, which is for the gateway's address.
// It has no other way to be told of resume_gateway_url.
func (s *session) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(gatewayInfo{URL: s.address})
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, nil
}
