//go:build !linux

package dbfile

// Shed has nothing to do where a file's cached pages do not count as the program's memory.
func (f *File) Shed() {}
