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
	*bbolt.DB
	path   string
	format Format
	lock   *flock.Flock
	opened Summary
	doubts chan struct{}
}

// Open opens the database at path, making or upgrading it as needed. Its error names the
// cause and the way out.
//
// So that starting costs the same at any size, most of a large database is left for
// [File.FinishCheck] or [File.Maintain] to check.
func Open(path string, format Format) (*File, error) {
	held, err := lock(path)
	if err != nil {
		return nil, format.explain(path, err)
	}
	f := &File{path: path, format: format, lock: held, doubts: make(chan struct{}, 1)}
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
	// A killed upgrade or restore leaves its draft, from which nothing would ever be erased.
	if err := removeIfThere(f.path + draftSuffix); err != nil {
		return err
	}
	if f.opened.Version < f.format.Version {
		if err := f.upgrade(); err != nil {
			return err
		}
	}
	// The freelist stays synced, or every start would scan the whole file for it.
	f.DB, err = openBolt(f.path, bbolt.Options{InitialMmapSize: int(f.opened.Size) + headroom()})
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
	return errors.Join(f.DB.Close(), f.lock.Unlock())
}
