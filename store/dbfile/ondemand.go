package dbfile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"strings"

	"go.etcd.io/bbolt"
)

// BackUp makes a checked backup now, and gives its name. That is to, an absolute path with no file yet, or
// for "" that of today's backup, which it replaces.
func (f *File) BackUp(ctx context.Context, to string) (string, error) {
	if to == "" {
		return f.backUpToday(ctx)
	}
	if strings.HasSuffix(to, draftSuffix) {
		return "", fmt.Errorf("a name that ends in %s is for unfinished files. Choose another", draftSuffix)
	}
	if err := vacant(to); err != nil {
		return "", err
	}
	f.chore.Lock()
	defer f.chore.Unlock()
	if err := f.check(ctx); err != nil {
		return "", f.format.explain(f.path, err)
	}
	draft, note := f.noteDraft(to)
	defer os.Remove(note)
	defer os.Remove(draft)
	if err := f.draftBackup(ctx, f.DB, draft); err != nil {
		return "", fmt.Errorf("the backup cannot be written: %w", err)
	}
	if err := vacant(to); err != nil {
		return "", err
	}
	return to, rename(draft, to)
}

func vacant(path string) error {
	_, err := os.Lstat(path)
	switch {
	case err == nil:
		return fmt.Errorf("%s is there already, and is left as it is. Name a new file", path)
	case errors.Is(err, fs.ErrNotExist):
		return nil
	}
	return err
}

// BackUp is [File.BackUp] for a database that is not open. It only reads it, and so upgrades nothing.
func BackUp(ctx context.Context, path, to string, format Format) (string, error) {
	held, err := claim(path)
	if err != nil {
		return "", format.explain(path, err)
	}
	defer held.Close()
	summary, err := format.checkFile(ctx, path, anySize)
	if err != nil {
		return "", format.explain(path, err)
	}
	db, err := openBolt(path, bbolt.Options{ReadOnly: true})
	if err != nil {
		return "", format.explain(path, err)
	}
	defer db.Close()
	f := &File{DB: db, path: path, owner: OwnerOf(path), format: format, version: summary.Version, readOnly: true}
	return f.BackUp(ctx, to)
}

// BackUpLast is for a clean stop. It renews today's backup if anything has changed since the last.
func (f *File) BackUpLast(ctx context.Context, log *slog.Logger) {
	if !f.unsaved.Load() || f.unused() {
		return
	}
	file, err := f.backUpToday(ctx)
	if err != nil {
		log.Error("the backup failed, so the newest lacks the last changes; run bedside backup", "error", err)
		return
	}
	log.Info("backed up", "file", file)
}

// changedSinceBackup goes by the files' times, and says yes when in doubt.
func changedSinceBackup(path string) bool {
	backups, err := Backups(path)
	if err != nil || len(backups) == 0 || backups[0].InFuture() {
		return true
	}
	database, databaseErr := os.Stat(path)
	backup, backupErr := os.Stat(backups[0].Path)
	return databaseErr != nil || backupErr != nil || !database.ModTime().Before(backup.ModTime())
}
