// Package store keeps servers' campaigns, characters and history in one bbolt file.
//
// A caller reads through a [View], and records an [Outcome] through a [Tx]. Each server decides one
// change at a time, beside the others. One writer commits whatever has queued up, and does nothing else.
package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
	"golang.org/x/sync/semaphore"

	"bedside/store/dbfile"
)

// Format is the layout of the database. A change to it needs a migration, which [Open] is given.
var Format = dbfile.Format{
	Version: 4, Create: createBuckets, Restored: afterRestore,
	Dead: deadRows, HoldsDeleted: holdsDeleted,
}

// ErrClosed is the error of an update that comes after [Store.Close].
var ErrClosed = errors.New("the database is closed")

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	file *dbfile.File
	// updates and reads hold a semaphore for each server, which lets it run one piece of work at a time.
	updates, reads sync.Map
	heavy          *semaphore.Weighted
	maxBytes       atomic.Int64
	jobs           chan *job
	// closing guards jobs against a send after it is closed.
	closing sync.RWMutex
	closed  bool
	stopped chan struct{}
	failure atomic.Pointer[error]
	// nextToSweep is the key of the question that the sweep goes on from. Only the writer uses it.
	nextToSweep []byte
	// scheduled and mailed wake the schedule and the outbox.
	scheduled, mailed chan struct{}
}

// Open opens the database at path, making it if there is none. One of an older format is upgraded with migrate.
func Open(path string, migrate func(version int, from *bbolt.Tx, to *bbolt.DB) error) (*Store, error) {
	format := Format
	format.Migrate = migrate
	file, err := dbfile.Open(path, format)
	if err != nil {
		return nil, err
	}
	if err := catchPanic(func() error { return refreshIndex(file.DB) }); err != nil {
		return nil, errors.Join(fmt.Errorf("the index of the database %s could not be rebuilt: %w", path, err), file.Close())
	}
	s := &Store{
		file: file, heavy: semaphore.NewWeighted(heavyAtOnce),
		jobs: make(chan *job, largestGroup), stopped: make(chan struct{}),
		scheduled: make(chan struct{}, 1), mailed: make(chan struct{}, 1),
	}
	s.LimitServers(MaxServerBytes)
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

// Read reads one server's data for a user's request. Unlike [Store.View] it waits in the server's queue, and behind other
// heavy work if it proves heavy. It returns [ErrBusy] if a wait is too long. read may run twice, as decide may in
// [Store.Update].
func (s *Store) Read(ctx context.Context, server ServerID, read func(*View) error) error {
	return s.inQueue(ctx, &s.reads, server, func(weighing *scale) error { return s.view(server, weighing, read) })
}

// View reads one server's data as last committed. It waits for nothing.
func (s *Store) View(server ServerID, read func(*View) error) error { return s.view(server, nil, read) }

func (s *Store) view(server ServerID, weighing *scale, read func(*View) error) error {
	err := s.file.View(func(bolt *bbolt.Tx) error {
		view := newView(bolt, server)
		view.scale = weighing
		view.maxBytes = s.maxBytes.Load()
		return s.guard(view, func() error { return read(view) })
	})
	if errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		return ErrClosed
	}
	return err
}

// Update runs decide with no other update of the server under way, and returns once its writes are on disk. With an
// error nothing is written, and nor is it once ctx has ended.
//
// If decide proves heavy and must wait, its view fails, its writes are dropped, and it runs once more in its turn. So it
// must set afresh whatever it keeps outside the Tx. It must never wait for anything itself.
func (s *Store) Update(ctx context.Context, server ServerID, decide func(*Tx) error) error {
	return s.inQueue(ctx, &s.updates, server, func(weighing *scale) error {
		var tx Tx
		err := s.view(server, weighing, func(view *View) error {
			tx.View = view
			return decide(&tx)
		})
		if err := cmp.Or(err, ctx.Err()); err != nil || len(tx.writes) == 0 {
			return err
		}
		err = s.submit(&job{writes: tx.writes, needsSweep: tx.needsSweep, done: make(chan error, 1)})
		if tx.scheduled {
			signal(s.scheduled)
		}
		if tx.mailed {
			signal(s.mailed)
		}
		return err
	})
}

// signal leaves a value in a channel that has room for one, and never waits.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (s *Store) submit(j *job) error {
	s.closing.RLock()
	if s.closed {
		s.closing.RUnlock()
		return ErrClosed
	}
	s.jobs <- j
	s.closing.RUnlock()
	return <-j.done
}

// guard runs a caller's function, and returns the view's fault, if any, in place of the function's error. A bad record or
// a panic may mean a damaged file, so either asks for a check of the whole file.
func (s *Store) guard(view *View, run func() error) error {
	err := catchPanic(run)
	if !errors.Is(view.fault, errMustWait) && (view.fault != nil || errors.Is(err, errPanic)) {
		s.file.RequestCheck()
	}
	return cmp.Or(view.fault, err)
}

var errPanic = errors.New("panic")

// catchPanic turns a panic into an error. That includes a memory fault from reading a damaged file's map.
func catchPanic(run func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	return run()
}

// afterRestore prepares a backup to be the database. It drops the waiting posts, which were sent long ago. It marks the
// boards as out of date, and pauses the clocks so that they do not make up the time since the backup.
func afterRestore(version int, bolt *bbolt.Tx) error {
	if version == 1 {
		return nil // Format 1 had no posts, boards or running clocks.
	}
	tx := &Tx{View: newView(bolt, 0)}
	tx.deleteAll(outboxBucket, nil)
	for tx.nextServer() {
		for _, c := range tx.Campaigns() {
			c.Board.Shown = 0
			if c.Pace.Running() {
				tx.Outbox().Queue(&c, Post{ID: c.Newest.All + 1, Kind: TellRestored, Channel: c.Pace.Channel})
			}
			if c.Pace.Running() || c.Board.ID != 0 {
				tx.SetPace(&c, Pace{})
			}
		}
	}
	return cmp.Or(tx.fault, tx.apply(tx.writes))
}
