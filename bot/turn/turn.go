package turn

import (
	"slices"
	"time"

	"bedside/bot/audience"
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
	// Question is the one that the press answers, or 0.
	Question store.EntryID
	Dice     dice.Source
	Now      time.Time
	// Offers are the commands that have buttons.
	Offers []*Command
}

// Account is the caller's.
func (c *Call) Account() store.Account {
	return store.Account{User: store.UserID(c.Caller.User), Name: c.Caller.Name}
}

// A Turn is one command under way. It is valid only as long as its [store.View].
type Turn struct {
	Call     *Call
	View     *store.View
	Campaign store.Campaign
	// Me is the caller, and 0 if nothing was ever stored about them.
	Me   store.Person
	IsGM bool

	// Args have been checked against the command's options.
	Args command.Args
	// Answer is what the caller has settled through questions.
	Answer store.Answer
	// Patient is the character whom the command acts on, or nil. One who is being added has no ID.
	Patient *store.Character
	// Patients are all of them, where the command takes several. Patient is then the first.
	Patients []*store.Character
	// Healer is the character who rolls, or nil. Effort is their roll.
	Healer  *store.Character
	Helpers []*store.Character
	Effort  rules.Effort
	Referee rules.Referee

	// tx is nil for a command that only shows.
	tx *store.Tx
	// filledSheet holds the traits that a form has given.
	filledSheet rules.Sheet
}

func newTurn(view *store.View, call *Call) *Turn {
	t := &Turn{Call: call, View: view, Campaign: view.CampaignAt(store.ChannelID(call.Thread), store.ChannelID(call.Channel))}
	t.Me = view.Person(call.Account().User)
	t.IsGM = t.IsGMOf(&t.Campaign)
	return t
}

// IsGMOf reports whether the caller is a GM of a campaign.
func (t *Turn) IsGMOf(c *store.Campaign) bool {
	caller := t.Call.Caller
	holds := func(role command.Snowflake) bool { return slices.Contains(c.GMRoles, store.RoleID(role)) }
	return caller.Manager || slices.Contains(c.GMs, t.Me) || slices.ContainsFunc(caller.Roles, holds)
}

// knows reports whether the caller may know of a character.
func (t *Turn) knows(hidden bool) bool { return t.IsGM || !hidden }

func (t *Turn) owns(owner store.Person) bool { return t.Me != 0 && owner == t.Me }

// knowsSheet reports whether the caller may read the sheet of a character with this owner.
func (t *Turn) knowsSheet(owner store.Person) bool { return t.IsGM || !t.View.IsGMsOwn(owner) }

// ForCaller is the audience of a private reply.
func (t *Turn) ForCaller() *audience.Audience {
	return audience.Only(t.View, &t.Campaign, t.Me, t.IsGM)
}

// Enrol gives a user's number in this server, making one if need be. A user keeps the name
// that they last used the bot with themself.
func (t *Turn) Enrol(user store.UserID) store.Person {
	account := store.Account{User: user}
	if t.View.Account(t.View.Person(user)).Name == "" {
		account.Name = t.Call.Names[command.Snowflake(user)]
	}
	return t.tx.Enrol(account)
}

// OnlyGM refuses a player who gave this option. A flag that is false asks for nothing.
func (t *Turn) OnlyGM(o command.Option) error {
	if !t.IsGM && t.Args.Has(o) && t.Args.Text(o) != "false" {
		return command.Refusef("Only a GM can use `%s`. Leave it out, or ask a GM.", o.Name)
	}
	return nil
}
