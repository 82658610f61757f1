package main

import (
	"os"
	"runtime/debug"
)

// The live heap is so small that Go's collector would run every few hundred commands, and yet it would let
// heavy work double the memory in use. So it is given a fixed allowance, and a smaller share on top.
const (
	gcPercent = 60
	// ballastBytes count as live, but are never touched and so take no memory.
	ballastBytes = 9 << 20
)

var ballast []byte

// tuneCollector leaves a host's own setting alone.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && ballast == nil {
		ballast = make([]byte, ballastBytes)
		debug.SetGCPercent(gcPercent)
	}
}
