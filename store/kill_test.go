package store_test

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/store"
)

var kills = flag.Int("kills", 5, "how often to kill a bot whose clock is ticking")

const (
	victimsDatabase = "BEDSIDE_TEST_VICTIM"
	// Each tick heals one bashing box, so each has an entry and a post, and the track counts them.
	tickSpan   core.Minutes = 15
	tickEvery               = 5 * time.Second
	ticksALife              = 40
)

// liveUntilKilled ticks once a millisecond, and prints each nonce that it posts and each clock reading that it sees stored.
func liveUntilKilled(t *testing.T, path string) {
	table := bottest.OpenOffline(t, path)
	gm := table.GM(1)
	table.Jump(time.Duration(stateOf(t, gm).Clock/tickSpan) * tickEvery)
	table.Serve(bottest.PosterFunc(func(nonce command.Snowflake) error {
		_, err := fmt.Println("posted", nonce)
		return err
	}))
	fmt.Println("ready")
	for range ticksALife {
		table.Jump(tickEvery)
		time.Sleep(time.Millisecond)
		check(t, table.Store.View(gm.Server, func(v *store.View) error {
			_, err := fmt.Printf("saw %d\n", v.Campaign(store.FirstCampaign).Clock)
			return err
		}))
	}
	time.Sleep(time.Minute)
}

// killAfter starts a bot, kills it a while after it is ready, and gives what it printed.
func killAfter(t *testing.T, path string, while time.Duration) string {
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), victimsDatabase+"="+path)
	child.Stderr = t.Output()
	pipe, err := child.StdoutPipe()
	check(t, err)
	check(t, child.Start())
	out := bufio.NewReader(pipe)
	var printed string
	for !strings.HasSuffix(printed, "ready\n") {
		line, err := out.ReadString('\n')
		if err != nil {
			t.Fatalf("the bot did not start: %s", printed)
		}
		printed += line
	}
	time.Sleep(while)
	check(t, child.Process.Kill())
	rest, err := io.ReadAll(out)
	check(t, err)
	if child.Wait() == nil {
		t.Fatal("the bot ended by itself")
	}
	return printed + string(rest)
}

func TestAKillLosesNoTickAndRepeatsNone(t *testing.T) {
	if path := os.Getenv(victimsDatabase); path != "" {
		liveUntilKilled(t, path)
		return
	}
	const hurt = 45
	path := newPath(t)
	gm := bottest.OpenOffline(t, path).GM(1)
	gm.Does("/character add name:Pat health:50")
	gm.Does("/damage character:Pat amount:%d type:bashing", hurt)
	gm.Does("/time run span:15m every:5s")
	state := stateOf(t, gm)
	posted := map[store.EntryID]bool{}
	var resent int
	luck := rand.New(rand.NewPCG(1, 0))
	for kill := range *kills {
		check(t, gm.Store.Close())
		printed := killAfter(t, path, time.Duration(luck.Int64N(int64(25*time.Millisecond))))
		gm = bottest.OpenOffline(t, path).GM(1)
		before := state.Clock
		state = stateOf(t, gm)
		for line := range strings.Lines(printed) {
			var what string
			var n uint64
			_, _ = fmt.Sscan(line, &what, &n) // "ready" has no number.
			if what == "saw" && core.Minutes(n) > state.Clock {
				t.Fatalf("kill %d put the clock back from %d to %d", kill, n, state.Clock)
			}
			if what == "posted" {
				if posted[store.EntryID(n)] {
					resent++
				}
				posted[store.EntryID(n)] = true
			}
		}
		passed := time.Duration(state.Clock/tickSpan) * tickEvery
		healed := hurt - state.Characters[0].Track.Bashing
		if state.Pace.Next != after(passed+tickEvery) || core.Minutes(healed)*tickSpan != state.Clock-before {
			t.Fatalf("after kill %d, the clock went from %d to %d, %d boxes healed and the next tick is at %v", kill, before, state.Clock, healed, state.Pace.Next.Time())
		}
		requireAPostForEachTick(t, state, posted)
		if healed > 0 {
			gm.Jump(passed)
			gm.Does("/damage character:Pat amount:%d type:bashing", healed)
		}
	}
	last := state.Clock/tickSpan + 3
	gm.Pass(bottest.OfflineStart.Add(time.Duration(last) * tickEvery).Sub(gm.Now()))
	if got := stateOf(t, gm).Clock; got != last*tickSpan {
		t.Errorf("%d ticks passed %d minutes", int(last), got)
	}
	t.Logf("%d kills over %d ticks in %d entries; %d posts were sent again with the same nonce", *kills, int(last), len(state.Ticks), resent)
}

func requireAPostForEachTick(t *testing.T, state campaignState, posted map[store.EntryID]bool) {
	t.Helper()
	told := map[store.EntryID]bool{}
	for nonce := range posted {
		told[nonce] = true
	}
	for _, post := range state.Posts {
		told[post.ID] = true
	}
	for _, tick := range state.Ticks {
		if !told[tick] {
			t.Fatalf("the post of tick %d is lost", tick)
		}
	}
	if len(told) != len(state.Ticks) {
		t.Fatalf("%d ticks have %d posts", len(state.Ticks), len(told))
	}
}
