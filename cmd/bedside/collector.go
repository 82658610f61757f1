package main

import (
	"os"
	"runtime/debug"
)

// The live heap is so small that Go's garbage collector would run every few hundred commands, yet its default lets heavy
// work double the memory in use. A ballast makes it run less often, and a lower percentage limits the growth.
const (
	gcPercent = 60
	// ballastBytes count as live, but are never touched and so take no memory.
	ballastBytes = 9 << 20
)

var ballast []byte

// tuneCollector sets the ballast and the percentage, unless the host has set GOGC.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && ballast == nil {
		ballast = make([]byte, ballastBytes)
		debug.SetGCPercent(gcPercent)
	}
}
