package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
)

func well(connected bool, store error) vitals {
	return vitals{
		Connected: func() bool { return connected },
		Store:     func() error { return store },
		Backlog:   func() (bot.Backlog, error) { return bot.Backlog{}, nil },
	}
}

// monitor returns the address of a monitor that lasts as long as the test.
func monitor(t *testing.T, v vitals) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- serveHTTP(t.Context(), listener, v.pages()) }()
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	return listener.Addr().String()
}

func TestHealthNeedsGatewayAndStore(t *testing.T) {
	for want, v := range map[string]vitals{
		"<nil>":         well(true, nil),
		"not connected": well(false, nil),
		"no space":      well(true, errors.New("no space")),
	} {
		if got := fmt.Sprint(health(t.Context(), monitor(t, v))); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMetrics(t *testing.T) {
	handle := measured(func(context.Context, command.Request) command.Reply {
		return command.Reply{Path: "rouse", Verdict: command.Refused}
	})
	for _, r := range []command.Request{{}, {}, {Button: "b"}, {Focus: "patient"}} {
		handle(t.Context(), r)
	}
	v := well(false, nil)
	folder := t.TempDir()
	v.Database = filepath.Join(folder, "a.db")
	if err := os.MkdirAll(filepath.Join(folder, "backups", "a.db.3000-01-01.v1.backup"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(filepath.Join(folder, "backups", "a.db.1970-01-02.v1.backup"), 0o700); err != nil {
		t.Fatal(err)
	}

	requireMetrics(t, monitor(t, v),
		`bedside_requests_total{command="rouse",kind="command",outcome="refused"} 2`,
		`bedside_requests_total{command="rouse",kind="button",outcome="refused"} 1`,
		`bedside_request_duration_seconds_count{kind="autocomplete"} 1`,
		`bedside_gateway_connected 0`,
		`bedside_store_healthy 1`,
		`bedside_last_backup_timestamp_seconds 86400`,
	)
}

func TestALateTickAndAStuckOutboxShow(t *testing.T) {
	gm := bottest.OpenOffline(t, filepath.Join(t.TempDir(), "bedside.db")).GM(1)
	gm.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:1 type:bashing")
	gm.Does("/time run span:15m every:1h")
	v := well(true, nil)
	v.Backlog = gm.Bot.Backlog
	address := monitor(t, v)
	requireHealth := func(want string) {
		t.Helper()
		if got := fmt.Sprint(health(t.Context(), address)); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	gm.Jump(62 * time.Minute)
	requireHealth("<nil>")
	gm.Jump(time.Minute)
	requireHealth("a tick is late by 3m0s")
	requireMetrics(t, address, "bedside_tick_late_seconds 180", "bedside_outbox_posts 0")

	gm.Pass(0)
	gm.Jump(15 * time.Minute)
	requireHealth("<nil>")
	gm.Jump(time.Minute)
	requireHealth("the outbox is stuck: 1 waiting, the oldest for 16m0s")
	requireMetrics(t, address, "bedside_tick_late_seconds 0", "bedside_outbox_posts 1", "bedside_outbox_oldest_seconds 960")
}

func requireMetrics(t *testing.T, address string, lines ...string) {
	t.Helper()
	response, err := http.Get("http://" + address + "/metrics")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	for _, line := range lines {
		if !strings.Contains(string(page), line+"\n") {
			t.Errorf("no line %s (%v)", line, err)
		}
	}
}
