package discord

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// maxResumes is how many resumes in a row may fail before the session is given up,
// for its address may be gone.
const maxResumes = 3

// promptResumes is how many lost connections in a row are resumed with no wait. The allowance refills over each
// [Timing.Stable], so a gateway that accepts every resume and then drops it causes no tight loop.
const promptResumes = 10

// A shard keeps one gateway connection up.
type shard struct {
	id, of     int
	token      string
	timing     Timing
	log        *slog.Logger
	identifies *identifyQueue
	receive    func(interaction []byte)
	up         *atomic.Int64
	// abandoned is closed when shutdown will wait no longer.
	abandoned <-chan struct{}

	session *session
	// resumes is how many more tries the session gets. At 0 the next connection identifies.
	resumes int
	// closing counts the connections that discordgo has yet to finish with.
	closing sync.WaitGroup
}

// run returns when ctx ends, or when connecting again cannot help.
func (s *shard) run(ctx context.Context) error {
	defer s.closing.Wait()
	retry := backoff{timing: s.timing}
	pace := rate.NewLimiter(rate.Every(s.timing.Stable/promptResumes), promptResumes)
	for {
		lasted, err := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := fatal(err); err != nil {
			return err
		}
		if endsSession(err) {
			s.resumes = 0
		}
		if lasted >= s.timing.Stable {
			retry = backoff{timing: s.timing}
		}
		var wait time.Duration
		resumable := s.resumes == maxResumes // It was up, and its session has not ended.
		if resumable && !errors.Is(err, closeRateLimited) {
			wait = pace.Reserve().Delay()
		} else {
			wait = retry.after(err)
		}
		s.log.Warn("not connected", "reason", err, "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// connect opens one connection and waits for it to end. It returns how long it was up, and why it ended.
func (s *shard) connect(ctx context.Context) (time.Duration, error) {
	l, err := s.open(ctx)
	if err != nil {
		return 0, err
	}
	s.log.Info("connected")
	s.resumes = maxResumes
	since := time.Now()
	s.up.Add(1)
	<-l.ctx.Done()
	s.up.Add(-1)
	lasted := time.Since(since)
	s.await(l.released)
	s.closing.Go(func() { s.await(l.closed) })
	return lasted, context.Cause(l.ctx)
}

func (s *shard) await(done <-chan struct{}) {
	select {
	case <-done:
	case <-s.abandoned:
	}
}

// open resumes the session if there is one, and otherwise starts a new one.
func (s *shard) open(ctx context.Context) (l *link, err error) {
	if s.resumes > 0 {
		s.resumes--
		return s.session.open(ctx, s.timing.Patience)
	}
	err = s.identifies.take(ctx, func(address string) error {
		s.session = &session{token: s.token, shard: s.id, shards: s.of, receive: s.receive, address: address}
		l, err = s.session.open(ctx, s.timing.Patience)
		return err
	})
	return l, err
}
