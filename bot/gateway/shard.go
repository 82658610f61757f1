package gateway

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"
)

// maxResumes is how many resumes in a row may fail before the session is given up,
// for its address may be gone.
const maxResumes = 3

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
}

// run returns when ctx ends, or when connecting again cannot help.
func (s *shard) run(ctx context.Context) error {
	retry := backoff{timing: s.timing}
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
		wait := retry.after(err)
		s.log.Warn("not connected", "reason", err, "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// connect sees one connection through, and returns how long it was up and why it ended.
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
	select {
	case <-l.closed:
	case <-s.abandoned:
	}
	return lasted, context.Cause(l.ctx)
}

// open resumes the session if there is one, and otherwise starts a new one.
func (s *shard) open(ctx context.Context) (l *link, err error) {
	if s.resumes > 0 {
		s.resumes--
		return s.session.open(ctx, s.timing.Patience)
	}
	err = s.identifies.take(ctx, func(address string) error {
		s.session = newSession(s.token, address, s.id, s.of, s.receive)
		l, err = s.session.open(ctx, s.timing.Patience)
		return err
	})
	return l, err
}
