package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes makes the screen obey ANSI escapes, which a Windows console does only when asked.
func enableEscapes(screen *os.File) (restore func() error, err error) {
	handle := windows.Handle(screen.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(handle, &mode); err != nil {
		return nil, err
	}
	restore = func() error { return windows.SetConsoleMode(handle, mode) }
	return restore, windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
}
