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

// BackUp makes a checked backup now, and returns its path. to is an absolute path with no file yet. If to is "", today's
// backup is replaced.
func (f *File) BackUp(ctx context.Context, to string) (string, error) {
	if to == "" {
		return f.backUpToday(ctx)
	}
	if strings.HasSuffix(to, draftSuffix) {
		return "", fmt.Errorf("a name that ends in %s is for unfinished files. Choose another", draftSuffix)
	}
	if err := requireFreeName(to); err != nil {
		return "", err
	}
	f.copying.Lock()
	defer f.copying.Unlock()
	if err := f.check(ctx); err != nil {
		return "", f.format.explain(f.path, err)
	}
	draft, note := f.noteDraft(to)
	defer os.Remove(note)
	defer os.Remove(draft)
	if err := f.draftBackup(ctx, f.DB, draft); err != nil {
		return "", fmt.Errorf("the backup cannot be written: %w", err)
	}
	if err := requireFreeName(to); err != nil {
		return "", err
	}
	return to, rename(draft, to)
}

func requireFreeName(path string) error {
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

// BackUpLast renews today's backup at a clean stop, if anything has changed since the last backup.
func (f *File) BackUpLast(ctx context.Context, log *slog.Logger) {
	if !f.needsBackup.Load() || f.unused() {
		return
	}
	file, err := f.backUpToday(ctx)
	if err != nil {
		log.Error("the backup failed, so the newest lacks the last changes; run bedside backup", "error", err)
		return
	}
	log.Info("backed up", "file", file)
}

// changedSinceBackup compares the modification times of the database and its newest backup. In doubt it reports true.
func changedSinceBackup(path string) bool {
	backups, err := Backups(path)
	if err != nil || len(backups) == 0 || backups[0].InFuture() {
		return true
	}
	database, databaseErr := os.Stat(path)
	backup, backupErr := os.Stat(backups[0].Path)
	return databaseErr != nil || backupErr != nil || !database.ModTime().Before(backup.ModTime())
}
