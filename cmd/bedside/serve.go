package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"

	"golang.org/x/sync/errgroup"

	"bedside/bot"
	"bedside/bot/gateway"
	"bedside/cmd/bedside/monitor"
	"bedside/cmd/bedside/settings"
	"bedside/store"
)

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
	path := s.Database(settings.BotDatabase)
	records, err := store.Open(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, records.Close()) }()

	tuneCollector()
	log := slog.New(slog.NewTextHandler(p.log, nil))
	table := bot.New(records, log)
	meter := monitor.NewMeter()
	discord, err := gateway.New(gateway.Config{
		Token:    token,
		APIURL:   s.APIURL,
		Commands: bot.Specs(),
		Handle:   meter.Wrap(table.Handle),
		Log:      log,
	})
	if err != nil {
		return err
	}

	log.Info("starting", "version", version(), "database", path)
	parts, ctx := errgroup.WithContext(ctx)
	if s.HTTP != "" {
		listener, err := net.Listen("tcp", s.HTTP)
		if err != nil {
			return fmt.Errorf("BEDSIDE_HTTP cannot be served (%w). Choose another address", err)
		}
		log.Info("serving health and metrics", "address", listener.Addr())
		vitals := monitor.Vitals{Connected: discord.Connected, Store: records.Health, Backlog: table.Backlog, Database: path}
		parts.Go(func() error { return monitor.Serve(ctx, listener, vitals, meter) })
	}
	parts.Go(func() error { return records.File().Maintain(ctx, log) })
	parts.Go(func() error { return discord.Run(ctx) })
	parts.Go(func() error {
		table.Run(ctx, discord.Poster())
		return nil
	})
	defer log.Info("stopped")
	return parts.Wait()
}
