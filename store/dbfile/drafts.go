package dbfile

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const (
	draftSuffix = ".partial"
	// A note is a small file beside the database that holds the path of a backup's draft elsewhere. The note and the draft
	// have the same random tag in their names.
	noteInfix = ".draft-"
	tagLength = 8
)

// draft calls write to make a database under a temporary name, and keeps it only if it is
// sound. The caller then renames it, so a crash never leaves half a file under a real name.
func (f Format) draft(ctx context.Context, path string, owner Owner, write func(path string) error) error {
	err := startDraft(path, owner)
	if err == nil {
		err = write(path)
	}
	if err == nil {
		_, err = f.checkFile(ctx, path, anySize)
	}
	if err != nil {
		os.Remove(path)
	}
	return err
}

// startDraft leaves an empty file at path.
func startDraft(path string, owner Owner) error {
	if err := removeIfThere(path); err != nil {
		return err
	}
	return owner.makeFile(path)
}

// noteDraft picks a path for a backup's draft, and writes it in a note so that the draft can be found after a kill.
func (f *File) noteDraft(to string) (draft, note string) {
	tag := rand.Text()[:tagLength]
	draft = to + "." + tag + draftSuffix
	note = f.path + noteInfix + tag
	// A full or failing disk must not prevent a backup to another.
	if f.owner.makeFile(note) == nil && fillSynced(note, strings.NewReader(draft)) == nil {
		_ = syncFolderOf(note)
	}
	return draft, note
}

// notedDrafts gives the draft that each note of the database at path names, or "" for an empty note.
func notedDrafts(path string) map[string]string {
	drafts := map[string]string{}
	entries, _ := os.ReadDir(filepath.Dir(path)) // A folder that cannot be read has none to offer.
	for _, entry := range entries {
		tag, isNote := strings.CutPrefix(entry.Name(), filepath.Base(path)+noteInfix)
		if !isNote || len(tag) != tagLength {
			continue
		}
		note := path + noteInfix + tag
		draft, err := os.ReadFile(note)
		switch {
		case strings.HasSuffix(string(draft), "."+tag+draftSuffix):
			drafts[note] = string(draft)
		case err == nil && len(draft) == 0:
			drafts[note] = ""
		}
	}
	return drafts
}

// clearDrafts removes drafts left by a kill, which would keep deleted data for ever. The caller holds the lock.
func clearDrafts(path string) {
	// A failure to remove these two is reported when the next draft is made in their place.
	os.Remove(path + draftSuffix)
	os.Remove(backupDraft(path))
	for note, draft := range notedDrafts(path) {
		// The note stays while the draft's folder is out of reach, as on a disk that is unplugged.
		_, err := os.Stat(filepath.Dir(draft))
		if err == nil && removeIfThere(draft) == nil {
			os.Remove(note)
		}
	}
}

// UnfinishedBackups lists the drafts of named backups of the database at path, whether under way or left by a kill.
func UnfinishedBackups(path string) (drafts []string) {
	for _, draft := range notedDrafts(path) {
		if _, err := os.Lstat(draft); !errors.Is(err, fs.ErrNotExist) {
			drafts = append(drafts, draft)
		}
	}
	return drafts
}
