package dbfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Check reads the whole of the database at path, changes nothing, and fails as [Open]
// would. Where Open would make a new one, the summary is the zero value.
func Check(ctx context.Context, path string, format Format) (Summary, error) {
	fresh, err := isNew(path)
	if err := cmp.Or(err, writable(path)); fresh || err != nil {
		return Summary{}, format.explain(path, err)
	}
	// With no lock file no bot is running. None is made here, since it might then belong to the wrong user.
	if _, err := os.Stat(path + lockSuffix); err == nil {
		held, err := lock(path)
		if err != nil {
			return Summary{}, format.explain(path, err)
		}
		defer held.Close()
	}
	summary, err := format.checkFile(ctx, path, anySize)
	return summary, format.explain(path, err)
}

// writable fails unless the database, if there is one, and the nearest existing folder above it can be written.
func writable(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for folder := filepath.Dir(path); ; folder = filepath.Dir(folder) {
		probe, err := os.CreateTemp(folder, ".probe")
		if err == nil {
			return errors.Join(probe.Close(), os.Remove(probe.Name()))
		}
		if !errors.Is(err, fs.ErrNotExist) || folder == filepath.Dir(folder) {
			return err
		}
	}
}

// CheckBackupFolder says why no backup of the database at path could be written, or nil.
func CheckBackupFolder(path string) error { return writable(backupDraft(path)) }

// CheckBackup reads the whole of a backup, and says whether it can be restored.
func CheckBackup(ctx context.Context, path string, format Format) (Summary, error) {
	summary, err := format.checkFile(ctx, path, anySize)
	if info, err := os.Stat(path); err == nil && summary.Made.IsZero() {
		summary.Made = info.ModTime()
	}
	switch {
	case isDamage(err) || errors.Is(err, ErrNewer):
		err = fmt.Errorf("the backup %s %w", path, err)
	case err != nil:
		err = fmt.Errorf("the backup cannot be read: %w", err)
	}
	return summary, err
}
