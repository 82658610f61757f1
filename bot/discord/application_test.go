package discord

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

func TestServersAreListedAcrossPagesAndRateLimits(t *testing.T) {
	t.Parallel()
	for _, count := range []int{0, 1, 200, 401} {
		t.Run(strconv.Itoa(count), func(t *testing.T) {
			r := newRig(t, nil)
			var want []command.Snowflake
			for i := range count {
				want = append(want, 1<<60+command.Snowflake(i))
			}
			r.Set(func(c *discordtest.Conditions) { c.Servers = want })
			r.inject("/guilds", status(429, `{"retry_after":0.01}`))
			if got, err := Servers(t.Context(), discordtest.Token, r.APIURL()); err != nil || !slices.Equal(got, want) {
				t.Errorf("Servers() = %v, %v", got, err)
			}
		})
	}
}

func TestServersNeedsAGoodToken(t *testing.T) {
	if _, err := Servers(t.Context(), "not-the-token", discordtest.New(t).APIURL()); !errors.Is(err, ErrBadToken) {
		t.Errorf("Servers() = %v", err)
	}
}
