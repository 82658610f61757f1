package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"bedside/bot"
	"bedside/bot/command"
	"bedside/store/dbfile"
)

const (
	// patience bounds the reading of a request, and the wait for a report of health.
	patience = 5 * time.Second
	// Past these, a tick is late and the outbox is stuck.
	lateTick  = 2 * time.Minute
	stuckPost = 15 * time.Minute
)

// vitals are the signs of health, each read when it is asked for.
type vitals struct {
	Connected func() bool
	// Store returns the last commit's failure, or nil.
	Store   func() error
	Backlog func() (bot.Backlog, error)
	// Database is the path whose backups are watched.
	Database string
}

// pages serves /healthz and Prometheus's /metrics.
func (v vitals) pages() http.Handler {
	metrics.ExposeMetadata(true)
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", textPage(func(*http.Request) (string, error) { return "ok", v.fault() }))
	mux.HandleFunc("GET /metrics", v.writeMetrics)
	return mux
}

// fault says what is wrong with the running bot, or nil.
func (v vitals) fault() error {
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

// health asks the bot that serves on address whether it is well.
func health(ctx context.Context, address string) (string, error) {
	if address == "" {
		return "", errors.New("BEDSIDE_HTTP is not set, so there is nowhere to ask. Set it, to 127.0.0.1:8080 say, and restart the bot")
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return fetch(ctx, "tcp", address, "healthz")
}

var secondsBuckets = []float64{.001, .005, .025, .1, .5, 1, 2, 3}

// measured returns handle, counted and timed. The labels take nothing that a user typed. It uses VictoriaMetrics' small client
// for Prometheus, since the official one would add over a MiB to the bot's memory, served or not.
func measured(handle command.Handler) command.Handler {
	return func(ctx context.Context, r command.Request) command.Reply {
		start := time.Now()
		reply := handle(ctx, r)
		kind := "command"
		if r.Button != "" {
			kind = "button"
		} else if r.Focus != "" {
			kind = "autocomplete"
		}
		metrics.GetOrCreatePrometheusHistogramExt(`bedside_request_duration_seconds{kind="`+kind+`"}`, secondsBuckets).UpdateDuration(start)
		metrics.GetOrCreateCounter(`bedside_requests_total{command="` + reply.Path + `",kind="` + kind + `",outcome="` + string(reply.Verdict) + `"}`).Inc()
		return reply
	}
}

// writeMetrics answers in Prometheus's text format.
func (v vitals) writeMetrics(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	metrics.WritePrometheus(w, true)
	gauge := func(name string, value float64) { metrics.WriteGaugeFloat64(w, name, value) }
	flag := map[bool]float64{true: 1}
	gauge("bedside_gateway_connected", flag[v.Connected()])
	gauge("bedside_store_healthy", flag[v.Store() == nil])
	var lastBackup int64
	if backups, _ := dbfile.Backups(v.Database); len(backups) > 0 && !backups[0].InFuture() {
		lastBackup = backups[0].Day.Unix()
	}
	gauge("bedside_last_backup_timestamp_seconds", float64(lastBackup))
	if backlog, err := v.Backlog(); err == nil {
		gauge("bedside_tick_late_seconds", backlog.TickLate.Seconds())
		gauge("bedside_outbox_posts", float64(backlog.Posts))
		gauge("bedside_outbox_oldest_seconds", backlog.PostWaited.Seconds())
	}
}
