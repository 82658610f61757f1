package store

import (
	"context"
	"sync"
)

// serverLocks let each server have one update under way, with the rest waiting in order.
type serverLocks struct {
	mutex sync.Mutex
	locks map[ServerID]*serverLock
}

type serverLock struct {
	held chan struct{}
	// wanted counts the holder and those who wait, so that an idle server costs no memory.
	wanted int
}

// with runs work in the server's turn, unless ctx ends first.
func (s *serverLocks) with(ctx context.Context, server ServerID, work func() error) error {
	lock := s.join(server)
	defer s.leave(server, lock)
	select {
	case lock.held <- struct{}{}:
		defer func() { <-lock.held }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *serverLocks) join(server ServerID) *serverLock {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	lock := s.locks[server]
	if lock == nil {
		lock = &serverLock{held: make(chan struct{}, 1)}
		s.locks[server] = lock
	}
	lock.wanted++
	return lock
}

func (s *serverLocks) leave(server ServerID, lock *serverLock) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	lock.wanted--
	if lock.wanted == 0 {
		delete(s.locks, server)
	}
}
