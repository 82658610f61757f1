package dbfile

import (
	"context"
	"errors"
	"fmt"
	"os"

	"go.etcd.io/bbolt"
)

// upgrade replaces an old database, which is not yet open, with a migrated copy. The old file is only read, and one
// rename replaces it, so a kill at any point leaves the old database or the new one.
func (f *File) upgrade(ctx context.Context) error {
	if _, err := f.format.checkFile(ctx, f.path, anySize); err != nil {
		return err
	}
	if err := f.attach(forReading); err != nil {
		return err
	}
	defer f.DB.Close()
	backup := nextUpgradeBackup(f.path, f.opened.Version)
	err := f.replace(ctx, f.migrate, func() error {
		return errors.Join(f.backUpInFolder(ctx, backup), f.DB.Close())
	})
	if _, notRenamed := errors.AsType[*os.LinkError](err); notRenamed {
		os.Remove(backup) // An upgrade that fails at every start must not fill the disk.
	}
	if err != nil {
		return fmt.Errorf("%w from format %d (%w). Its data is unchanged. See that the disk has room, or go back to the release that you had",
			ErrUpgrade, f.opened.Version, err)
	}
	f.opened.Version = f.format.Version
	return nil
}

// migrate fills an empty database from the open, old one.
func (f *File) migrate(to *bbolt.DB) error {
	if err := to.Update(f.format.Create); err != nil {
		return err
	}
	if err := f.View(func(from *bbolt.Tx) error { return f.format.Migrate(f.opened.Version, from, to) }); err != nil {
		return err
	}
	return to.Update(label{Version: f.format.Version}.write)
}
