//go:build !windows

package console

import "os"

// enableEscapes has nothing to do: these systems' terminals always obey ANSI escapes.
func enableEscapes(*os.File) error { return nil }
