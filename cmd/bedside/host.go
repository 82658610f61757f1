package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"bedside/cmd/bedside/monitor"
	"bedside/cmd/bedside/settings"
	"bedside/store"
	"bedside/store/dbfile"
)

func (p program) restore(ctx context.Context, backup string) error {
	s, err := settings.Load()
	if err != nil {
		return err
	}
	path := s.Database(settings.BotDatabase)
	kept, err := dbfile.Restore(ctx, path, backup, store.Format)
	if err != nil {
		return err
	}
	done := fmt.Sprintf("Restored %s from %s.", path, backup)
	if kept != "" {
		done += fmt.Sprintf("\nWhat it replaced is kept as %s. Delete that once you are sure.", kept)
	}
	return p.say(done)
}

func (p program) health(ctx context.Context) error {
	s, err := settings.Load()
	if err != nil {
		return err
	}
	if s.HTTP == "" {
		return errors.New("BEDSIDE_HTTP is not set, so there is nowhere to ask. Set it, to 127.0.0.1:8080 say, and restart the bot")
	}
	if err := monitor.Ask(ctx, s.HTTP); err != nil {
		return err
	}
	return p.say("ok")
}

// version gives the tag or commit that Go stamped on the build.
func version() string {
	build := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		build = info.Main.Version
	}
	return fmt.Sprintf("bedside %s %s/%s, database format %d", build, runtime.GOOS, runtime.GOARCH, store.Format.Version())
}
