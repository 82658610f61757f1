package main

import (
	"context"
	"fmt"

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
