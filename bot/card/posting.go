package card

import (
	"fmt"
	"slices"
	"strings"

	"bedside/bot/command"
	"bedside/store"
)

// BlankBoard is a board as it is first posted. It says nothing that could become false.
var BlankBoard = Notice("📌 Putting up the board…")

// PrivateThread follows a command that asks the bot to post in a private thread.
var PrivateThread = command.Message{
	Private: true,
	Content: "🔒 Bedside can't post in a private thread until it is a member. If it isn't one yet, @mention it in a message here, and then use any command here.",
}

// PostFailures tells a GM what has gone wrong with a campaign's posts. Allowed is a channel in which
// the bot has just been seen to have its permissions, or 0.
func PostFailures(c *store.Campaign, allowed store.ChannelID, invite func() string) command.Message {
	var lost string
	if c.NewlyForbidden != 0 {
		lost = forbidden(c, allowed, invite)
	}
	return Fit(command.Message{Private: true, Content: lines(lost,
		aboutChannels(c.FailedIn, "⚠️ Bedside's posts in %s have been failing, so news may be late or missing, and a board out of date. "+
			"`/history` and `/status` have it all. If it goes on, tell whoever hosts Bedside: the cause is in its log."),
		aboutChannels(c.BoardsLeftIn, "⚠️ Bedside could not take down an old board in %s. It is no longer kept true, so delete it by hand."))})
}

func forbidden(c *store.Campaign, allowed store.ChannelID, invite func() string) string {
	channels := slices.Compact(slices.Sorted(slices.Values(append([]store.ChannelID{c.NewlyForbidden}, c.Forbidden...))))
	lost := aboutChannels(channels, "⚠️ Bedside lost its permission to post in %s, or the channel was locked or deleted. "+
		"If it is a private thread, @mention Bedside there to let it in. Any clock has gone on, and `/history` has what was missed.")
	if slices.Equal(channels, []store.ChannelID{allowed}) {
		return sentences(lost, "It will now try again.")
	}
	return sentences(lost, "Once that is put right, use any command there. Or move to another channel with `/time run` or `/campaign board`. To invite it again:", invite())
}

// aboutChannels puts a list of channels into a sentence. It is "" if there are none.
func aboutChannels(channels []store.ChannelID, format string) string {
	return when(len(channels) > 0, fmt.Sprintf(format, strings.Join(each(channels, MentionChannel), ", ")))
}
