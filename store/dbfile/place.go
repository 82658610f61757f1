package dbfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// Resolve gives the place where the database at path lies or will be made, with every link followed.
// Its lock, drafts and backups are all named from that, so every way to it leads to the same ones.
//
// [Open], [BackUp] and [Restore] call it themselves. The other functions that take a database's path need its result.
func Resolve(path string) (string, error) {
	place, err := followLinks(path)
	if err != nil {
		return "", fmt.Errorf("the database %s cannot be reached (%w). Check BEDSIDE_DB, and that its disk is mounted", path, err)
	}
	return place, nil
}

// followLinks is [filepath.EvalSymlinks] for a file that may not exist yet.
func followLinks(path string) (string, error) {
	if !exists(path) {
		return path, nil
	}
	place, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return place, err
	}
	target, err := os.Readlink(path)
	if err != nil {
		return "", err
	}
	if !filepath.IsAbs(target) {
		beside, _ := filepath.Split(path)
		target = beside + target // Join would cancel a ".." against a folder that is itself a link.
	}
	// A missing folder is not made, since it more likely lies on a disk that is not mounted.
	folder, name := filepath.Split(target)
	folder, err = filepath.EvalSymlinks(cmp.Or(folder, "."))
	if err != nil {
		return "", fmt.Errorf("it is a link into a folder that is missing: %w", err)
	}
	return followLinks(filepath.Join(folder, name))
}

// CheckMount returns [ErrMounted] if the database at path is mounted as a single file.
func CheckMount(path string) error {
	if !mountedAlone(path) {
		return nil
	}
	return fmt.Errorf("the database %s %w", path, ErrMounted)
}

// mountedAlone reports a file that is a mount of its own, which no rename can replace.
func mountedAlone(path string) bool {
	file := mountOf(path)
	folder := mountOf(filepath.Dir(path))
	return file != "" && folder != "" && file != folder
}

var mountLine = regexp.MustCompile(`mnt_id:\s*\d+`)

// mountOf names the mount that holds a file, or gives "" on any system but Linux. Comparing devices would not do, since a
// bind mount can be on its folder's device.
func mountOf(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	facts, _ := os.ReadFile(fmt.Sprint("/proc/self/fdinfo/", file.Fd()))
	return string(mountLine.Find(facts))
}
