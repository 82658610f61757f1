package discord

import (
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"bedside/bot/discord/discordtest"
)

func TestFailedRegistrationLeavesTheLastCommandsWorking(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		refusal fault
		log     string
	}{
		"invalid":             {status(400, `{"code":50035,"errors":{"0":"too long"}}`), `too long.*retry_in="the next start"`},
		"no Entry Point seen": {status(400, `{"code":50240}`), `50240.*retry_in="the next start"`},
		"quota":               {status(400, `{"code":30034}`), `quota of new commands.*retry_in=1h0m0s`},
		"quota with a wait":   {status(429, `{"code":30034,"retry_after":600}`), `quota of new commands.*retry_in=10m0s`},
		"rate limit":          {status(429, `{"retry_after":300}`), `429.*retry_in=5m0s`},
		"no answer":           {func(_ http.ResponseWriter, r *http.Request, _ http.Handler) { hang(r) }, ``},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, always(answer(secret)))
			r.connect().awaitLog("commands registered")
			r.stop()
			r.inject("/commands", c.refusal)
			r.connect()
			r.eventually("the log says "+c.log, func() bool { return regexp.MustCompile(c.log).MatchString(r.log.String()) })
			wantMessages(t, r.Command(seat, "rouse", nil), secret)
			if n := strings.Count(r.log.String(), "commands registered"); n != 1 {
				t.Errorf("it did not wait to try again:\n%s", r.log.String())
			}
		})
	}
}

// hang waits for the caller to give up, which a server notices only once it has read the body.
func hang(r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}

func TestRegistrationOutlastsPassingFaults(t *testing.T) {
	r := newRig(t, always(answer(secret)))
	r.inject("/commands", status(503, ""), cut, status(429, `{"retry_after":0.01}`), status(403, `{"code":40333}`))
	wantMessages(t, r.connect().Command(seat, "rouse", nil), secret)
}

func TestEntryPointCommandIsKept(t *testing.T) {
	r := newRig(t, always(answer(secret)))
	r.Set(func(c *discordtest.Conditions) { c.EntryPoint = true })
	wantMessages(t, r.connect().Command(seat, "rouse", nil), secret)
}

func TestTokenRefusedAtRegistrationEndsTheRun(t *testing.T) {
	r := newRig(t, nil)
	r.inject("/commands", status(401, ""))
	r.start()
	if err := r.wait(); !errors.Is(err, ErrBadToken) {
		t.Errorf("Run() = %v", err)
	}
}
