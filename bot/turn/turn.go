package turn

import (
	"time"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"

	"bedside/bot/command/route"
	"bedside/bot/turn/option"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/store"
)

// A Call is a request, with what the bot brings to it.
type Call struct {
	command.Request
	// Command is the one that was typed, or that the button stands for.
	Command *Command
	// Route is the button that was pressed, or nil.
	Route route.Route
	// Opening is the interaction that opened the form which the call submits, or 0.
	Opening store.EntryID
	Dice    dice.Source
	Now     time.Time
	// Host is the game that the bot plays, or both.
	Host core.Game
	// Declared lists every button that a card can offer.
	Declared []DeclaredButton
	// answer is what the pressed choice of a question settles.
	answer Answer
}

// Account is the caller's.
func (c *Call) Account() store.Account {
	return store.Account{User: store.UserID(c.Caller.User), Name: c.Caller.Name}
}

// Question is the one that the call answers, or 0.
func (c *Call) Question() store.EntryID {
	answer, _ := c.Route.(route.Answer)
	return answer.Question
}

// A Turn is one command under way. It is valid only as long as its [store.View].
type Turn struct {
	*Seat
	Call *Call
	// Args have been checked against the command's options.
	Args command.Args
	// Answer is what the caller has settled through buttons and questions.
	Answer Answer
	// Patient is the character whom the command acts on, or nil. One who is being added has no ID.
	Patient *store.Character
	// Patients are all of them, where the command takes several. Patient is then the first.
	Patients []*store.Character
	Team
	Referee rules.Referee
	// tx is nil for a command that only shows.
	tx *store.Tx
	// formAgain is the answer that opens the submitted form again, and nil if none was submitted.
	formAgain *Answer
	// untouched is true where that form showed present values, and came back as it was.
	untouched bool
}

// Begin seats a call's caller.
func Begin(view *store.View, call *Call) *Turn {
	t := &Turn{Seat: SeatOf(view, &call.Request), Call: call}
	t.Referee.Settings = t.Campaign.Settings
	return t
}

// Finder looks names up for the caller.
func (t *Turn) Finder() Finder { return Finder{t} }

// Buttons offers the next steps on the turn's card.
func (t *Turn) Buttons() Buttons {
	b := Buttons{Declared: t.Call.Declared, Campaign: &t.Campaign, ForGM: t.IsGM, Secret: t.Args.Bool(option.Secret)}
	if t.Call.Command.Skill != nil {
		b.roll = t
	}
	return b
}

// Page is the place in the command's list that the caller has turned to, on a card for some audience.
func (t *Turn) Page(to *audience.Audience) route.Page {
	page, _ := t.Call.Route.(route.Page)
	page.Command = t.Call.Command.Path
	page.Private = to.Private()
	if t.Patient != nil {
		page.Patient = t.Patient.ID
	}
	return page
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
		return refuse.GMsOption(o)
	}
	return nil
}

// CheckMayPost refuses a command that would have the bot post where it cannot.
func (t *Turn) CheckMayPost() error {
	if t.Call.Lacks == nil {
		return nil
	}
	return refuse.MayNotPost(t.Call.Lacks, t.Call.Invite())
}

// ForEach applies a rule to each patient in turn, as one outcome. If one is refused, all are.
func (t *Turn) ForEach(rule func(rules.Character) (rules.Effect, error)) (store.Outcome, error) {
	o := store.Outcome{Kind: store.Action}
	for _, patient := range t.Patients {
		effect, err := rule(patient.Character)
		if err != nil {
			return o, About(patient, err)
		}
		o.Parts = append(o.Parts, patient.Affected(effect))
	}
	return o, nil
}
