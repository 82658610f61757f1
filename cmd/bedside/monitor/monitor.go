// Package monitor serves /healthz and Prometheus's /metrics.
package monitor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"bedside/bot"
)

// patience bounds a request, at either end.
const patience = 5 * time.Second

// Vitals are the signs of health, each read when it is asked for.
type Vitals struct {
	Connected func() bool
	// Store returns the last commit's failure, or nil.
	Store   func() error
	Backlog func() (bot.Backlog, error)
	// Database is the path whose backups are watched.
	Database string
}

func (v Vitals) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	if err := v.fault(); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// Past these, a tick is late and the outbox is stuck.
const (
	lateTick  = 2 * time.Minute
	stuckPost = 15 * time.Minute
)

func (v Vitals) fault() error {
	if err := v.Store(); err != nil {
		return fmt.Errorf("the last write to the database failed: %w", err)
	}
	backlog, err := v.Backlog()
	switch {
	case !v.Connected():
		return errors.New("not connected to Discord")
	case backlog.TickLate > lateTick:
		return fmt.Errorf(`a tick is late by %v; look for "a tick failed" in the log`, backlog.TickLate.Round(time.Second))
	case backlog.PostWaited > stuckPost:
		return fmt.Errorf(`the outbox is stuck: %d waiting, the oldest for %v; look for "a post" in the log`, backlog.Posts, backlog.PostWaited.Round(time.Second))
	}
	return err
}

// Serve answers on listener until ctx ends.
func Serve(ctx context.Context, listener net.Listener, vitals Vitals, meter *Meter) error {
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", vitals)
	mux.Handle("GET /metrics", meter.page(vitals))
	server := &http.Server{Handler: mux, ReadTimeout: patience, WriteTimeout: patience}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Ask returns nil if the bot that serves on address is healthy, and else what is wrong.
func Ask(ctx context.Context, address string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+"/healthz", nil)
	if err != nil {
		return err
	}
	// A transport of its own, as the default one would go through HTTP_PROXY.
	client := http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("no bot answers at BEDSIDE_HTTP: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return nil
	}
	reason, err := io.ReadAll(io.LimitReader(response.Body, 1<<10))
	return errors.Join(fmt.Errorf("the bot is unwell: %s", strings.TrimSpace(string(reason))), err)
}
