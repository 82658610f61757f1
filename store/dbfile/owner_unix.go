//go:build unix

package dbfile

import "syscall"

// ownerOf gives a file's owner, or root if it cannot be told.
func ownerOf(path string) (user, group int) {
	var stat syscall.Stat_t
	_ = syscall.Stat(path, &stat)
	return int(stat.Uid), int(stat.Gid)
}
