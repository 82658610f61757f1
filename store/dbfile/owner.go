package dbfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// An Owner is the user who owns a database. A command run as root gives that user each file that it makes. The files are
// private, so one left as root's would lock the bot out.
type Owner struct{ user, group int }

// OwnerOf gives the owner of the database at path or, if there is none yet, of the nearest folder above it.
func OwnerOf(path string) Owner {
	info, err := os.Stat(path)
	switch {
	case err == nil:
		return ownerIn(info)
	case path == filepath.Dir(path):
		return Owner{}
	}
	return OwnerOf(filepath.Dir(path))
}

// Give passes a new file or folder to the owner, if the program runs as root. If that fails, it removes the file.
func (o Owner) Give(path string) error {
	const root = 0
	if os.Geteuid() != root || o.user == root {
		return nil
	}
	if err := os.Lchown(path, o.user, o.group); err != nil {
		return errors.Join(fmt.Errorf("run this as user %d, who owns the data: %w", o.user, err), os.Remove(path))
	}
	return nil
}

// makeFile makes an empty file that only its owner can read, and fails if the name is taken.
func (o Owner) makeFile(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), o.Give(path))
}

// makeFolder makes a folder, and those above it, where they are missing.
func (o Owner) makeFolder(path string) error {
	_, err := os.Stat(path)
	if !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := o.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.Mkdir(path, folderMode); err != nil {
		return err
	}
	return o.Give(path)
}
