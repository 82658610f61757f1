package discord

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
)

// A session identifies once and resumes from then on. Each of its connections gets a new
// discordgo session, because the last one stays locked for a second after it has closed.
type session struct {
	token         string
	shard, shards int
	receive       func(interaction []byte)

	// id is empty until READY, and address is where the next connection goes.
	id, address string
	// sequence is the number of the latest event.
	sequence atomic.Int64
}

// open connects, and returns once Discord has taken the identify or the resume.
func (s *session) open(ctx context.Context, patience time.Duration) (*link, error) {
	l := newLink(ctx, patience, s)
	d, _ := discordgo.New("Bot " + s.token) // It has no error to return.
	d.ShardID = s.shard
	d.ShardCount = s.shards
	d.Identify.Intents = discordgo.IntentsNone
	d.StateEnabled = false
	d.Compress = false
	d.ShouldReconnectOnError = false // discordgo would retry even a fatal code, and never stop.
	d.SyncEvents = true              // discordgo would start a goroutine for each event, without bound.
	d.LogLevel = -1                  // discordgo would print tokens.
	d.Client = &http.Client{Transport: s}
	d.Dialer = l.dialer()
	d.AddHandler(s.hear)
	if err := d.Open(); err != nil {
		l.end(err)
		return nil, context.Cause(l.ctx)
	}
	l.establish()
	return l, nil
}

func (s *session) hear(_ *discordgo.Session, e *discordgo.Event) {
	s.sequence.Store(e.Sequence)
	switch e.Type {
	case interactionEvent: // Only one sent in fragments gets here: the link takes the rest.
		s.receive(e.RawData)
	case "READY":
		var ready struct {
			ID       string `json:"session_id"`
			ResumeAt string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(e.RawData, &ready) // If this fails, the session keeps its first address.
		s.id = ready.ID
		s.address = cmp.Or(ready.ResumeAt, s.address)
	}
}

// A resumption asks for the events that a session has missed.
type resumption struct {
	Token    string `json:"token"`
	Session  string `json:"session_id"`
	Sequence int64  `json:"seq"`
}

// RoundTrip answers the one HTTP request that discordgo makes, which is for the gateway's address. That is the only way to
// make discordgo connect to resume_gateway_url.
func (s *session) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(gatewayInfo{URL: s.address})
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, nil
}
