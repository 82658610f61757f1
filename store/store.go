// Package store keeps servers' campaigns, characters and history in one bbolt file.
//
// A caller reads through a [View] and describes what should follow as a [Change]. One
// writer applies changes, committing whatever has queued up together.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"go.etcd.io/bbolt"

	"bedside/store/dbfile"
)

// Format is the layout of the database. A change to it needs a migration here.
var Format = dbfile.Format{Version: 1, Create: createBuckets}

// ErrClosed is the error of an update that comes after [Store.Close].
var ErrClosed = errors.New("the database is closed")

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	file *dbfile.File
	jobs chan *job
	// closing guards jobs against a send after it is closed.
	closing sync.RWMutex
	closed  bool
	stopped chan struct{}
	failure atomic.Pointer[error]
}

// Open opens the database at path, making it if there is none.
func Open(path string) (*Store, error) {
	file, err := dbfile.Open(path, Format)
	if err != nil {
		return nil, err
	}
	s := &Store{file: file, jobs: make(chan *job, largestGroup), stopped: make(chan struct{})}
	go s.write()
	return s, nil
}

// Close finishes the updates under way and releases the file.
func (s *Store) Close() error {
	s.closing.Lock()
	if !s.closed {
		s.closed = true
		close(s.jobs)
	}
	s.closing.Unlock()
	<-s.stopped
	return s.file.Close()
}

// File gives the file, for backups and checks.
func (s *Store) File() *dbfile.File { return s.file }

// Health returns the failure of the last commit, or nil if it went through.
func (s *Store) Health() error {
	if err := s.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// View reads one server's data as last committed. It never waits for the writer.
func (s *Store) View(server ServerID, read func(*View) error) error {
	return s.file.View(func(tx *bbolt.Tx) error {
		view := &View{buckets: openBuckets(tx), server: server}
		return s.guard(view, func() error { return read(view) })
	})
}

// Update runs decide exactly once, with no other update under way, and returns once its
// change is on disk. With an error or a nil change, nothing is written.
func (s *Store) Update(server ServerID, decide func(*View) (*Change, error)) error {
	j := &job{server: server, decide: decide, done: make(chan struct{})}
	s.closing.RLock()
	if s.closed {
		s.closing.RUnlock()
		return ErrClosed
	}
	s.jobs <- j
	s.closing.RUnlock()
	<-j.done
	return j.err
}

// guard runs a caller's function, and gives the view's fault in place of its result. A bad
// record or a panic may mean a damaged file, so either has the whole file checked.
func (s *Store) guard(view *View, run func() error) error {
	err := contain(run)
	if view.fault != nil || errors.Is(err, errPanic) {
		s.file.Doubt()
	}
	return cmp.Or(view.fault, err)
}

var errPanic = errors.New("panic")

// contain turns a panic, ours or a fault in the mapped file, into an error.
func contain(run func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	return run()
}
