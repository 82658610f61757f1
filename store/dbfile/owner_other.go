//go:build !unix

package dbfile

// ownerOf gives nobody, since on Windows a new file takes its folder's permissions.
func ownerOf(string) (user, group int) { return 0, 0 }
