//go:build !linux

package dbfile

import "go.etcd.io/bbolt"

// ReleasePages has nothing to do where a file's cached pages do not count as the program's memory.
func ReleasePages(*bbolt.Tx) {}
