package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"bedside/store"
)

// version gives the tag or commit that Go stamped on the build.
func version() string {
	build := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		build = info.Main.Version
	}
	return fmt.Sprintf("bedside %s %s/%s, database format %d", build, runtime.GOOS, runtime.GOARCH, store.Format.Version)
}
