//go:build !linux

package dbfile

import "go.etcd.io/bbolt"

// Shed has nothing to do where a file's cached pages do not count as the program's memory.
func Shed(*bbolt.Tx) {}
