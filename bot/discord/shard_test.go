package discord

import (
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

const hello = `{"op":10,"d":{"heartbeat_interval":41250}}`

// greeting is a gateway that sends these frames and then nothing more.
func greeting(frames ...string) fault { return listening(frames, func(string) {}) }

// listening is a greeting that tells of each frame that it hears.
func listening(frames []string, hear func(frame string)) fault {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer conn.Close()
		for _, frame := range frames {
			err = conn.WriteMessage(websocket.TextMessage, []byte(frame))
		}
		for err == nil {
			var frame []byte
			_, frame, err = conn.ReadMessage()
			hear(string(frame))
		}
	}
}

// awaitLogins waits for the bot to be back, and checks how it came: "identify resume".
func (r *rig) awaitLogins(want string) {
	r.tb.Helper()
	n := len(strings.Fields(want))
	r.eventually(want, func() bool { return len(r.Logins()) >= n && r.gateway.Connected() })
	var got []string
	for _, login := range r.Logins()[:n] {
		got = append(got, map[bool]string{true: "identify", false: "resume"}[login.Session == ""])
	}
	if !slices.Equal(got, strings.Fields(want)) {
		r.tb.Errorf("logins = %v, want %s", got, want)
	}
}

func TestBadOpeningIsTriedAgain(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		gateway fault
		reason  string
	}{
		"op 7 in place of Hello":  {greeting(`{"op":7}`), "asked to reconnect"},
		"op 7 in place of READY":  {greeting(hello, `{"op":7}`), "asked to reconnect"},
		"op 9 in place of READY":  {greeting(hello, `{"op":9,"d":false}`), "no longer valid"},
		"op 11 in place of READY": {greeting(hello, `{"op":11}`), "silent"},
		"op 1 in place of READY":  {greeting(hello, `{"op":1}`), "silent"},
		"no heartbeat interval":   {greeting(`{"op":10,"d":{}}`, `{"op":0,"t":"READY","d":{}}`), "no heartbeat interval"},
		"no Hello":                {greeting(), "silent"},
		"no upgrade":              {func(_ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() }, "silent"},
		"refused upgrade":         {status(503, "try\n\nlater"), "not connected"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, always(answer(secret)))
			r.config.Timing.Patience = time.Second
			r.inject("/gateway/$", c.gateway)
			r.connect().awaitLog(c.reason)
			wantMessages(t, r.Command(seat, "rouse", nil), secret)
		})
	}
}

// The stand-in fails a resume that goes anywhere but resume_gateway_url, and forgets a
// session that is closed with 1000.
func TestLostConnectionIsResumedIfItCanBe(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		lose func(*rig)
		want string
	}{
		"cut":        {func(r *rig) { r.Drop() }, "identify resume"},
		"op 7":       {func(r *rig) { r.Say(`{"op":7}`) }, "identify resume"},
		"op 9 true":  {func(r *rig) { r.Say(`{"op":9,"d":true}`) }, "identify resume"},
		"4000":       {func(r *rig) { r.HangUp(4000) }, "identify resume"},
		"op 9 false": {func(r *rig) { r.Say(`{"op":9,"d":false}`) }, "identify identify"},
		"4007":       {func(r *rig) { r.HangUp(4007) }, "identify identify"},
		"4009":       {func(r *rig) { r.HangUp(4009) }, "identify identify"},
		"resume address gone": {func(r *rig) {
			r.inject("/resume", slices.Repeat([]fault{cut}, 1000)...)
			r.Drop()
		}, "identify identify"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, always(answer(secret))).connect()
			c.lose(r)
			r.awaitLogins(c.want)
			wantMessages(t, r.Command(seat, "rouse", nil), secret)
			if n := len(r.Logins()); n != 2 {
				t.Errorf("%d logins, want 2", n)
			}
		})
	}
}

func TestResumeBringsWhatWasMissedAndNoMore(t *testing.T) {
	r := newRig(t, always(answer(secret))).connect()
	r.Command(seat, "rouse", nil)
	r.inject("/resume", func(w http.ResponseWriter, req *http.Request, usual http.Handler) {
		time.Sleep(200 * time.Millisecond) // The next command is sent meanwhile.
		usual.ServeHTTP(w, req)
	})
	r.Drop()
	wantMessages(t, r.Command(seat, "rouse", nil), secret)
	if seen := r.Logins()[1].Sequence; seen != 2 {
		t.Errorf("resumed from event %d, want 2", seen)
	}
}

// Any backoff would outlast the test.
func TestGoodResumesAreAtOnceUntilTheyLoop(t *testing.T) {
	r := newRig(t, always(answer(secret)))
	r.config.Timing = Timing{Backoff: time.Hour, MaxBackoff: time.Hour, Stable: 100 * time.Hour}
	r.connect()
	losses := []func(){r.Drop, func() { r.Say(`{"op":7}`) }, func() { r.HangUp(4000) }}
	for i := range 10 {
		losses[i%len(losses)]()
		r.awaitLogins("identify" + strings.Repeat(" resume", i+1))
		wantMessages(t, r.Command(seat, "rouse", nil), secret)
	}
	r.Drop()
	r.awaitLog("retry_in=9h59m")
}

func BenchmarkResume(b *testing.B) {
	r := newRig(b, always(answer(secret)))
	r.config.Timing = Timing{Stable: time.Nanosecond}
	r.connect()
	for b.Loop() {
		r.Drop()
		r.Command(seat, "rouse", nil)
	}
}

func TestRateLimitedCloseBacksOff(t *testing.T) {
	r := newRig(t, nil)
	r.config.Timing = Timing{Backoff: time.Hour, MaxBackoff: time.Hour}
	r.connect().HangUp(4008)
	r.awaitLog("retry_in=1h")
}

func TestHeartbeatsAreSentBeforeReady(t *testing.T) {
	t.Parallel()
	for name, frames := range map[string][]string{
		"when due":   {`{"op":10,"d":{"heartbeat_interval":10}}`},
		"when asked": {`{"op":10,"d":{"heartbeat_interval":2000000000}}`, `{"op":1}`, `{"op":1}`, `{"op":1}`},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, nil)
			var beats atomic.Int64
			r.inject("/gateway/$", listening(frames, func(frame string) {
				if frame == `{"op":1,"d":null}` {
					beats.Add(1)
				}
			}))
			r.start()
			r.eventually("three heartbeats", func() bool { return beats.Load() >= 3 })
		})
	}
}

func TestHeartbeatThatIsAskedForNamesTheLatestEvent(t *testing.T) {
	r := newRig(t, nil)
	var answered atomic.Bool
	frames := []string{hello, `{"op":0,"s":1,"t":"READY","d":{}}`, `{"op":0,"s":7,"t":"OTHER","d":{}}`, `{"op":1}`}
	r.inject("/gateway/$", listening(frames, func(frame string) {
		if frame == `{"op":1,"d":7}` {
			answered.Store(true)
		}
	}))
	r.start()
	r.eventually("the heartbeat", answered.Load)
}

func TestDeadLinkIsFoundByItsFirstMissedHeartbeat(t *testing.T) {
	r := newRig(t, nil)
	r.config.Timing.Patience = time.Second
	r.Set(func(c *discordtest.Conditions) { c.Heartbeat = 500 * time.Millisecond })
	r.connect()
	time.Sleep(2 * time.Second) // Longer than one heartbeat and all patience.
	if !r.gateway.Connected() || len(r.Logins()) > 1 {
		t.Fatal("a live link was taken for dead")
	}
	r.Set(func(c *discordtest.Conditions) { c.Deaf = true })
	r.awaitLog("silent")
	r.awaitLogins("identify resume")
}

func TestFatalCloseCodeEndsTheRun(t *testing.T) {
	t.Parallel()
	for code, advice := range map[int]string{4004: "Reset Token", 4010: "shards", 4011: "shards", 4012: "upgrade", 4013: "upgrade", 4014: "upgrade"} {
		t.Run(strconv.Itoa(code), func(t *testing.T) {
			r := newRig(t, nil).connect()
			r.HangUp(code)
			if err := r.wait(); err == nil || !strings.Contains(err.Error(), advice) || len(r.Logins()) != 1 {
				t.Errorf("Run() = %v, after %d logins", err, len(r.Logins()))
			}
		})
	}
}

func TestBackoffStartsOverOnlyAfterAStablePeriod(t *testing.T) {
	t.Parallel()
	for stable, grows := range map[time.Duration]bool{time.Hour: true, time.Nanosecond: false} {
		t.Run(stable.String(), func(t *testing.T) {
			r := newRig(t, nil)
			r.config.Timing.Backoff = 10 * time.Millisecond
			r.config.Timing.Stable = stable
			r.connect().HangUp(4009)
			r.awaitLogins("identify identify")
			r.HangUp(4009)
			r.awaitLogins("identify identify identify")
			second, err := time.ParseDuration(regexp.MustCompile(`retry_in=(\S+)`).FindAllStringSubmatch(r.log.String(), -1)[1][1])
			if err != nil || (second >= 20*time.Millisecond) != grows {
				t.Errorf("second wait = %v, %v", second, err)
			}
		})
	}
}

func TestShardsIdentifyInTurnAndAllServe(t *testing.T) {
	const shards, gap = 3, 100 * time.Millisecond
	r := newRig(t, always(answer(secret)))
	r.config.Timing.Identify = gap
	r.Set(func(c *discordtest.Conditions) { c.Shards = shards })
	logins := r.connect().Logins()
	for i := range shards {
		if i > 0 && logins[i].At.Sub(logins[i-1].At) < gap {
			t.Errorf("identifies came %v apart", logins[i].At.Sub(logins[i-1].At))
		}
		wantMessages(t, r.Command(discordtest.Seat{Server: command.Snowflake(i<<22 + 1)}, "rouse", nil), secret)
	}
}

func TestCrashLoopCannotUseUpTheIdentifies(t *testing.T) {
	r := newRig(t, nil)
	r.Set(func(c *discordtest.Conditions) { c.IdentifiesLeft = PlentyOfIdentifies })
	r.connect().stop()
	r.start()
	r.awaitLog("identifies_left=199 wait=7m14")
	r.stop()

	r.Set(func(c *discordtest.Conditions) { c.IdentifiesLeft = 0 })
	r.start()
	r.awaitLog("identifies_left=0 wait=24h")
	r.stop()
	if n := len(r.Logins()); n != 1 {
		t.Errorf("%d identifies, want 1", n)
	}

	r.Set(func(c *discordtest.Conditions) { c.IdentifiesLeft, c.ResetAfter = 10, time.Second })
	r.connect()
}
