//go:build !unix

package dbfile

import "io/fs"

// ownerIn gives nobody, since on Windows a new file takes its folder's permissions.
func ownerIn(fs.FileInfo) Owner { return Owner{} }
