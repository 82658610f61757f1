package scene

import (
	"slices"

	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/dice"
	"bedside/store"
)

// A Call is a request whose command has been found.
type Call struct {
	command.Request
	Command *Command
	// Press is the button that was pressed, if one was.
	Press command.Press
	// Answers is the question that this call says yes to, or 0.
	Answers store.EntryID
	// File is the command's upload.
	File []byte
	Dice dice.Source
}

// A Scene is one command under way, inside one transaction.
type Scene struct {
	// Args have been checked against the command's options.
	Args command.Args
	// Change holds the campaign, and gathers what is to be stored.
	*store.Change
	Table rules.Table
	// Me is the caller, and 0 if nothing was ever stored about them.
	Me   store.Person
	IsGM bool

	call   *Call
	view   *store.View
	cup    *dice.Cup
	healer *store.Character
	// private keeps the reply to the caller; gmOnly keeps the entry from players as well.
	private, gmOnly bool
	stores          bool
	// unseenDice is true where only hidden characters rolled, in an entry that players may know.
	unseenDice bool
}

// enter finds the campaign and the caller's place in it.
func enter(view *store.View, call *Call) *Scene {
	campaign := view.CampaignAt(store.ChannelID(call.Channel))
	s := &Scene{call: call, view: view, Change: store.NewChange(store.EntryID(call.ID), campaign)}
	s.Me = view.Person(s.User())
	s.IsGM = s.IsGMOf(&campaign)
	return s
}

// IsGMOf reports whether the caller is a GM of a campaign.
func (s *Scene) IsGMOf(c *store.Campaign) bool {
	caller := s.call.Caller
	holds := func(role command.Snowflake) bool { return slices.Contains(c.GMRoles, store.RoleID(role)) }
	return caller.Manager || slices.Contains(c.GMs, s.Me) || slices.ContainsFunc(caller.Roles, holds)
}

// User is the caller's account.
func (s *Scene) User() store.UserID { return store.UserID(s.call.Caller.User) }

// Channel is where the command was typed, or the parent of that thread.
func (s *Scene) Channel() store.ChannelID { return store.ChannelID(s.call.Channel) }

// IsEveryone reports whether a role is @everyone, which has the server's own id.
func (s *Scene) IsEveryone(role command.Snowflake) bool { return role == s.call.Server }

// Ref is the number that a pressed button carried for its command, or 0.
func (s *Scene) Ref() uint64 { return s.call.Press.Ref }

// Enrol gives an account's number in this server, making one if need be.
func (s *Scene) Enrol(user store.UserID) store.Person { return s.view.Enrol(user) }

// Account gives the account behind a person's number, or 0 if there is none.
func (s *Scene) Account(person store.Person) store.UserID { return s.view.User(person) }

// Campaigns lists the server's campaigns, oldest first.
func (s *Scene) Campaigns() []store.Campaign { return s.view.Campaigns() }

// Private keeps the reply to the caller.
func (s *Scene) Private() { s.private = true }

// GMOnly keeps the reply, and its entry in the history, from players.
func (s *Scene) GMOnly() { s.private, s.gmOnly = true, true }

// Record gives the command an entry in the history, with a note that names no character.
// Putting a character does so too.
func (s *Scene) Record(note string) {
	s.stores, s.Entry.Command, s.Entry.Note = true, s.call.Command.Path, note
}

// RecordWide is Record for an entry about the whole campaign. Hidden characters are then
// left out of what players see of it, and no longer make all of it GM-only.
func (s *Scene) RecordWide(note string) {
	s.Record(note)
	s.Entry.Wide = true
}

// EraseCaller removes the caller's identity from the server, and leaves no entry.
func (s *Scene) EraseCaller() {
	s.stores = true
	s.Erase(s.User())
}

// OnlyGM refuses a player who gave this option. A flag that is false asks for nothing.
func (s *Scene) OnlyGM(o command.Option) error {
	if !s.IsGM && s.Args.Has(o) && s.Args.Text(o) != "false" {
		return command.Refusef("Only a GM can use `%s`. Leave it out, or ask a GM.", o.Name)
	}
	return nil
}
