package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"golang.org/x/sync/errgroup"

	"bedside/bot"
	"bedside/bot/discord"
	"bedside/cmd/bedside/control"
	"bedside/cmd/bedside/monitor"
	"bedside/cmd/bedside/settings"
	"bedside/store"
	"bedside/store/migrate"
)

// stopLimit is how long the final backup may run after the signal to stop. Docker kills at 10 seconds.
const stopLimit = 9 * time.Second

// serve runs the bot until ctx ends or one of its parts cannot go on.
func (p program) serve(ctx context.Context) (err error) {
	s, err := settings.Load()
	if err != nil {
		return err
	}
	token, err := s.Token()
	if err != nil {
		return err
	}
	records, err := store.Open(s.Database(settings.BotDatabase), migrate.Upgrade)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, records.Close()) }()

	path := records.File().Path()
	tuneCollector()
	log := slog.New(slog.NewTextHandler(p.log, nil))
	table := bot.New(records, log, bot.WithGame(s.Game))
	meter := monitor.NewMeter()
	gateway, err := discord.New(discord.Config{
		Token:    token,
		APIURL:   s.APIURL,
		Commands: table.Specs(),
		Handle:   meter.Wrap(table.Handle),
		Log:      log,
	})
	if err != nil {
		return err
	}

	log.Info("starting", "version", version(), "database", path)
	stopping, giveUp := discord.WithGrace(ctx, stopLimit)
	defer giveUp()
	parts, ctx := errgroup.WithContext(ctx)
	if s.HTTP != "" {
		listener, err := net.Listen("tcp", s.HTTP)
		if err != nil {
			return fmt.Errorf("BEDSIDE_HTTP cannot be served (%w). Choose another address", err)
		}
		log.Info("serving health and metrics", "address", listener.Addr())
		vitals := monitor.Vitals{Connected: gateway.Connected, Store: records.Health, Backlog: table.Backlog, Database: path}
		parts.Go(func() error { return monitor.Serve(ctx, listener, vitals, meter) })
	}
	awaitRequests := control.Listen(ctx, path, records, log)
	parts.Go(func() error { return records.File().Maintain(ctx, log) })
	parts.Go(func() error { return gateway.Run(ctx) })
	parts.Go(func() error {
		table.Run(ctx, gateway.Poster())
		return nil
	})
	defer log.Info("stopped")
	err = parts.Wait()
	awaitRequests()
	if err == nil {
		records.File().BackUpLast(stopping, log)
	}
	return err
}
