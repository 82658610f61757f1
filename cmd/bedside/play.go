package main

import (
	"context"
	"errors"
	"log/slog"

	"golang.org/x/sync/errgroup"

	"bedside/bot"
	"bedside/bot/console"
	"bedside/cmd/bedside/settings"
	"bedside/store"
	"bedside/store/migrate"
)

// play runs the bot in the terminal. It makes no backups, so that deleting its database is all it takes to start afresh.
func (p program) play(ctx context.Context) (err error) {
	s, err := settings.Load()
	if err != nil {
		return err
	}
	records, err := store.Open(s.Database(settings.PlayDatabase), migrate.Upgrade)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, records.Close()) }()

	log := slog.New(slog.NewTextHandler(p.log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error { return records.File().FinishCheck(ctx) })
	parts.Go(func() error {
		defer leave()
		table := bot.New(records, log, bot.WithGame(s.Game))
		return console.Run(ctx, console.Config{
			Commands:   table.Specs(),
			Handle:     table.Handle,
			Background: table.Run,
			In:         p.in,
			Out:        p.out,
			Folder:     ".",
		})
	})
	return parts.Wait()
}
