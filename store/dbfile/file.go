// Package dbfile looks after a bbolt file: it makes, checks, upgrades, backs up and
// restores it, and never writes to one that it finds unsound.
//
// It knows nothing of the records, except that buckets are flat and every value has been
// through [Seal].
package dbfile

import (
	"context"
	"errors"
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
	path          string
	owner         Owner
	format        Format
	lock          *flock.Flock
	opened        Summary
	checkRequests chan struct{}
	// version is the format that the file has now.
	version  int
	readOnly bool

	// copying is held for a backup or a compaction, writing for a commit, and inUse, shared, for a read. They are taken in
	// that order, and DB is replaced only with all three held.
	copying, writing sync.Mutex
	inUse            sync.RWMutex
	// journal is nil except during a compaction. writing guards it.
	journal *journal

	// needsBackup is true where the newest backup may lack a commit.
	needsBackup   atomic.Bool
	backupFailure atomic.Pointer[error]
}

// Path gives the place where the database lies, as [Resolve] does.
func (f *File) Path() string { return f.path }

// A Change is the work of one commit.
type Change = func(*bbolt.Tx) error

// View runs a read transaction.
func (f *File) View(read func(*bbolt.Tx) error) error {
	f.inUse.RLock()
	defer f.inUse.RUnlock()
	return f.DB.View(read)
}

// Update makes a commit that cannot be repeated, so a compaction that is under way gives up.
func (f *File) Update(change Change) error { return f.Commit(change, nil) }

// Commit runs change in a write transaction. again must make the same writes: a compaction that is under way runs it later
// on its draft. If again is nil, that compaction gives up.
func (f *File) Commit(change, again Change) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	// A commit that fails or panics may have taken effect anyway, so it counts as one that cannot be repeated.
	repeatable := false
	defer func() {
		f.needsBackup.Store(true)
		if f.journal != nil {
			f.journal.commits = append(f.journal.commits, again)
			f.journal.incomplete = f.journal.incomplete || !repeatable
		}
	}()
	err := f.DB.Update(change)
	repeatable = err == nil && again != nil
	return err
}

// ReleasePages stops the pages that have been read from the file from counting as the program's memory.
func (f *File) ReleasePages() {
	_ = f.View(func(tx *bbolt.Tx) error { // A closed file has no pages to release.
		ReleasePages(tx)
		return nil
	})
}

// Open opens the database at path, making or upgrading it as needed. Its error names the
// cause and the way out.
//
// So that starting costs the same at any size, most of a large database is left for
// [File.FinishCheck] or [File.Maintain] to check.
func Open(path string, format Format) (*File, error) {
	path, err := Resolve(path)
	if err != nil {
		return nil, err
	}
	held, err := claim(path)
	if err != nil {
		return nil, format.explain(path, err)
	}
	f := &File{path: path, owner: OwnerOf(path), format: format, lock: held, checkRequests: make(chan struct{}, 1)}
	if err := f.open(); err != nil {
		return nil, errors.Join(format.explain(path, err), held.Unlock())
	}
	return f, nil
}

func (f *File) open() error {
	fresh, err := isNew(f.path)
	if err == nil && fresh {
		err = f.format.create(f.path)
	}
	if err != nil {
		return err
	}
	f.opened, err = f.format.checkFile(context.Background(), f.path, checkedAtOpen)
	if err != nil {
		return err
	}
	f.version = f.opened.Version
	if f.opened.Version < f.format.Version {
		if err := f.upgrade(); err != nil {
			return err
		}
	}
	f.version = f.format.Version
	f.needsBackup.Store(changedSinceBackup(f.path))
	return f.openBolt(f.opened.Size)
}

func (f *File) openBolt(size int64) error {
	// The freelist stays synced, or every start would scan the whole file for it.
	db, err := openBolt(f.path, bbolt.Options{InitialMmapSize: int(size) + headroom()})
	if err == nil {
		f.DB = db
	}
	return err
}

func openBolt(path string, options bbolt.Options) (*bbolt.DB, error) {
	options.Timeout = time.Second
	options.NoStatistics = true
	db, err := bbolt.Open(path, fileMode, &options)
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrLocked
	}
	if err != nil {
		return nil, err
	}
	db.AllocSize = growthStep
	return db, nil
}

// headroom is how much is mapped beyond the data. A writer that outgrows the map waits
// for the backup under way, and every new reader waits for that writer.
func headroom() int {
	if runtime.GOOS == "windows" {
		return 16 << 20 // Here the map takes its full size on disk.
	}
	return 256 << 20
}

// Close waits for open transactions and releases the file.
func (f *File) Close() error {
	f.copying.Lock()
	defer f.copying.Unlock()
	return errors.Join(f.DB.Close(), f.lock.Unlock())
}
