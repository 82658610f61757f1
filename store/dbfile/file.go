// Package dbfile looks after a bbolt file: it makes, checks, upgrades, backs up and
// restores it, and never writes to one that it finds unsound.
//
// It knows nothing of the records, except that buckets are flat and every value has been
// through [Seal].
package dbfile

import (
	"context"
	"errors"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	fileMode   = 0o600
	folderMode = 0o700

	// checkedAtOpen is the most data that Open checks wholly. It takes a millisecond or two.
	checkedAtOpen = 1 << 20
	// growthStep is how far the file grows at a time. Each step costs a sync.
	growthStep = 1 << 20
)

// A File is an open database, locked against other copies of the program.
type File struct {
	// DB is replaced by [File.Compact]. While that may run, use only File's own methods, which take the locks.
	*bbolt.DB
	path   string
	format Format
	lock   *flock.Flock
	// opened is what was found at the start, with the version that the file has now.
	opened        Summary
	checkRequests chan struct{}

	// copying is held for a check, a backup or a compaction, writing for a commit, and inUse, shared, for a read. They are
	// taken in that order, and DB is replaced only with all three held.
	copying, writing sync.Mutex
	inUse            sync.RWMutex

	// backupFailure is the result of the last try at today's backup.
	backupFailure atomic.Pointer[error]
}

// Open opens the database at path, making or upgrading it as needed. Its error names the
// cause and the way out.
//
// So that starting costs the same at any size, most of a large database is left for
// [File.FinishCheck] or [File.Maintain] to check.
func Open(path string, format Format) (*File, error) {
	f, err := claim(path, format)
	if err != nil {
		return nil, err
	}
	if err := f.open(context.Background()); err != nil {
		return nil, errors.Join(f.explain(err), f.lock.Close())
	}
	return f, nil
}

// claim locks the database at path without opening it, and removes the drafts that a kill left, which would keep deleted data.
func claim(path string, format Format) (*File, error) {
	path, err := Resolve(path)
	if err != nil {
		return nil, err
	}
	held, err := lock(path)
	if err != nil {
		return nil, format.explain(path, err)
	}
	// A failure to remove one is reported when the next draft is made in its place.
	os.Remove(path + draftSuffix)
	os.Remove(backupDraft(path))
	return &File{path: path, format: format, lock: held, checkRequests: make(chan struct{}, 1)}, nil
}

func (f *File) open(ctx context.Context) error {
	fresh, err := isNew(f.path)
	if fresh {
		err = f.replace(ctx, f.format.create, func() error { return nil })
	}
	if err == nil {
		f.opened, err = f.format.checkFile(ctx, f.path, checkedAtOpen)
	}
	if err == nil && f.opened.Version < f.format.Version {
		err = f.upgrade(ctx)
	}
	if err == nil {
		err = f.attach(forWriting(f.opened.Size))
	}
	return err
}

// create fills a new database, in one commit.
func (f Format) create(db *bbolt.DB) error {
	return db.Update(func(tx *bbolt.Tx) error { return errors.Join(f.Create(tx), label{Version: f.Version}.write(tx)) })
}

// forWriting gives the options for a database of some size, with room mapped beyond it. A writer that outgrows the map waits
// for the backup under way, and every new reader waits for that writer.
func forWriting(size int64) bbolt.Options {
	headroom := 256 << 20
	if runtime.GOOS == "windows" {
		headroom = 16 << 20 // Here the map takes its full size on disk.
	}
	return bbolt.Options{InitialMmapSize: int(size) + headroom}
}

var forReading = bbolt.Options{ReadOnly: true}

// openBolt opens a file with bbolt. Its freelist stays synced, or every start would scan the whole file for it.
func openBolt(path string, options bbolt.Options) (*bbolt.DB, error) {
	options.Timeout = time.Second
	options.NoStatistics = true
	db, err := bbolt.Open(path, fileMode, &options)
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrLocked
	}
	if err == nil {
		db.AllocSize = growthStep
	}
	return db, err
}

// attach opens f's file with bbolt. If that fails, f keeps the closed database that it had, if any.
func (f *File) attach(options bbolt.Options) error {
	db, err := openBolt(f.path, options)
	if err == nil {
		f.DB = db
	}
	return err
}

// Path gives the place where the database lies, as [Resolve] does.
func (f *File) Path() string { return f.path }

// View runs a read transaction.
func (f *File) View(read func(*bbolt.Tx) error) error {
	f.inUse.RLock()
	defer f.inUse.RUnlock()
	return f.DB.View(read)
}

// Update runs a write transaction. It waits for a compaction that is under way.
func (f *File) Update(change func(*bbolt.Tx) error) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.DB.Update(change)
}

// ReleasePages stops the pages that have been read from the file from counting as the program's memory.
func (f *File) ReleasePages() {
	_ = f.View(func(tx *bbolt.Tx) error { // A closed file has no pages to release.
		ReleasePages(tx)
		return nil
	})
}

// Holds reports whether something is true of the last commit. Nothing is true of a closed file.
func (f *File) Holds(test func(*bbolt.Tx) bool) (result bool) {
	_ = f.View(func(tx *bbolt.Tx) error {
		result = test(tx)
		return nil
	})
	return result
}

// Close waits for open transactions and releases the file.
func (f *File) Close() error {
	f.copying.Lock()
	defer f.copying.Unlock()
	return errors.Join(f.DB.Close(), f.lock.Close())
}
