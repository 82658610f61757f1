package discord

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

var poolForm = command.Form{ID: "roll:7", Title: "Rouse Pat", Inputs: []command.Input{
	{ID: "pool", Label: "Dice", Example: "5", Required: true},
	{ID: "modifier", Label: "Modifier", Help: "Dice to add", Value: "-1"},
	{ID: "type", Label: "Type", Choices: []string{"bashing", "lethal"}, Value: "lethal", Required: true},
	{ID: "side", Label: "Side", Choices: []string{"left", "right"}},
}}

var fillIn = command.Message{Content: "That needs a pool.", Private: true, Buttons: []command.Button{{Label: "Fill in", ID: "fill"}}}

// recording returns a handler that gives one reply, and the requests that it has had.
func recording(reply command.Reply) (command.Handler, chan command.Request) {
	requests := make(chan command.Request, 10)
	return func(_ context.Context, request command.Request) command.Reply {
		requests <- request
		return reply
	}, requests
}

func TestButtonsFillFiveRows(t *testing.T) {
	ward := command.Message{Content: "Two are down."}
	for i := range 25 {
		ward.Buttons = append(ward.Buttons, command.Button{Label: "Go", ID: fmt.Sprint("rouse:", i)})
	}
	handle, requests := recording(answer(ward))
	wantMessages(t, newRig(t, handle).connect().Press(seat, ward, "rouse:2"), ward)
	if got := <-requests; got.Button != "rouse:2" || got.Filled != nil {
		t.Errorf("a press arrived as %+v", got)
	}
}

func TestFormOpensAndComesBackFilled(t *testing.T) {
	handle, requests := recording(command.Reply{Form: &poolForm, Messages: []command.Message{fillIn}})
	r := newRig(t, handle).connect()
	opened := r.Press(seat, sample, "rouse")
	if diff := cmp.Diff(&poolForm, opened.Form); diff != "" || len(opened.Messages) > 0 {
		t.Errorf("form, with %d messages (-want +got):\n%s", len(opened.Messages), diff)
	}
	<-requests

	// Discord lets no form answer another.
	wantMessages(t, r.Submit(seat, nil, poolForm, command.Args{"pool": ` 4 "é" `, "type": "bashing"}), fillIn)
	got := <-requests
	want := command.Args{"pool": ` 4 "é" `, "modifier": "", "type": "bashing", "side": ""}
	if diff := cmp.Diff(want, got.Filled); diff != "" || got.Button != "roll:7" {
		t.Errorf("submit of %q (-want +got):\n%s", got.Button, diff)
	}
}

func TestAFormsWordsAreCutButNeverItsValues(t *testing.T) {
	long := strings.Repeat("🎲", 2000)
	forms := make(chan *command.Form, 1)
	r := newRig(t, func(context.Context, command.Request) command.Reply { return command.Reply{Form: <-forms} }).connect()
	open := func(input command.Input) discordtest.Answer {
		forms <- &command.Form{ID: "f", Title: long, Inputs: []command.Input{input}}
		return r.Command(seat, "rouse", nil)
	}
	// The loopback Discord fails the test if a word is past its limit.
	if form := open(command.Input{ID: "a", Label: long, Help: long, Example: long, Value: long}).Form; form == nil || form.Inputs[0].Value != long {
		t.Errorf("a value that just fits opened as %+v", form)
	}
	wantMessages(t, open(command.Input{ID: "a", Label: "A", Value: long + "1"}), tooLong)
	wantMessages(t, open(command.Input{ID: "a", Label: "A", Choices: []string{strings.Repeat("x", 101)}}), tooLong)
	wantMessages(t, open(command.Input{ID: "a", Label: "A", Choices: strings.Split("abcdefghijklmnopqrstuvwxyz", "")}), tooLong)
}

func TestAnswerToAFormCanReplaceTheMessageThatOpenedIt(t *testing.T) {
	page := command.Message{Content: "Page 4", Private: true, Replaces: true}
	wantMessages(t, newRig(t, always(answer(page))).connect().Submit(seat, &secret, poolForm, nil), page)
}

// The spaces keep the link from renaming the event, so discordgo tries to decode a label, and fails.
func TestSubmitSurvivesDiscordgosOwnDecoding(t *testing.T) {
	handle, requests := recording(command.Reply{Verdict: command.Repeated})
	r := newRig(t, handle).connect()
	r.Say(`{"op": 0, "s": 9, "t": "INTERACTION_CREATE", "d": {"id": "9000000000000000000", "type": 5, "data": {"custom_id": "f",
		"components": [{"type": 18, "id": 1, "component": {"type": 4, "id": 2, "custom_id": "pool", "value": "4"}}]}}}`)
	r.eventually("it is handled", func() bool { return len(requests) == 1 })
	if got := <-requests; got.Button != "f" || got.Filled["pool"] != "4" {
		t.Errorf("it arrived as %+v", got)
	}
}

func TestPeopleAreNamedAsTheServerShowsThem(t *testing.T) {
	handle, requests := recording(answer(sample))
	r := newRig(t, handle).connect()
	r.Join(discordtest.Seat{Server: 10, User: 77, Name: "Bob"})
	r.Join(discordtest.Seat{Server: 11, User: 78, Name: "Elsewhere"})
	r.Command(discordtest.Seat{Server: 10, Channel: 20, User: 30, Name: "*Zoë*"}, "campaign gm", command.Args{"who": "77", "player": "78"})
	got := <-requests
	if diff := cmp.Diff(map[command.Snowflake]string{77: "Bob", 78: "user78"}, got.Names); diff != "" || got.Caller.Name != "*Zoë*" {
		t.Errorf("names from %q (-want +got):\n%s", got.Caller.Name, diff)
	}
	r.Command(discordtest.Seat{Channel: 22, User: 30, Name: "Global"}, "rouse", nil)
	if got := <-requests; got.Caller.Name != "Global" {
		t.Errorf("with no nickname, the name is %q", got.Caller.Name)
	}
}
