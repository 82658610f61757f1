package monitor

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"bedside/bot/command"
	"bedside/store/dbfile"
)

// A Meter counts and times requests.
type Meter struct {
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
}

// NewMeter returns a meter at zero.
func NewMeter() *Meter {
	return &Meter{
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "bedside_requests_total",
			Help: "Requests handled.",
		}, []string{"kind", "command", "outcome"}),
		seconds: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "bedside_request_duration_seconds",
			Help:    "Time from a request to its reply, with the commit and without the delivery.",
			Buckets: []float64{.001, .005, .025, .1, .5, 1, 2, 3},
		}, []string{"kind"}),
	}
}

// Wrap returns handle, measured. The labels take nothing that a user typed.
func (m *Meter) Wrap(handle command.Handler) command.Handler {
	return func(ctx context.Context, r command.Request) command.Reply {
		start := time.Now()
		reply := handle(ctx, r)
		m.seconds.WithLabelValues(kind(r)).Observe(time.Since(start).Seconds())
		m.requests.WithLabelValues(kind(r), reply.Path, string(reply.Outcome)).Inc()
		return reply
	}
}

func kind(r command.Request) string {
	switch {
	case r.Button != "":
		return "button"
	case r.Focus != "":
		return "autocomplete"
	}
	return "command"
}

func registry(v Vitals, m *Meter) *prometheus.Registry {
	r := prometheus.NewRegistry()
	r.MustRegister(
		m.requests,
		m.seconds,
		flag("bedside_gateway_connected", "1 while every shard is connected.", v.Connected),
		flag("bedside_store_healthy", "1 unless the last commit failed.", func() bool { return v.Store() == nil }),
		gauge("bedside_last_backup_timestamp_seconds", "Start of the UTC day of the newest backup, or 0.", v.lastBackup),
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	return r
}

func (v Vitals) lastBackup() float64 {
	backups, err := dbfile.Backups(v.Database)
	if err != nil || len(backups) == 0 {
		return 0
	}
	return float64(backups[0].Day.Unix())
}

func gauge(name, help string, read func() float64) prometheus.Collector {
	return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
}

func flag(name, help string, read func() bool) prometheus.Collector {
	return gauge(name, help, func() float64 {
		if read() {
			return 1
		}
		return 0
	})
}
