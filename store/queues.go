package store

import (
	"context"
	"errors"
	"sync"
	"time"
)

// ErrBusy is the error of work that waited too long in a queue, and so changed nothing.
var ErrBusy = errors.New("too much of this server's work is waiting")

// longestWait is how long work waits in one queue.
const longestWait = 15 * time.Second

// A semaphore lets through as many at a time as it has room for, in the order in which they came.
type semaphore chan struct{}

func (t semaphore) tryEnter() bool {
	select {
	case t <- struct{}{}:
		return true
	default:
		return false
	}
}

func (t semaphore) enter(ctx context.Context) error {
	if t.tryEnter() {
		return nil
	}
	select {
	case t <- struct{}{}:
		return nil
	case <-time.After(longestWait):
		return ErrBusy
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t semaphore) leave() { <-t }

// serverQueues let each server have one piece of work under way, so that none can take all the processors.
type serverQueues struct {
	mutex  sync.Mutex
	queues map[ServerID]*queue
}

type queue struct {
	semaphore
	// length counts the one at work and those who wait, so that an empty queue can be deleted.
	length int
}

// with runs work once the server's earlier work has finished.
func (s *serverQueues) with(ctx context.Context, server ServerID, work func() error) error {
	q := s.join(server)
	defer s.quit(server, q)
	if err := q.enter(ctx); err != nil {
		return err
	}
	defer q.leave()
	return work()
}

func (s *serverQueues) join(server ServerID) *queue {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	q := s.queues[server]
	if q == nil {
		q = &queue{semaphore: make(semaphore, 1)}
		s.queues[server] = q
	}
	q.length++
	return q
}

func (s *serverQueues) quit(server ServerID, q *queue) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	q.length--
	if q.length == 0 {
		delete(s.queues, server)
	}
}
