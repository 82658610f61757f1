package monitor

import (
	"context"
	"net/http"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"bedside/bot/command"
	"bedside/store/dbfile"
)

// A Meter counts and times requests. It uses VictoriaMetrics' small client for Prometheus,
// since the official one would add over a MiB to the bot's memory, served or not.
type Meter struct{ set *metrics.Set }

// NewMeter returns a meter at zero.
func NewMeter() *Meter { return &Meter{metrics.NewSet()} }

var secondsBuckets = []float64{.001, .005, .025, .1, .5, 1, 2, 3}

// Wrap returns handle, measured. The labels take nothing that a user typed.
func (m *Meter) Wrap(handle command.Handler) command.Handler {
	return func(ctx context.Context, r command.Request) command.Reply {
		start := time.Now()
		reply := handle(ctx, r)
		m.set.GetOrCreatePrometheusHistogramExt(`bedside_request_duration_seconds{kind="`+kind(r)+`"}`, secondsBuckets).UpdateDuration(start)
		m.set.GetOrCreateCounter(`bedside_requests_total{command="` + reply.Path + `",kind="` + kind(r) + `",outcome="` + string(reply.Verdict) + `"}`).Inc()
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

// page writes the metrics in Prometheus's text format.
func (m *Meter) page(v Vitals) http.HandlerFunc {
	metrics.ExposeMetadata(true)
	flag := map[bool]uint64{true: 1}
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		m.set.WritePrometheus(w)
		metrics.WriteGaugeUint64(w, "bedside_gateway_connected", flag[v.Connected()])
		metrics.WriteGaugeUint64(w, "bedside_store_healthy", flag[v.Store() == nil])
		metrics.WriteGaugeUint64(w, "bedside_last_backup_timestamp_seconds", v.lastBackup())
		if backlog, err := v.Backlog(); err == nil {
			metrics.WriteGaugeFloat64(w, "bedside_tick_late_seconds", backlog.TickLate.Seconds())
			metrics.WriteGaugeUint64(w, "bedside_outbox_posts", uint64(backlog.Posts))
			metrics.WriteGaugeFloat64(w, "bedside_outbox_oldest_seconds", backlog.PostWaited.Seconds())
		}
		metrics.WriteProcessMetrics(w)
	}
}

// lastBackup is the start of the newest backup's day, or 0.
func (v Vitals) lastBackup() uint64 {
	backups, err := dbfile.Backups(v.Database)
	if err != nil || len(backups) == 0 || backups[0].InFuture() {
		return 0
	}
	return uint64(backups[0].Day.Unix())
}
