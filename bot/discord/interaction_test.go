package discord

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

func TestInteractionsBecomeRequests(t *testing.T) {
	requests := make(chan command.Request, 1)
	r := newRig(t, func(_ context.Context, request command.Request) command.Reply {
		requests <- request
		return answer(sample)
	}).connect()
	expect := func(what string, want command.Request) {
		t.Helper()
		got := <-requests
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(got, "ID", "Invite"), cmpopts.EquateEmpty()); diff != "" || got.ID == 0 {
			t.Errorf("%s, id %d (-want +got):\n%s", what, got.ID, diff)
		}
	}
	player := command.Caller{User: 30, Name: "user30"}

	args := command.Args{"patient": `Zoë "t":"INTERACTION_CREATE"`, "pool": "-9007199254740991", "secret": "true"}
	r.Command(seat, "rouse", args)
	expect("plain options", command.Request{Server: 10, Channel: 20, Caller: player, Path: "rouse", Args: args})

	for _, who := range []string{"&77", "77"} {
		args = command.Args{"who": who, "player": "78"}
		r.Command(seat, "campaign gm", args)
		names := map[command.Snowflake]string{78: "user78"}
		if who == "77" {
			names[77] = "user77"
		}
		expect("a subcommand", command.Request{Server: 10, Channel: 20, Caller: player, Path: "campaign gm", Args: args, Names: names})
	}

	for permissions, manager := range map[int64]bool{discordtest.ManageServer: true, discordtest.Administrator: true, 1<<50 | 1<<4: false} {
		roles := []command.Snowflake{1, 1 << 63}
		r.Command(discordtest.Seat{Server: 10, Channel: 20, Thread: 21, User: 30, Roles: roles, Permissions: permissions}, "rouse", nil)
		expect("a thread", command.Request{Server: 10, Channel: 20, Thread: 21, Caller: command.Caller{User: 30, Name: "user30", Roles: roles, Manager: manager}, Path: "rouse"})
	}

	r.Command(discordtest.Seat{Channel: 22, User: 30}, "rouse", nil)
	expect("a DM", command.Request{Channel: 22, Caller: player, Path: "rouse"})

	args = command.Args{"patient": "P", "pool": "3"}
	r.Complete(seat, "rouse", args, "patient")
	expect("autocomplete", command.Request{Server: 10, Channel: 20, Caller: player, Path: "rouse", Args: args, Focus: "patient"})

	r.Press(seat, sample, "undo:7")
	expect("a button", command.Request{Server: 10, Channel: 20, Caller: player, Button: "undo:7", Pressed: &command.Card{ID: discordtest.AnswerID}})
}
