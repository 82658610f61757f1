//go:build unix

package dbfile

import (
	"io/fs"
	"syscall"
)

func ownerIn(info fs.FileInfo) Owner {
	stat := info.Sys().(*syscall.Stat_t)
	return Owner{int(stat.Uid), int(stat.Gid)}
}
