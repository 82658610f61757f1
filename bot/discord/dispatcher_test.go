package discord

import (
	"context"
	"runtime"
	"strings"
	"testing"
	"time"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

func TestInteractionDeliveredTwiceInFlightRunsOnce(t *testing.T) {
	handle, release := held(answer(secret))
	r := newRig(t, handle).connect()
	first := r.Start(seat, "rouse", nil)
	r.Redeliver()
	second := r.Start(seat, "rouse", nil)
	r.eventually("both are handled", func() bool { return r.handled.Load() >= 2 })
	close(release)
	r.Await(first, 1)
	r.Await(second, 1)
	r.stop()
	if n := r.handled.Load(); n != 2 {
		t.Errorf("two interactions ran %d times", n)
	}
}

func TestARefusedInteractionIsNotRunAgain(t *testing.T) {
	r := newRig(t, always(command.Reply{Verdict: command.Refused, Messages: []command.Message{secret}})).connect()
	const rounds = 20
	for range rounds {
		r.Command(seat, "rouse", nil)
		time.Sleep(2 * time.Millisecond) // usually enough for its exchange to be over
		r.Redeliver()
	}
	r.Command(seat, "rouse", nil)
	r.stop()
	if n := r.handled.Load(); n != rounds+1 {
		t.Errorf("%d interactions ran %d times", rounds+1, n)
	}
}

// crowded is a bot that holds each command whose patient is "slow", until it is released.
func crowded(t *testing.T) (r *rig, release chan struct{}) {
	slow, release := held(command.Reply{Verdict: command.Repeated})
	r = newRig(t, func(ctx context.Context, request command.Request) command.Reply {
		if request.Args["patient"] == "slow" {
			return slow(ctx, request)
		}
		return answer(sample)
	})
	r.config.Timing.Defer = time.Minute
	return r, release
}

// fill starts some slow commands in one server.
func (r *rig) fill(server command.Snowflake, n int) {
	want := r.handled.Load() + int64(n)
	for range n {
		r.Start(seatIn(server), "rouse", command.Args{"patient": "slow"})
	}
	r.eventually("they are all under way", func() bool { return r.handled.Load() == want })
}

func seatIn(server command.Snowflake) discordtest.Seat {
	other := seat
	other.Server = server
	return other
}

func (r *rig) isBusyFor(server command.Snowflake) bool {
	handled := r.handled.Load()
	got := r.Command(seatIn(server), "rouse", nil).Messages[0]
	return got.Private && strings.Contains(got.Content, "busy, and nothing was changed") && r.handled.Load() == handled
}

func TestOneServerCannotTakeAllTheRoom(t *testing.T) {
	r, release := crowded(t)
	r.connect()
	r.fill(1, 384)
	if !r.isBusyFor(1) || r.isBusyFor(2) {
		t.Error("it should be busy for the server that filled it, and for that one alone")
	}
	close(release)
	r.eventually("there is room again", func() bool { return !r.isBusyFor(1) })
}

func TestWorkPastTheBoundIsTurnedAway(t *testing.T) {
	r, release := crowded(t)
	r.connect()
	for server := range command.Snowflake(128) {
		r.fill(1+server, 4)
	}
	if !r.isBusyFor(999) {
		t.Error("it took on more than 512")
	}
	close(release)
	r.eventually("there is room again", func() bool { return !r.isBusyFor(999) })
}

func TestAServerHasTwoFileTransfersAtOnce(t *testing.T) {
	r, release := crowded(t)
	defer close(release)
	r.config.TransfersFile = func(*command.Request) bool { return true }
	r.connect()
	for range 5 {
		if r.isBusyFor(1) {
			t.Fatal("those that were answered still counted")
		}
	}
	r.fill(1, 2)
	if !r.isBusyFor(1) || r.isBusyFor(2) {
		t.Error("it should be busy for the server with two under way, and for that one alone")
	}
}

func TestOddEventsDoNoHarm(t *testing.T) {
	r := newRig(t, always(answer(secret))).connect()
	for _, frame := range []string{
		`null`, `{"op":42}`, `{"op":0,"s":1,"t":"NEW_THING","d":{}}`,
		`{"op":0,"s":1,"t":"INTERACTION_CREATE","d":{"id":"x","token":"` + discordtest.TokenPrefix + `0"}}`,
	} {
		r.Say(frame)
	}
	// These lengths take each of a frame's three forms of header, with the frames above. The last comes in fragments.
	for _, length := range []int{200, 70_000, 200_000} {
		wantMessages(t, r.Command(seat, "rouse", command.Args{"patient": strings.Repeat("x", length)}), secret)
	}
	r.awaitLog("unreadable interaction")
	if n := len(r.Logins()); n != 1 {
		t.Errorf("%d logins, want 1", n)
	}
}

func TestShutdownFinishesWhatWasAccepted(t *testing.T) {
	handle, release := held(answer(secret, secret))
	r := newRig(t, handle)
	r.config.Timing.Shutdown = time.Minute
	sent := r.connect().Start(seat, "rouse", nil)
	r.eventually("it is accepted", func() bool { return r.handled.Load() == 1 })
	r.cancel()
	r.eventually("the session is ended with a close frame", func() bool { return r.Sessions() == 0 })
	time.AfterFunc(1500*time.Millisecond, func() { close(release) }) // After discordgo has closed.
	r.stop()
	wantMessages(t, r.Await(sent, 0), secret, secret)
	if r.gateway.Connected() {
		t.Error("still connected")
	}
}

func TestShutdownCancelsWorkThatWillNotEnd(t *testing.T) {
	handle, _ := held(answer(sample))
	r := newRig(t, handle)
	r.config.Timing.Shutdown = 1500 * time.Millisecond
	r.connect().Start(seat, "rouse", nil)
	r.eventually("it is accepted", func() bool { return r.handled.Load() == 1 })
	r.cancel()
	r.awaitLog("context canceled")
}

// It is not parallel, since it weighs the whole heap.
func TestAnswersLeaveNothingBehind(t *testing.T) {
	r := newRig(struct{ testing.TB }{t}, always(answer(secret))).connect()
	heapAfter := func(n int) int64 {
		for range n {
			r.Command(seat, "rouse", nil)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // The first leaves pools' contents in place.
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapObjects)
	}
	// The count wanders by a thousand or so, however many interactions there are.
	const n = 8000
	before := heapAfter(discordtest.Remembered)
	if grown := heapAfter(n) - before; grown > n/2 {
		t.Errorf("%d interactions left %d objects behind", n, grown)
	}
}

func BenchmarkCommand(b *testing.B) {
	r := newRig(b, always(answer(sample))).connect()
	b.ReportAllocs()
	for b.Loop() {
		r.Command(seat, "rouse", command.Args{"patient": "Pat", "pool": "1"})
	}
}
