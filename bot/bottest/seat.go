package bottest

import (
	"fmt"
	"slices"
	"strings"

	"bedside/bot"
	"bedside/bot/command"
	"bedside/bot/console"
	"bedside/bot/discord/discordtest"
	"bedside/store"
	"bedside/store/archive"
)

// A Tester is a test, or one run of a property.
type Tester interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// A Seat is one person in one channel. It is for one goroutine at a time.
type Seat struct {
	discordtest.Seat
	Table *Table
	T     Tester
}

// In moves the seat to another channel of its server, numbered from 2.
func (s Seat) In(channel command.Snowflake) Seat {
	s.Channel = s.Server + channel
	return s
}

var specs = bot.Specs()

// Parse reads a line as it would be typed in Discord, after formatting it.
func (s Seat) Parse(format string, args ...any) (string, command.Args) {
	s.T.Helper()
	spec, options, err := console.Parse(specs, fmt.Sprintf(format, args...))
	if err != nil {
		s.T.Fatalf("%s: %v", format, err)
	}
	return spec.Path, options
}

// Type sends a command, and returns the whole reply.
func (s Seat) Type(format string, args ...any) Reply {
	s.T.Helper()
	return s.Send(s.Parse(format, args...))
}

// Does sends a command, and fails the test unless it is carried out.
func (s Seat) Does(format string, args ...any) Reply {
	s.T.Helper()
	return s.Type(format, args...).Done()
}

// Send sends a command whose options are given as values, since they would be awkward to type.
func (s Seat) Send(path string, args command.Args) Reply {
	s.T.Helper()
	return s.collect(fmt.Sprint("/", path, " ", args), func() discordtest.Answer { return s.Table.Command(s.Seat, path, args) })
}

// Presses presses a button, on the reply's last message that has one with that label.
func (s Seat) Presses(on Reply, label string) Reply {
	s.T.Helper()
	for _, m := range slices.Backward(on.Messages) {
		for _, b := range m.Buttons {
			if b.Label == label {
				return s.PressesID(m, b.ID)
			}
		}
	}
	s.T.Fatalf("%s has no button %q:\n%s", on.asked, label, on.Text())
	return Reply{}
}

// PressesID presses a button by its id.
func (s Seat) PressesID(on command.Message, id string) Reply {
	s.T.Helper()
	reply := s.collect("button "+id, func() discordtest.Answer { return s.Table.Press(s.Seat, on, id) })
	reply.pressed = &on
	return reply
}

// Redelivers has Discord send the seat's last interaction again, and waits until the bot has handled it.
func (s Seat) Redelivers() {
	s.T.Helper()
	s.Table.replies.Delete(place{s.Server, s.User})
	s.Table.Redeliver()
	s.Table.poll("the second delivery is handled", 0, func() bool {
		_, handled := s.Table.replies.Load(place{s.Server, s.User})
		return handled
	})
}

// Completes gives autocomplete's choices for an option, joined by commas.
func (s Seat) Completes(path, option, typed string) string {
	return s.CompletesAmong(path, option, command.Args{option: typed})
}

// CompletesAmong gives the choices for an option, joined by commas, when other options have been typed too.
func (s Seat) CompletesAmong(path, option string, typed command.Args) string {
	return strings.Join(s.Table.Complete(s.Seat, path, typed, option).Choices, ",")
}

// Imports uploads a file to /campaign import.
func (s Seat) Imports(file []byte) Reply {
	s.T.Helper()
	return s.Send("campaign import", command.Args{"file": s.Table.Upload("campaign.json", file)})
}

// Campaign reads the seat's campaign straight from the database.
func (s Seat) Campaign() (saved archive.Archive) {
	s.Table.must(s.Table.Store.View(store.ServerID(s.Server), func(v *store.View) error {
		saved = archive.Of(v, new(v.CampaignAt(store.ChannelID(s.Channel))))
		return nil
	}))
	return saved
}

func (s Seat) collect(asked string, send func() discordtest.Answer) Reply {
	s.T.Helper()
	commits := s.Table.Commits()
	answer := send()
	stored, _ := s.Table.replies.Load(place{s.Server, s.User})
	reply := stored.(command.Reply)
	// A late public answer comes after the private note that fills its placeholder.
	skipped := 0
	if answer.Deferred && len(reply.Messages) > 0 && !reply.Messages[0].Private {
		skipped = 1
	}
	messages := s.Table.Await(answer, skipped+len(reply.Messages)).Messages[skipped:]
	form := withNames(answer.Form, reply.Form)
	return Reply{Messages: messages, Kept: answer.Kept, Form: form, Verdict: reply.Verdict, Wrote: s.Table.Commits() > commits, t: s.T, asked: asked}
}
