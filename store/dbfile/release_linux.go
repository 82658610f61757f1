package dbfile

import (
	"go.etcd.io/bbolt"
	"golang.org/x/sys/unix"
)

// ReleasePages gives up the pages of a transaction's file that have been read. Linux would count them as the
// program's memory for ever, and keeps them in its own cache anyway.
func ReleasePages(tx *bbolt.Tx) {
	// The transaction keeps the map from moving. This is only advice, so a failure does not matter.
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, tx.DB().Info().Data, uintptr(tx.Size()), unix.MADV_DONTNEED)
}
