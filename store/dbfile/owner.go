package dbfile

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// GiveToOwner passes a new file or folder to the owner of a database or, if there is none yet, of the nearest folder above
// it. It does so only when run as root: the files are private, so one left as root's would lock the bot out. If it fails, it
// removes the file.
func GiveToOwner(database, path string) error {
	const root = 0
	model := nearest(database)
	if model == path { // It is a folder made for the database.
		model = filepath.Dir(path)
	}
	user, group := ownerOf(model)
	if os.Geteuid() != root || user == root {
		return nil
	}
	if err := os.Lchown(path, user, group); err != nil {
		return errors.Join(fmt.Errorf("run this as user %d, who owns the data: %w", user, err), os.Remove(path))
	}
	return nil
}

// makeFile makes an empty file that only a database's owner can read, and fails if the name is taken.
func makeFile(database, path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), GiveToOwner(database, path))
}

// makeFolder makes a folder for a database's owner, and those above it, where they are missing.
func makeFolder(database, path string) error {
	if nearest(path) == path {
		return nil
	}
	if err := cmp.Or(makeFolder(database, filepath.Dir(path)), os.Mkdir(path, folderMode)); err != nil {
		return err
	}
	return GiveToOwner(database, path)
}
