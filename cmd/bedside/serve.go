package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"bedside/bot"
	"bedside/bot/console"
	"bedside/bot/discord"
	"bedside/cmd/bedside/settings"
	"bedside/store"
	"bedside/store/migrate"
)

// stopLimit is how long the final backup may run after the signal to stop. Docker kills at 10 seconds.
const stopLimit = 9 * time.Second

// serve runs the bot until ctx ends or one of its parts cannot go on.
func serve(ctx context.Context, s settings.Settings) (err error) {
	token, err := s.Token()
	if err != nil {
		return err
	}
	records, err := store.Open(s.Database, migrate.Upgrade)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, records.Close()) }()

	path := records.File().Path()
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	table := bot.New(records, log, bot.WithGame(s.Game))
	gateway, err := discord.New(discord.Config{
		Token:         token,
		APIURL:        s.APIURL,
		Commands:      table.Specs(),
		Handle:        measured(table.Handle),
		TransfersFile: table.TransfersFile,
		Log:           log,
	})
	if err != nil {
		return err
	}

	log.Info("starting", "version", version(), "database", path)
	stopping, giveUp := discord.WithGrace(ctx, stopLimit)
	defer giveUp()
	parts, ctx := errgroup.WithContext(ctx)
	signs := vitals{Connected: gateway.Connected, Store: records.Health, Backlog: table.Backlog, Database: path}
	if s.HTTP != "" {
		listener, err := net.Listen("tcp", s.HTTP)
		if err != nil {
			return fmt.Errorf("BEDSIDE_HTTP cannot be served (%w). Choose another address", err)
		}
		log.Info("serving health and metrics", "address", listener.Addr())
		parts.Go(func() error { return serveHTTP(ctx, listener, signs.pages()) })
	}
	requests := textPage(func(r *http.Request) (string, error) {
		action := strings.TrimPrefix(r.URL.Path, "/")
		if action == reportTroubles {
			return "", errors.Join(records.File().Troubles(), signs.fault())
		}
		return carryOut(ctx, s, records, action, r.FormValue("operand"))
	})
	parts.Go(func() error {
		if err := serveSocket(ctx, path, requests); err != nil {
			log.Warn("bedside backup, servers and forget will work only while the bot is stopped", "error", err)
		}
		return nil
	})
	parts.Go(func() error { return records.File().Maintain(ctx, log) })
	parts.Go(func() error { return gateway.Run(ctx) })
	parts.Go(func() error {
		table.Run(ctx, gateway.Poster())
		return nil
	})
	defer log.Info("stopped")
	err = parts.Wait()
	if err != nil {
		return err
	}
	if err := records.File().BackUpIfUsed(stopping, log); err != nil {
		log.Error("the backup failed, so the newest may lack the last changes; run bedside backup", "error", err)
	}
	return nil
}

// play runs the bot in the terminal. It makes no backups, so that deleting its database is all it takes to start afresh.
func play(ctx context.Context, s settings.Settings) (err error) {
	records, err := store.Open(s.PlayDatabase, migrate.Upgrade)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, records.Close()) }()

	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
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
			In:         os.Stdin,
			Out:        os.Stdout,
			Folder:     ".",
		})
	})
	return parts.Wait()
}
