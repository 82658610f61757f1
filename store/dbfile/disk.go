package dbfile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

const draftSuffix = ".partial"

const lockSuffix = ".lock"

// lock takes a file beside the database. bbolt's own lock is on the database itself, so
// it cannot cover checking, making or replacing one.
func lock(path string) (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return nil, err
	}
	held := flock.New(path + lockSuffix)
	taken, err := held.TryLock()
	if err == nil && !taken {
		err = ErrLocked
	}
	return held, err
}

// isNew reports whether there has never been a database at path. Backups show that there was.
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

// draft calls write to make a database under a temporary name, and keeps it only if it is
// sound. The caller then renames it, so a crash never leaves half a file under a real name.
func (f Format) draft(ctx context.Context, path string, write func(path string) error) error {
	if err := removeIfThere(path); err != nil {
		return err
	}
	err := write(path)
	if err == nil {
		_, err = f.checkFile(ctx, path, anySize)
	}
	if err != nil {
		os.Remove(path)
	}
	return err
}

func removeIfThere(path string) error {
	err := os.Remove(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// writeSynced makes a file that only its owner can read.
func writeSynced(path string, fill func(*os.File) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return err
	}
	err = fill(file)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// rename gives a file a name that outlasts a power cut.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return syncName(to)
}

// syncName syncs the folder that holds a file's name. Windows has no such call.
func syncName(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// cancellable fails once ctx ends, so that stopping never waits for a long check.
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
