package gateway

import (
	"context"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bedside/bot/command"
	"bedside/bot/discordtest"
)

var poolForm = command.Form{ID: "roll:7", Title: "Rouse Pat", Inputs: []command.Input{
	{Name: "pool", Label: "Dice", Example: "5", Required: true},
	{Name: "modifier", Label: "Modifier"},
}}

// recording returns a handler that gives one reply, and the requests that it has had.
func recording(reply command.Reply) (command.Handler, chan command.Request) {
	requests := make(chan command.Request, 10)
	return func(_ context.Context, request command.Request) command.Reply {
		requests <- request
		return reply
	}, requests
}

func TestButtonsFillRowsAndAPickIsAPress(t *testing.T) {
	ward := command.Message{Content: "Two are down.", Menus: []command.Menu{
		{Prompt: "Rouse", Items: []command.Button{{Label: "Pat", ID: "rouse:1"}, {Label: "Kay", ID: "rouse:2"}}},
		{Items: []command.Button{{Label: "Pat", ID: "status:1"}}},
	}}
	// Three rows, and ids that the menus might have taken.
	for i := range 15 {
		ward.Buttons = append(ward.Buttons, command.Button{Label: "Go", ID: fmt.Sprint("menu", i)})
	}
	handle, requests := recording(answer(ward))
	wantMessages(t, newRig(t, handle).connect().Press(seat, ward, "rouse:2"), ward)
	if got := <-requests; got.Button != "rouse:2" || got.Filled != nil {
		t.Errorf("a pick arrived as %+v", got)
	}
}

func TestFormOpensAndComesBackFilled(t *testing.T) {
	handle, requests := recording(command.Reply{Form: &poolForm})
	r := newRig(t, handle).connect()
	if diff := cmp.Diff(&poolForm, r.Press(seat, card, "rouse").Form); diff != "" {
		t.Errorf("form (-want +got):\n%s", diff)
	}
	<-requests

	// Discord lets no form answer another.
	wantMessages(t, r.Submit(seat, card, poolForm, command.Args{"pool": ` 4 "é" `}), pressAgain)
	got := <-requests
	if diff := cmp.Diff(command.Args{"pool": ` 4 "é" `, "modifier": ""}, got.Filled); diff != "" || got.Button != "roll:7" {
		t.Errorf("submit of %q (-want +got):\n%s", got.Button, diff)
	}
}

func TestAnswerToAFormCanReplaceTheMessageThatOpenedIt(t *testing.T) {
	page := command.Message{Title: "Page 4", Private: true, Replaces: true}
	wantMessages(t, newRig(t, always(answer(page))).connect().Submit(seat, secret, poolForm, nil), page)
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
	handle, requests := recording(answer(card))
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
