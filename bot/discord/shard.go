package discord

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

const (
	// maxResumes is how many resumes in a row may fail before the session is given up, for its address may be gone.
	maxResumes = 3
	// promptResumes is how many lost connections in a row are resumed with no wait. The allowance refills over each
	// [Timing.Stable], so a gateway that accepts every resume and then drops it causes no tight loop.
	promptResumes = 10
	// PlentyOfIdentifies is the count of identifies below which the rest are rationed. Discord allows
	// 1,000 a day, and resets the token of a bot that uses more.
	PlentyOfIdentifies = 200
)

// A shard keeps one gateway connection up. It identifies to start a session, and resumes that session from then on.
type shard struct {
	*Gateway
	id      int
	receive func(*interaction)

	// session is empty until READY, and address is where the next connection goes.
	session, address string
	// sequence is the number of the session's latest event.
	sequence atomic.Int64
	// resumes is how many more tries the session gets. At 0 the next connection identifies.
	resumes int
}

// run returns when ctx ends, or when connecting again cannot help.
func (s *shard) run(ctx context.Context) error {
	timing := s.config.Timing
	retry := backoff{timing: timing}
	pace := rate.NewLimiter(rate.Every(timing.Stable/promptResumes), promptResumes)
	for {
		lasted, err := s.connect(ctx)
		if err := cmp.Or(ctx.Err(), fatal(err)); err != nil {
			return err
		}
		if errors.Is(err, closeBadSequence) || errors.Is(err, closeTimedOut) || errors.Is(err, errInvalidSession) {
			s.resumes = 0
		}
		if lasted >= timing.Stable {
			retry.last = 0
		}
		var wait time.Duration
		resumable := s.resumes == maxResumes // It was up, and its session has not ended.
		if resumable && !errors.Is(err, closeRateLimited) {
			wait = pace.Reserve().Delay()
		} else {
			wait = retry.after(err)
		}
		s.config.Log.Warn("not connected", "shard", s.id, "reason", err, "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// connect opens one connection and waits for it to end. It returns how long it was up, and why it ended.
func (s *shard) connect(ctx context.Context) (time.Duration, error) {
	open := s.identify
	if s.resumes > 0 {
		s.resumes--
		open = s.open
	}
	l, err := open(ctx)
	if err != nil {
		return 0, err
	}
	defer l.Close()
	s.config.Log.Info("connected", "shard", s.id)
	s.resumes = maxResumes
	since := time.Now()
	s.up.Add(1)
	<-l.ctx.Done()
	s.up.Add(-1)
	if ctx.Err() != nil {
		// This tells Discord to forget the session, so it is sent only when the bot is stopping.
		l.send(closeFrame, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""))
	}
	return time.Since(since), context.Cause(l.ctx)
}

// identify starts a new session, once that is safe. Shards do so one at a time, which suits any max_concurrency.
//
// It goes by Discord's own count, so it holds across restarts: when few identifies are left they are
// spread over the time until the count resets, and no crash loop can reach the last one.
func (s *shard) identify(ctx context.Context) (*link, error) {
	s.identifying.Lock()
	defer s.identifying.Unlock()
	if err := sleep(ctx, s.config.Timing.Identify-time.Since(s.lastIdentify)); err != nil {
		return nil, err
	}
	info, err := s.rest.gatewayInfo(ctx)
	if left := info.Limit.Remaining; err == nil && left < PlentyOfIdentifies {
		wait := time.Duration(info.Limit.ResetAfterMs/max(left, 1)) * time.Millisecond
		s.config.Log.Warn("waiting to connect, so that Discord does not reset the token; is something restarting Bedside in a loop?",
			"identifies_left", left, "wait", wait)
		err = sleep(ctx, wait)
	}
	if err != nil {
		return nil, err
	}
	defer func() { s.lastIdentify = time.Now() }()
	s.session = ""
	s.address = info.URL
	s.sequence.Store(0)
	return s.open(ctx)
}

// open connects, and returns once Discord has taken the identify or the resume. Each connection gets a new discordgo
// session, because the last one stays locked for a second after it has closed.
func (s *shard) open(ctx context.Context) (*link, error) {
	l := &link{shard: s}
	l.ctx, l.end = context.WithCancelCause(ctx)
	l.watchdog = time.AfterFunc(s.config.Timing.Patience, func() { l.end(errSilent) })

	d, _ := discordgo.New("Bot " + s.config.Token) // It has no error to return.
	d.ShardID = s.id
	d.ShardCount = int(s.shards.Load())
	d.Identify.Intents = discordgo.IntentsNone
	d.StateEnabled = false
	d.Compress = false
	d.ShouldReconnectOnError = false // discordgo would retry even a fatal code, and never stop.
	d.SyncEvents = true              // discordgo would start a goroutine for each event, without bound.
	d.LogLevel = -1                  // discordgo would print tokens.
	d.Client.Transport = s
	d.Dialer = &websocket.Dialer{NetDialContext: l.dial(new(net.Dialer).DialContext), NetDialTLSContext: l.dial(new(tls.Dialer).DialContext)}
	d.AddHandler(s.hear)
	if err := d.Open(); err != nil {
		l.end(err)
		return nil, context.Cause(l.ctx)
	}
	l.expectAck()
	l.established.Store(true)
	return l, nil
}

// hear takes each event of the session. An interaction comes this way only if it was sent in fragments, or is unreadable.
func (s *shard) hear(_ *discordgo.Session, e *discordgo.Event) {
	s.sequence.Store(e.Sequence)
	switch e.Type {
	case interactionEvent:
		in := new(interaction)
		if err := json.Unmarshal(e.RawData, in, lenient); err != nil {
			s.config.Log.Error("unreadable interaction", "error", err)
			return
		}
		s.receive(in)
	case "READY":
		var ready struct {
			ID       string `json:"session_id"`
			ResumeAt string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(e.RawData, &ready) // If this fails, the session keeps its first address.
		s.session = ready.ID
		s.address = cmp.Or(ready.ResumeAt, s.address)
	}
}

// RoundTrip answers the one HTTP request that discordgo makes, which is for the gateway's address. That is the only way to
// make discordgo connect to resume_gateway_url.
func (s *shard) RoundTrip(*http.Request) (*http.Response, error) {
	body := strings.NewReader(fmt.Sprintf(`{"url":%q}`, s.address))
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(body)}, nil
}

// A closeError is the code with which Discord closed the gateway.
type closeError uint16

const (
	closeBadSequence closeError = 4007
	closeRateLimited closeError = 4008
	closeTimedOut    closeError = 4009
)

func (c closeError) Error() string { return fmt.Sprintf("gateway closed with code %d", uint16(c)) }

// fatal returns what to tell the host if connecting again cannot help, and otherwise nil.
func fatal(err error) error {
	switch code, _ := errors.AsType[closeError](err); {
	case code == 4004 || errors.Is(err, ErrBadToken):
		return ErrBadToken
	case code == 4010 || code == 4011:
		return fmt.Errorf("%w: Discord wants another number of shards; start Bedside again and it will use that number", err)
	case code >= 4012 && code <= 4014:
		return fmt.Errorf("%w: Discord no longer accepts the way that this version connects; upgrade Bedside", err)
	}
	return nil
}
