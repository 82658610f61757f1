package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes makes the screen obey ANSI escapes, which a Windows console does only when asked.
func enableEscapes(screen *os.File) error {
	handle := windows.Handle(screen.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(handle, &mode); err != nil {
		return err
	}
	return windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
}
