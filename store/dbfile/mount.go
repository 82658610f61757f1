package dbfile

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

const mountAdvice = "Stop the bot, move the file into a folder of its own, and mount the folder instead"

// CheckMount returns [ErrMounted], with advice, if the database at path is mounted as a single file.
func CheckMount(path string) error {
	if !mountedAlone(path) {
		return nil
	}
	return fmt.Errorf("the database %s %w. %s", path, ErrMounted, mountAdvice)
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
