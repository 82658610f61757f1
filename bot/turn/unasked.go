package turn

import (
	"cmp"
	"strings"

	"bedside/bot/command"
	"bedside/store"
)

// Unasked is a turn that nobody called. Its cards are a player's.
func Unasked(view *store.View, campaign store.Campaign, call *Call) *Turn {
	call.Command = &Command{Spec: command.Spec{Path: store.TickCommand}}
	return &Turn{Call: call, View: view, Campaign: campaign}
}

// Here is the channel or thread in which the command was typed.
func (t *Turn) Here() store.ChannelID { return store.ChannelID(cmp.Or(t.Call.Thread, t.Call.Channel)) }

// CheckMayPost refuses a command that would have the bot post where it cannot.
func (t *Turn) CheckMayPost() error {
	if t.Call.Lacks == nil {
		return nil
	}
	return command.Refusef("Bedside can't post here, as it lacks permission: **%s**. Grant that in this channel's settings, or invite it again, which keeps all its data: %s",
		strings.Join(t.Call.Lacks, ", "), t.Call.Invite())
}
