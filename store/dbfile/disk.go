package dbfile

import (
	"context"
	"errors"
	"io"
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
	owner := OwnerOf(path)
	if err := owner.makeFolder(filepath.Dir(path)); err != nil {
		return nil, err
	}
	if err := owner.makeFile(path + lockSuffix); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	held := flock.New(path + lockSuffix)
	taken, err := held.TryLock()
	if err == nil && !taken {
		err = ErrLocked
	}
	return held, err
}

// claim takes the lock in order to write, and removes the drafts that the last holder left.
func claim(path string) (*flock.Flock, error) {
	held, err := lock(path)
	if err == nil {
		clearDrafts(path)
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

func removeIfThere(path string) error {
	err := os.Remove(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// fillSynced writes to an empty file.
func fillSynced(path string, from io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, from)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// rename renames a file and syncs its folder, so that the new name outlasts a power cut.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return syncFolderOf(to)
}

// syncFolderOf syncs the folder that holds a file's name. Windows has no such call.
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

// cancellable is a file whose reads fail once ctx ends, so that stopping never waits for a long check.
type cancellable struct {
	ctx  context.Context
	file *os.File
}

func (c cancellable) ReadAt(p []byte, at int64) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.file.ReadAt(p, at)
}
