package store

import (
	"slices"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/sohl"
)

// An Outcome is what one command did. A handler returns it, the history keeps it as an entry,
// and every card and history line is drawn from it.
//
// The stored key 11 was used by format 2, and must not be used again.
type Outcome struct {
	ID      EntryID `cbor:"-"`
	Kind    Kind    `cbor:"-"`
	By      Person  `cbor:"1,keyasint,omitzero"`
	Command string  `cbor:"2,keyasint"`
	// AsGM is true if the author was a GM at the time.
	AsGM bool `cbor:"3,keyasint,omitzero"`
	// Channel is the channel or thread that the command was used in. It is 0 for a tick, and in formats 1 and 2.
	Channel ChannelID `cbor:"30,keyasint,omitzero"`
	// MadeIn is the scene that was played there.
	MadeIn SceneID `cbor:"32,keyasint,omitzero"`
	// Scene is the timeline whose time it passed, or on which it spent a minute.
	Scene SceneID `cbor:"33,keyasint,omitzero"`
	// Clock is the campaign clock's reading when it began. [Tx.Record] sets it.
	Clock core.Minutes `cbor:"31,keyasint,omitzero"`

	// Events are those that belong to no character.
	Events Events `cbor:"4,keyasint,omitzero"`
	// Parts are stored in rows of their own: see [View.Parts].
	Parts []Part `cbor:"-"`
	// ForCampaign is true of an outcome that is about the campaign, whichever characters it touched.
	ForCampaign bool `cbor:"5,keyasint,omitzero"`
	// Tick is true of an advance that a running clock made.
	Tick bool `cbor:"13,keyasint,omitzero"`
	// Spends lists the healers who use up their one roll of this minute.
	Spends []Roller `cbor:"12,keyasint,omitempty"`
	// Healers are those whose sheets went into the rolls, in the order rolled: the helpers, then the leader.
	Healers []Mention `cbor:"6,keyasint,omitempty"`
	Dice    Dice      `cbor:"7,keyasint,omitzero"`

	// GMOnly keeps the outcome from all players. SecretOf, unless 0, keeps it from all players but that one.
	GMOnly   bool   `cbor:"8,keyasint,omitzero"`
	SecretOf Person `cbor:"9,keyasint,omitzero"`
	Undone   bool   `cbor:"10,keyasint,omitzero"`

	// Unrecorded is true of an outcome that is only shown, and leaves no entry.
	Unrecorded bool `cbor:"-"`
	// Ahead lists those who had already lived some of an advance. They are named on its card, and
	// not in its entry, which holds nothing about anyone to whom nothing happened.
	Ahead []Ahead `cbor:"-"`
	// [Tx.Record] sets these two. Undoable is true if the outcome can be undone, and Paused if it stopped a running clock
	// as a side effect.
	Undoable, Paused bool `cbor:"-"`

	// SparesABleeder is true of an undo that brings back someone who was removed while bleeding, and has missed an advance.
	SparesABleeder bool `cbor:"-"`
	// ByNumber is true of a healer's roll for which its author typed a number, in place of a sheet.
	ByNumber bool `cbor:"-"`
	// reversal is nil unless the outcome is an undo or a redo.
	reversal *reversal
}

// A Kind says what sort of thing an outcome is, and so which card it gets. It is set where the outcome
// is decided. It is not stored, since a line of history has the same form for all.
type Kind uint8

// The kinds.
const (
	// Action is something done to one character, or the same thing to several.
	Action Kind = iota + 1
	// PlainRoll is a roll for no character.
	PlainRoll
	// Foresight is a GM's look at how a coma will end.
	Foresight
	LoneAdvance
	// CampaignAdvance is a GM's advance of the campaign or a scene, or a tick.
	CampaignAdvance
	// CatchingUp is characters living the time that they were owed.
	CatchingUp
	// CampaignChange is something done to the campaign itself, such as a setting or an import.
	CampaignChange
	// SceneChange is a scene opening or ending, or characters joining or leaving one.
	SceneChange
	Undoing
	Redoing
	// NoChange stands in for a command that would have left everything as it was.
	NoChange
)

// Dice says how an outcome's dice came about.
type Dice struct {
	// Drawn counts them all, and Entered those that were typed in, which come first.
	Drawn   int `cbor:"1,keyasint,omitzero"`
	Entered int `cbor:"2,keyasint,omitzero"`
	// EnteredUnseen is true where every entered face went to a roll that players are not shown.
	EnteredUnseen bool `cbor:"3,keyasint,omitzero"`
	// OneNumber is the d100 that two of the faces may have been meant as, or 0.
	OneNumber int `cbor:"4,keyasint,omitzero"`
}

// A Mention is a character as they were called at the time.
type Mention struct {
	ID     CharacterID `cbor:"1,keyasint"`
	Name   string      `cbor:"2,keyasint"`
	Hidden bool        `cbor:"3,keyasint,omitzero"`
}

// Mention names the character as they are now.
func (c *Character) Mention() Mention { return Mention{c.ID, c.Name, c.Hidden} }

// Ahead is a character who had already lived some of a span.
type Ahead struct {
	Mention
	Lived core.Minutes
}

// A Part is what an outcome did to one character.
type Part struct {
	// Before has Removed set for a character who is being added. [Tx.Record] then gives After an ID.
	Before, After Character
	Events        Events
	// Unseen is true where players could notice nothing of it.
	Unseen bool
	// Routine is true where only the expected happened, so that buttons already shown for the character keep working.
	Routine bool
	// OnlyAged is true of one in a scene for whom nothing fell due. They have a part only because no clock ages their record.
	OnlyAged bool
}

// Quiet reports a part that has nothing to tell anyone. Showing it would give away a secret countdown.
func (p *Part) Quiet() bool { return p.OnlyAged && len(p.Events) == 0 }

// Hidden reports whether the character was hidden at either end of the part.
func (p *Part) Hidden() bool { return p.Before.Hidden || p.After.Hidden }

// Affected gives the character's part in an outcome, from a rule's effect on them. A character with no ID is added by it.
func (c *Character) Affected(effect rules.Effect) Part {
	part := Part{Before: *c, After: *c, Events: EventsOf(effect.Events...)}
	part.After.Character = effect.Character
	if c.ID == 0 {
		part.Before = Character{Name: c.Name, Owner: c.Owner, Hidden: c.Hidden, Removed: true}
		part.Events = slices.Concat(EventsOf(Added{}), part.Events)
	}
	return part
}

// Outcome gives the outcome of a command that applied one rule to the character. It passes the rule's error on.
func (c *Character) Outcome(effect rules.Effect, err error) (Outcome, error) {
	return Outcome{Kind: Action, Parts: []Part{c.Affected(effect)}}, err
}

// OpenWith puts first the dice of a span, which are rolled once for all. Unless the outcome is the campaign's,
// they go to a known character if there is one, since their absence from a card would give a hidden one away.
func (o *Outcome) OpenWith(rolled Events) {
	events := &o.Events
	if !o.ForCampaign {
		known := slices.IndexFunc(o.Parts, func(p Part) bool { return !p.Hidden() })
		events = &o.Parts[max(0, known)].Events
	}
	*events = slices.Concat(rolled, *events)
}

// CampaignOutcome gives the outcome of a command that is about the whole campaign.
func CampaignOutcome(events ...core.Event) Outcome {
	return Outcome{Kind: CampaignChange, ForCampaign: true, Events: EventsOf(events...)}
}

// Leaving gives the part of a character who is taken out of the campaign.
func (c *Character) Leaving() Part {
	part := Part{Before: *c, After: *c, Events: EventsOf(Removed{})}
	part.After.Removed = true
	return part
}

// ChangesNothing reports an outcome that drew no dice, and would leave the campaign and everyone in it as they are.
func (tx *Tx) ChangesNothing(campaign *Campaign, o *Outcome) bool {
	if o.Unrecorded || o.Dice.Drawn > 0 {
		return false
	}
	changes := func(m rules.Moment) bool { return changesCampaign(tx.View, campaign, m.Event) }
	return !slices.ContainsFunc(o.Parts, isNews) && !slices.ContainsFunc(o.Events, changes)
}

// DropUnchanged leaves out those to whom nothing happened, unless that is everyone.
func (o *Outcome) DropUnchanged() {
	if slices.ContainsFunc(o.Parts, isNews) {
		o.Parts = slices.DeleteFunc(o.Parts, func(p Part) bool { return !isNews(p) })
	}
}

// isNews reports a part that changes its character, or must be told though it does not.
func isNews(p Part) bool {
	// Passing over a repeated ruling would tell players that its secret length was the same as before.
	hasSecretLength := Has[rules.PutUnder](p.Events)
	// A test that is passed without a roll still has its result.
	isTest := Has[sohl.ShockTested](p.Events)
	return !p.Before.Same(&p.After) || hasSecretLength || isTest
}

// changesCampaign is true of any event but those that can ask for what is already so.
func changesCampaign(v *View, campaign *Campaign, event core.Event) bool {
	switch e := event.(type) {
	case SettingsChanged:
		return e.From != e.To
	case GMNamed:
		isNamed := slices.Contains(campaign.GMs, e.Person) || slices.Contains(campaign.GMRoles, e.Role)
		return isNamed == e.Removed
	case ChannelTied:
		// A thread that only follows its channel gains a tie of its own.
		isLoose := e.Thread && v.state(channelRow, e.Channel) == nil
		return e.Campaign != campaign.ID || isLoose
	}
	return true
}
