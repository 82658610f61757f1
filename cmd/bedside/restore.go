package main

import (
	"context"
	"fmt"
	"time"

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
	restored, err := dbfile.Restore(ctx, path, backup, store.Format)
	if err != nil {
		return err
	}
	done := fmt.Sprintf("Restored %s from %s.\n%s", path, backup, age(restored.Made, time.Now()))
	if restored.Kept != "" {
		done += fmt.Sprintf("\nWhat it replaced is kept as %s. Delete that once you are sure.", restored.Kept)
	}
	return p.say(done)
}

// age says how old a backup is, so that nobody takes an old backup for the latest state.
func age(made, now time.Time) string {
	const day = 24 * time.Hour
	when := made.UTC().Format("2006-01-02 15:04 UTC")
	var old string
	switch span := now.Sub(made); {
	case span < -time.Minute:
		return "The backup is dated " + when + ", which is in the future, so its age is unknown."
	case span < 2*time.Minute:
		old = "a minute or so"
	case span < 2*time.Hour:
		old = fmt.Sprintf("%d minutes", span/time.Minute)
	case span < 2*day:
		old = fmt.Sprintf("%d hours", span/time.Hour)
	default:
		old = fmt.Sprintf("%d days", span/day)
	}
	return fmt.Sprintf("The backup is %s old, from %s. Nothing played since then is in it.", old, when)
}
