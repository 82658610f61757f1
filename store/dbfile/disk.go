package dbfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

const lockSuffix = ".lock"

// lock locks a file beside the database, or returns [ErrLocked]. bbolt's own lock is on the database itself, so it cannot
// cover checking, making or replacing one.
func lock(path string) (*flock.Flock, error) {
	if err := makeFolder(path, filepath.Dir(path)); err != nil {
		return nil, err
	}
	if err := makeFile(path, path+lockSuffix); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	held := flock.New(path + lockSuffix)
	taken, err := held.TryLock()
	if err == nil && !taken {
		err = ErrLocked
	}
	return held, err
}

// isNew reports whether there has never been a database at path. A lost one that has backups is [ErrMissing].
func isNew(path string) (bool, error) {
	info, err := os.Stat(path)
	if !errors.Is(err, fs.ErrNotExist) && (err != nil || info.Size() > 0) {
		return false, err
	}
	backups, err := Backups(path)
	if len(backups) > 0 {
		return false, ErrMissing
	}
	return err == nil, err
}

// exists reports whether a name is taken, even by a link that leads nowhere.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// nearest gives path if there is a file there, and otherwise the nearest folder above it.
func nearest(path string) string {
	for !exists(path) && path != filepath.Dir(path) {
		path = filepath.Dir(path)
	}
	return path
}

// writable fails unless the file at path, if there is one, and the nearest existing folder above it can be written.
func writable(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err == nil {
		file.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	probe, err := os.CreateTemp(nearest(filepath.Dir(path)), ".probe")
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// syncFolderOf syncs the folder that holds a file's name, so that a rename outlasts a power cut. Windows has no such call.
func syncFolderOf(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
