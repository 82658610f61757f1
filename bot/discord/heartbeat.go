package discord

import (
	"errors"
	"math/rand/v2"
	"time"

	"github.com/go-json-experiment/json"
)

// hello reads the heartbeat interval from the gateway's first frame, and starts the heartbeats.
func (l *link) hello(data []byte) error {
	var hello struct {
		IntervalMs int32 `json:"heartbeat_interval"`
	}
	if err := json.Unmarshal(data, &hello); err != nil || hello.IntervalMs <= 0 {
		return errors.New("the gateway gave no heartbeat interval") // discordgo's ticker would panic.
	}
	l.heartbeat = time.Duration(hello.IntervalMs) * time.Millisecond
	go l.beatUntilEstablished(l.heartbeat)
	return nil
}

// beatUntilEstablished sends heartbeats until READY, since discordgo sends none before then. Discord asks that the first
// come at a random point of the interval.
func (l *link) beatUntilEstablished(interval time.Duration) {
	for wait := rand.N(interval); sleep(l.ctx, wait) == nil && !l.established.Load(); wait = interval {
		l.beat()
	}
}

func (l *link) beat() {
	var latest *int64 // null until there has been an event
	if sequence := l.session.sequence.Load(); sequence > 0 {
		latest = &sequence
	}
	say(l, opHeartbeat, latest)
}

// establish marks the end of discordgo's Open, and the start of its heartbeats.
func (l *link) establish() {
	l.established.Store(true)
	l.expectAck()
}

func (l *link) expectAck() { l.watchdog.Reset(l.heartbeat + l.patience) }
