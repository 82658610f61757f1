package dbfile

import (
	"context"
	"errors"
	"fmt"
	"os"

	"go.etcd.io/bbolt"
)

// upgrade replaces an old database with a migrated copy. The old file is only read, and one
// rename replaces it, so a kill at any point leaves the old database or the new one.
func (f *File) upgrade() error {
	if mountedAlone(f.path) {
		return ErrMounted
	}
	ctx := context.Background()
	if _, err := f.format.checkFile(ctx, f.path, anySize); err != nil {
		return err
	}
	draft := f.path + draftSuffix
	err := f.draftUpgrade(ctx, draft)
	if err == nil {
		err = f.swapIn(draft)
	}
	if err != nil {
		os.Remove(draft)
		os.Remove(backupDraft(f.path))
		return fmt.Errorf("%w from format %d (%w)", ErrUpgrade, f.opened.Version, err)
	}
	if err := syncFolderOf(f.path); err != nil {
		return err
	}
	upgraded, err := f.format.checkFile(ctx, f.path, checkedAtOpen)
	upgraded.whole = true // All of it was checked while it was a draft.
	upgraded.Torn = f.opened.Torn
	f.opened = upgraded
	return err
}

// draftUpgrade drafts the backup and the migrated copy. It leaves no file open, since
// Windows cannot rename one that is.
func (f *File) draftUpgrade(ctx context.Context, draft string) (err error) {
	old, err := openBolt(f.path, bbolt.Options{ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, old.Close()) }()
	if err := f.draftInFolder(ctx, old); err != nil {
		return fmt.Errorf("it could not be backed up first: %w", err)
	}
	err = f.format.draft(ctx, draft, f.owner, func(draft string) error {
		return old.View(func(from *bbolt.Tx) error { return f.format.migrate(f.opened.Version, from, draft) })
	})
	if isDamage(err) {
		return fmt.Errorf("its new copy %w", err)
	}
	return err
}

// migrate fills a draft from an old database. It syncs only at the end, since nothing reads an unfinished draft.
func (f Format) migrate(version int, from *bbolt.Tx, draft string) (err error) {
	to, err := openBolt(draft, bbolt.Options{NoSync: true, InitialMmapSize: headroom()})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, to.Close()) }()
	if err := to.Update(f.Create); err != nil {
		return err
	}
	if err := f.Migrate(version, from, to); err != nil {
		return err
	}
	if err := to.Update(f.writeLabel); err != nil {
		return err
	}
	return to.Sync()
}

// swapIn gives the backup its real name, and then replaces the database with the draft. The backup is named this late so
// that an upgrade which fails at every start does not fill the disk with backups.
func (f *File) swapIn(draft string) error {
	backup, err := nextUpgradeBackup(f.path, f.opened.Version)
	if err != nil {
		return err
	}
	err = rename(backupDraft(f.path), backup)
	if err == nil {
		err = os.Rename(draft, f.path)
	}
	if err != nil {
		os.Remove(backup)
	}
	return err
}
