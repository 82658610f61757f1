package discord

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

var blow = command.Message{Content: "Pat is hit.", Buttons: []command.Button{
	{Label: "Rouse", ID: "r", Tone: command.Primary}, {Label: "Undo", ID: "u"}, {Label: "End", ID: "e", Tone: command.Danger},
}}

func keeping(kept []command.Button, messages ...command.Message) command.Reply {
	reply := answer(messages...)
	reply.Kept = kept
	return reply
}

func TestAPressAndItsFormCarryTheCard(t *testing.T) {
	handle, requests := recording(answer(sample))
	r := newRig(t, handle).connect()
	r.Press(seat, blow, "r")
	r.Submit(seat, new(private(blow)), poolForm, nil)
	r.Submit(seat, nil, poolForm, nil)
	for _, want := range []*command.Card{
		{ID: discordtest.AnswerID, Buttons: blow.Buttons}, {ID: discordtest.AnswerID, Private: true, Buttons: blow.Buttons}, nil,
	} {
		if diff := cmp.Diff(want, (<-requests).Pressed); diff != "" {
			t.Errorf("card (-want +got):\n%s", diff)
		}
	}
}

func TestTheAnswerFollowsTheEditOfThePressedCard(t *testing.T) {
	for name, kept := range map[string][]command.Button{"some": blow.Buttons[1:], "none": {}} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, always(keeping(kept, sample, secret))).connect()
			got := r.Await(r.Press(seat, private(blow), "r"), 2)
			wantMessages(t, got, sample, secret)
			if got.Kept == nil || !slices.Equal(got.Kept, kept) {
				t.Errorf("the card kept %v", got.Kept)
			}
		})
	}
}

func TestTheAnswerArrivesOnceThoughTheEditFails(t *testing.T) {
	fails := func(f discordtest.Fault) func(*rig) {
		return func(r *rig) { r.Set(func(c *discordtest.Conditions) { c.ButtonsEdit = f }) }
	}
	passes := func(w http.ResponseWriter, r *http.Request, usual http.Handler) { usual.ServeHTTP(w, r) }
	hangs := func(http.ResponseWriter, *http.Request, http.Handler) { time.Sleep(firstResponseLimit) }
	for name, arrange := range map[string]func(*rig){
		"rejected": fails(discordtest.UnknownMessage),
		"outage":   fails(discordtest.Outage),
		"limited":  fails(discordtest.RateLimited(time.Minute)),
		"lost":     fails(discordtest.LostReply),
		"cut":      func(r *rig) { r.inject("/callback", cut) },
		"hung":     func(r *rig) { r.inject("/callback", hangs) },
		"lost, and then an outage": func(r *rig) {
			fails(discordtest.LostReply)(r)
			r.inject("/callback", passes, status(http.StatusServiceUnavailable, ""))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, always(keeping(blow.Buttons[1:], sample, secret))).connect()
			arrange(r)
			got := r.Await(r.Press(seat, blow, "r"), 2)
			r.stop()
			wantMessages(t, r.Await(got, 0), sample, secret)
		})
	}
}

func TestARedeliveredPressIsNotAnsweredAgain(t *testing.T) {
	r := newRig(t, always(keeping(blow.Buttons[1:], sample))).connect()
	got := r.Press(seat, blow, "r")
	r.eventually("it is handled again", func() bool {
		r.Redeliver()
		return r.handled.Load() > 1
	})
	r.stop()
	wantMessages(t, r.Await(got, 0), sample)
}

func TestADeferredPressLeavesItsCardAlone(t *testing.T) {
	r := newRig(t, always(keeping(blow.Buttons[1:], secret)))
	r.config.Timing.Defer = time.Nanosecond
	r.Set(func(c *discordtest.Conditions) { c.Lag = time.Second })
	got := r.connect().Press(seat, blow, "r")
	wantMessages(t, got, secret)
	if got.Kept != nil {
		t.Errorf("the card kept %v", got.Kept)
	}
}
