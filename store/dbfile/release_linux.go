package dbfile

import (
	"go.etcd.io/bbolt"
	"golang.org/x/sys/unix"
)

// ReleasePages unmaps the pages that have been read from a transaction's file. Linux would count them as the program's
// memory for ever. They stay in the system's cache, so reading them again is cheap.
func ReleasePages(tx *bbolt.Tx) {
	// The transaction keeps the map from moving. This is only advice, so a failure does not matter.
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, tx.DB().Info().Data, uintptr(tx.Size()), unix.MADV_DONTNEED)
}
