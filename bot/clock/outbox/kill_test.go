package outbox_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/discord"
	"bedside/bot/discord/discordtest"
	"bedside/rules/core"
	"bedside/store"
)

var seeds = flag.Uint64("seeds", 6, "how many campaigns to put through kills and lost replies, for each downtime")

const (
	steps    = 60
	channels = 3
)

var errNoReply = errors.New("no reply came")

func TestKillsAndLostRepliesLeaveOneTrueBoardOrNone(t *testing.T) {
	for _, downtime := range []time.Duration{0, time.Hour} {
		for seed := range *seeds {
			t.Run(fmt.Sprintf("down %v/seed %d", downtime, seed), func(t *testing.T) {
				t.Parallel()
				g := newGame(t, seed, downtime)
				for range steps {
					if g.awaitCall() && g.luck.IntN(4) > 0 {
						g.endCallByLuck()
					} else {
						g.typeSomething()
					}
				}
				g.settle()
				g.checkBoards()
			})
		}
	}
}

func TestAnEditThatAKillHidIsTakenBackByAnUndo(t *testing.T) {
	g := newGame(t, 0, 0)
	g.gm.Does("/campaign board")
	g.boardIn = []store.ChannelID{g.gm.Channel}
	g.settle()
	g.gm.Does("/time advance span:1d")
	g.awaitCall()
	g.must(g.held.send())
	g.gm.Does("/undo")
	g.kill()
	g.serve()
	g.settle()
	g.checkBoards()
}

// A game is a campaign each of whose calls to Discord waits for the test to say what becomes of it.
type game struct {
	t        *testing.T
	luck     *rand.Rand
	path     string
	downtime time.Duration

	discord *discordtest.Discord
	// elapsed is Discord's time, by which nonces run out.
	elapsed atomic.Int64
	poster  heldPoster
	held    *call

	gm   bottest.OfflineGM
	stop func()
	// boardIn is where the board should be, or 0, after each command that can still be undone.
	boardIn []store.ChannelID
}

func newGame(t *testing.T, seed uint64, downtime time.Duration) *game {
	g := &game{
		t: t, luck: rand.New(rand.NewPCG(seed, uint64(downtime))), path: filepath.Join(t.TempDir(), "bedside.db"),
		downtime: downtime, discord: discordtest.New(t), boardIn: []store.ChannelID{0},
	}
	now := func() time.Time { return bottest.OfflineStart.Add(time.Duration(g.elapsed.Load())) }
	g.discord.Set(func(c *discordtest.Conditions) { c.Now = now })
	front, err := discord.New(discord.Config{Token: discordtest.Token, APIURL: g.discord.APIURL(), Log: slog.Default(), Now: now})
	g.must(err)
	g.poster = heldPoster{front.Poster(), make(chan *call)}
	g.gm = bottest.OpenOffline(t, g.path).GM(1)
	g.serve()
	return g
}

func (g *game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

func (g *game) serve() {
	g.stop = g.gm.Serve(g.poster)
	g.t.Cleanup(g.stop)
}

// awaitCall reports false once the outbox is empty.
func (g *game) awaitCall() bool {
	for deadline := time.Now().Add(time.Minute); g.held == nil; {
		select {
		case g.held = <-g.poster.calls:
			g.elapsed.Add(int64(2 * time.Second))
		case <-time.After(time.Millisecond):
			boxes, err := g.gm.Store.Mailboxes()
			g.must(err)
			if len(boxes) == 0 {
				return false
			}
			if time.Now().After(deadline) {
				g.t.Fatal("the outbox is stuck")
			}
			g.gm.Jump(time.Minute)
		}
	}
	return true
}

func (g *game) settle() {
	for g.awaitCall() {
		g.endCall(g.held.send())
	}
}

func (g *game) endCall(err error) {
	g.held.result <- err
	g.held = nil
}

func (g *game) endCallByLuck() {
	switch g.luck.IntN(10) {
	case 0:
		g.endCall(errNoReply)
	case 1, 2:
		g.must(ignoreDeleted(g.held.send()))
		g.endCall(errNoReply)
	case 3:
		g.restart()
	case 4, 5:
		g.must(ignoreDeleted(g.held.send()))
		g.restart()
	default:
		g.endCall(g.held.send())
	}
}

func ignoreDeleted(err error) error {
	if errors.Is(err, command.ErrDeleted) {
		return nil
	}
	return err
}

// kill closes the database in the middle of a call, so that nothing more is saved, and opens it again.
func (g *game) kill() {
	g.must(g.gm.Store.Close())
	g.stop()
	g.held = nil
	g.elapsed.Add(int64(g.downtime))
	lived := g.gm.Now().Sub(bottest.OfflineStart)
	g.gm = bottest.OpenOffline(g.t, g.path).GM(1)
	g.gm.Jump(lived + time.Second)
}

// restart may let a command in before the next bot has sent anything.
func (g *game) restart() {
	g.kill()
	if g.luck.IntN(2) == 0 {
		g.typeSomething()
	}
	g.serve()
}

func (g *game) typeSomething() {
	g.gm.Channel = store.ChannelID(1 + g.luck.IntN(channels))
	last := len(g.boardIn) - 1
	try := func(line string, then []store.ChannelID) {
		if g.gm.Type("%s", line).Verdict == command.Answered {
			g.boardIn = then
		}
	}
	switch n := g.luck.IntN(20); {
	case n < 6:
		try("/campaign board", append(g.boardIn, g.gm.Channel))
	case n < 8:
		try("/campaign board off:true", append(g.boardIn, 0))
	case n < 14:
		try("/time advance span:1d", append(g.boardIn, g.boardIn[last]))
	case n < 19:
		try("/undo", g.boardIn[:last])
	default:
		g.gm.Press(g.gm.Type("/campaign delete").Messages[0].Buttons[0].ID)
		g.boardIn = []store.ChannelID{0}
	}
}

func (g *game) checkBoards() {
	want := g.boardIn[len(g.boardIn)-1]
	today := fmt.Sprintf("Day %d,", 1+g.gm.Campaign().Clock/core.Day)
	var found bool
	for channel := store.ChannelID(1); channel <= channels; channel++ {
		for _, m := range g.discord.Posted(command.Snowflake(channel)) {
			blank := strings.Contains(m.Content, "Putting up") && !m.Pinned
			switch {
			case blank && g.downtime > 0:
				// The nonce ran out while the bot was down, and nothing else could find this message.
			case channel == want && !found && m.Pinned && strings.Contains(m.Content, today):
				found = true
			default:
				g.t.Errorf("want only a board of %s in channel %d, but channel %d has %q (pinned: %v)", today, want, channel, m.Content, m.Pinned)
			}
		}
	}
	if want != 0 && !found {
		g.t.Errorf("channel %d has no board", want)
	}
}

// A call has yet to reach Discord, and the bot waits for its result.
type call struct {
	send   func() error
	result chan error
}

// A heldPoster hands each call to the test.
type heldPoster struct {
	command.Poster
	calls chan *call
}

func (p heldPoster) hold(ctx context.Context, send func() error) error {
	c := &call{send, make(chan error, 1)}
	select {
	case p.calls <- c:
	case <-ctx.Done():
	}
	select {
	case err := <-c.result:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p heldPoster) Post(ctx context.Context, channel, nonce command.Snowflake, m command.Message) (id command.Snowflake, err error) {
	err = p.hold(ctx, func() (err error) {
		id, err = p.Poster.Post(ctx, channel, nonce, m)
		return err
	})
	return id, err
}

func (p heldPoster) Edit(ctx context.Context, channel, message command.Snowflake, m command.Message) error {
	return p.hold(ctx, func() error { return p.Poster.Edit(ctx, channel, message, m) })
}

func (p heldPoster) Pin(ctx context.Context, channel, message command.Snowflake) error {
	return p.hold(ctx, func() error { return p.Poster.Pin(ctx, channel, message) })
}

func (p heldPoster) Delete(ctx context.Context, channel, message command.Snowflake) error {
	return p.hold(ctx, func() error { return p.Poster.Delete(ctx, channel, message) })
}
