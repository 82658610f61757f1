package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

// does uses a command as the GM, and checks that its answer says something.
func (h host) does(path string, args command.Args, says string) {
	h.Helper()
	if answer := fmt.Sprint(h.discord.Command(gm, path, args).Messages); !strings.Contains(answer, says) {
		h.Fatalf("/%s does not say %q: %s", path, says, answer)
	}
}

func (h host) awaitPost(what string, matches func(discordtest.Posted) bool) {
	h.Helper()
	for deadline := time.Now().Add(30 * time.Second); !slices.ContainsFunc(h.discord.Posted(gm.Channel), matches); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			h.Fatalf("%s never came; the calls were %v", what, h.discord.Calls(gm.Channel))
		}
	}
}

// The loopback Discord takes nothing but TLS, and fails the test for a call that is not HTTP/2.
func TestAnswersPostsAndTheBoardArriveOverTLSAndHTTP2(t *testing.T) {
	const player command.Snowflake = 500_000_000_000_000_002
	h := newHost(t)
	h.start()
	h.discord.AwaitReady()

	h.does("rouse", command.Args{"pool": "5"}, "Pool of 5 dice")
	h.does("character add", command.Args{"name": "Pat"}, "Pat")
	h.does("coma start", command.Args{"character": "Pat", "shock-value": "5", "injury-level": "4", "healing-base": "12"}, "card follows")
	h.does("coma-advance", command.Args{"character": "Pat"}, "Pat")

	h.does("character add", command.Args{"name": "Kay", "player": fmt.Sprint(player)}, "Kay")
	h.does("ruling unconscious", command.Args{"character": "Kay", "for": "10m"}, "Kay")
	h.does("campaign board", nil, "board")
	h.awaitPost("a pinned board with Kay on it", func(m discordtest.Posted) bool {
		return m.Pinned && strings.Contains(fmt.Sprint(m.Message), "Kay")
	})

	h.does("time run", command.Args{"span": "15m", "every": "10s"}, "15 minutes")
	h.awaitPost("a ping for Kay's player", func(m discordtest.Posted) bool { return slices.Contains(m.Pings, player) })
}
