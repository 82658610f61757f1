package discord

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

func wantMessages(t *testing.T, got discordtest.Answer, want ...command.Message) {
	t.Helper()
	if diff := cmp.Diff(want, got.Messages); diff != "" {
		t.Errorf("messages (-want +got):\n%s", diff)
	}
}

func private(m command.Message) command.Message {
	m.Private = true
	return m
}

// held returns a handler that replies only once release is closed.
func held(reply command.Reply) (handle command.Handler, release chan struct{}) {
	release = make(chan struct{})
	return func(ctx context.Context, _ command.Request) command.Reply {
		select {
		case <-release:
		case <-ctx.Done():
		}
		return reply
	}, release
}

func TestCardArrivesWholeAndItsFollowUpAfterIt(t *testing.T) {
	full := command.Message{
		Content: "Pat **wakes**, <@30>.",
		Body:    "**Wakes** <@30>", Colour: 0x336699, Footer: "Day 11", Image: "chart.png",
		Buttons: []command.Button{{Label: "Next", ID: "n", Tone: command.Primary}, {Label: "Undo", ID: "u"}, {Label: "End", ID: "e", Tone: command.Danger}},
		Files:   []command.File{{Name: "log.txt", Data: []byte("day 1")}, {Name: "chart.png", Data: []byte{0x89, 0}, AltText: "A chart."}},
	}
	r := newRig(t, always(answer(full, private(full)))).connect()
	wantMessages(t, r.Await(r.Start(seat, "rouse", nil), 2), full, private(full))
}

func TestAutocompleteGivesItsChoicesEvenIfThereAreNone(t *testing.T) {
	r := newRig(t, func(_ context.Context, request command.Request) command.Reply {
		return command.Reply{Choices: map[string][]string{"P": {"Pat", "Peg"}}[request.Args["patient"]]}
	}).connect()
	for typed, want := range map[string][]string{"P": {"Pat", "Peg"}, "X": {}} {
		if diff := cmp.Diff(want, r.Complete(seat, "rouse", command.Args{"patient": typed}, "patient").Choices); diff != "" {
			t.Errorf("choices for %s (-want +got):\n%s", typed, diff)
		}
	}
}

func TestReplacementNeverExposesAPrivateMessage(t *testing.T) {
	page := command.Message{Content: "Page 2", Private: true, Replaces: true}
	r := newRig(t, always(answer(page))).connect()
	wantMessages(t, r.Press(seat, secret, "next"), page)
	page.Replaces = false
	wantMessages(t, r.Press(seat, sample, "next"), page)
	wantMessages(t, r.Command(seat, "rouse", nil), page)
}

func TestPublicAnswerNeverHidesInAPrivateMessage(t *testing.T) {
	r := newRig(t, always(answer(command.Message{Content: sample.Content, Replaces: true}))).connect()
	wantMessages(t, r.Press(seat, secret, "roll"), sample)
}

func TestPublicCardFollowsAPrivateAnswer(t *testing.T) {
	r := newRig(t, always(answer(secret, sample))).connect()
	wantMessages(t, r.Await(r.Start(seat, "rouse", nil), 2), secret, sample)
	wantMessages(t, r.Await(r.Press(seat, secret, "roll"), 2), secret, sample)
}

func TestContentAloneHasNoCardAndClearsTheOldOne(t *testing.T) {
	line := command.Message{Content: "Nothing is left.", Replaces: true}
	r := newRig(t, always(answer(line))).connect()
	wantMessages(t, r.Press(seat, sample, "next"), line)
}

func TestSlowAnswerIsDeferredPrivately(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		reply command.Reply
		want  []command.Message
	}{
		"public":               {answer(sample, secret), []command.Message{private(seeBelow), sample, secret}},
		"private, then public": {answer(secret, sample), []command.Message{secret, sample}},
		"form":                 {command.Reply{Form: &poolForm}, []command.Message{tryAgain}},
		"form, with Fill in":   {command.Reply{Form: &poolForm, Messages: []command.Message{fillIn}}, []command.Message{fillIn}},
		"private":              {answer(secret), []command.Message{secret}},
		"repeated":             {command.Reply{Verdict: command.Repeated}, []command.Message{private(alreadyDone)}},
	} {
		t.Run(name, func(t *testing.T) {
			handle, release := held(c.reply)
			r := newRig(t, handle)
			r.config.Timing.Defer = 100 * time.Millisecond
			sent := r.connect().Start(seat, "rouse", nil)
			r.eventually("it is deferred", func() bool { return r.Await(sent, 0).Deferred })
			close(release)
			wantMessages(t, r.Await(sent, len(c.want)), c.want...)
		})
	}
}

func TestLargeFileIsDeferredBeforeItIsSent(t *testing.T) {
	export := command.Message{Private: true, Content: "Export", Files: []command.File{{Name: "a.json", Data: make([]byte, slowUpload+1)}}}
	got := newRig(t, always(answer(export))).connect().Command(seat, "rouse", nil)
	if !got.Deferred || len(got.Messages[0].Files) != 1 {
		t.Errorf("deferred = %v, with %d files", got.Deferred, len(got.Messages[0].Files))
	}
}

func TestRefusedDeferralCancelsTheHandler(t *testing.T) {
	handle, _ := held(answer(sample))
	r := newRig(t, handle)
	r.config.Timing.Defer = 500 * time.Millisecond
	r.inject("/callback", status(http.StatusNotFound, `{"code":10062}`))
	r.connect().Start(seat, "rouse", nil)
	r.awaitLog("10062") // Logged only once the handler has returned.
}

func TestOldInteractionRunsOnlyIfItsDeferralIsAccepted(t *testing.T) {
	t.Parallel()
	for name, ahead := range map[string]time.Duration{"right clock": 0, "slow host": 9 * time.Hour, "fast host": -9 * time.Hour} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, always(answer(secret)))
			r.config.Timing.Defer = 100 * time.Millisecond
			r.Set(func(c *discordtest.Conditions) { c.ClockAhead, c.Lag = ahead, 10*time.Second })
			r.connect().Start(seat, "rouse", nil)
			r.awaitLog("was not run")
			if n := r.handled.Load(); n != 0 {
				t.Errorf("an expired interaction ran %d times", n)
			}

			r.Set(func(c *discordtest.Conditions) { c.Lag = 0 })
			r.Command(seat, "rouse", nil) // Makes the gateway's clock exact.
			r.Set(func(c *discordtest.Conditions) { c.Lag = 1600 * time.Millisecond })
			if got := r.Command(seat, "rouse", nil); !got.Deferred {
				t.Error("an old interaction ran with no deferral")
			}
		})
	}
}

func TestWrongHostClockDoesNotDeferFreshInteractions(t *testing.T) {
	r := newRig(t, always(answer(sample)))
	r.config.Timing.Defer = time.Minute
	r.Set(func(c *discordtest.Conditions) { c.ClockAhead = -9 * time.Hour })
	wantMessages(t, r.connect().Command(seat, "rouse", nil), sample)
}

func TestRepeatedInteractionSendsNothing(t *testing.T) {
	r := newRig(t, always(command.Reply{Verdict: command.Repeated}))
	r.config.Timing.Defer = time.Minute
	sent := r.connect().Start(seat, "rouse", nil)
	r.eventually("it is handled", func() bool { return r.handled.Load() == 1 })
	r.stop()
	wantMessages(t, r.Await(sent, 0))
}
