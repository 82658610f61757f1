package store

import (
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/span"
)

// The events that change a character without a rule. Each belongs to a [Part], whose Before and After show what changed.
type (
	// Added is a character joining the campaign.
	Added struct{ core.NoDice }
	// Edited is a change of name, player, hiding or sheet.
	Edited struct{ core.NoDice }
	// Removed is a character leaving the campaign.
	Removed struct{ core.NoDice }
)

// TimePassed is time passing for one character or, among an outcome's own events, for its timeline.
type TimePassed struct {
	core.NoDice
	Span core.Minutes `cbor:"1,keyasint"`
	// KeepsMinute is true of a tick after which healers who have rolled in this minute still may not roll again.
	KeepsMinute bool `cbor:"2,keyasint,omitzero"`
}

// Stopped is a GM's advance ending early, where a player's character sank into a coma or Extended Shock.
// It holds what is needed to go on.
type Stopped struct {
	core.NoDice
	Left core.Minutes `cbor:"1,keyasint"`
	// UntilComaEnds is true where no span was given, so that Left is only a limit.
	UntilComaEnds bool `cbor:"2,keyasint,omitzero"`
	// DiceDropped is true where entered dice were left over.
	DiceDropped bool `cbor:"3,keyasint,omitzero"`
	// Options are the command's.
	Options map[string]string `cbor:"4,keyasint,omitempty"`
	// Named are the dangers of those who sank, which the card names. Agreed are those that the GM agreed to before,
	// and that still lie ahead. Format 3 used the key 5.
	Named  []Danger `cbor:"7,keyasint,omitempty"`
	Agreed []Danger `cbor:"8,keyasint,omitempty"`
	// Patients are those whom the time was for, unless it was for the campaign.
	Patients []CharacterID `cbor:"6,keyasint,omitempty"`
}

// A Danger is one risk to one character.
type Danger struct {
	Character CharacterID `cbor:"1,keyasint"`
	Risk      rules.Risk  `cbor:"2,keyasint,omitzero"`
}

// CaughtUp is characters living the time that they were owed. Each has a part.
type CaughtUp struct{ core.NoDice }

// SpanRolled is the dice of a span such as "2d6 minutes".
type SpanRolled struct {
	Rolls  []span.Roll `cbor:"1,keyasint"`
	GMOnly bool        `cbor:"2,keyasint,omitzero"`
}

// Dice counts the faces.
func (e SpanRolled) Dice() (count int) {
	for _, roll := range e.Rolls {
		count += len(roll.Faces)
	}
	return count
}

// A Note is the English text that format 1 stored for an entry or a part, in place of events.
type Note struct {
	core.NoDice
	Text string `cbor:"1,keyasint"`
	// ForPlayers, unless empty, is the text without its secrets.
	ForPlayers string `cbor:"2,keyasint,omitzero"`
}

// The events that [Tx.Record] carries out on the campaign.
type (
	// SettingsChanged gives all the settings, before and after.
	SettingsChanged struct {
		core.NoDice
		From rules.Settings `cbor:"1,keyasint"`
		To   rules.Settings `cbor:"2,keyasint"`
	}
	// Imported sets the settings and the clock. The characters are in the outcome's parts.
	Imported struct {
		core.NoDice
		Settings rules.Settings `cbor:"1,keyasint"`
		Clock    core.Minutes   `cbor:"2,keyasint"`
	}
	// CampaignCreated starts a campaign in a channel, with the author as its GM.
	CampaignCreated struct {
		core.NoDice
		Name    string    `cbor:"1,keyasint"`
		Channel ChannelID `cbor:"2,keyasint"`
		// Left is the name of the campaign that was played there.
		Left   string `cbor:"3,keyasint"`
		Thread bool   `cbor:"4,keyasint,omitzero"`
	}
	// ChannelTied has a channel play a campaign that exists.
	ChannelTied struct {
		core.NoDice
		Campaign CampaignID `cbor:"1,keyasint"`
		Channel  ChannelID  `cbor:"2,keyasint"`
		Left     string     `cbor:"3,keyasint"`
		Thread   bool       `cbor:"4,keyasint,omitzero"`
	}
	// PaceSet starts the clock running or, with the zero Pace, pauses it.
	PaceSet struct {
		core.NoDice
		Pace Pace `cbor:"1,keyasint,omitzero"`
	}
	// BoardPlaced puts the campaign's one board in a channel or, with none, takes it down.
	BoardPlaced struct {
		core.NoDice
		Channel ChannelID `cbor:"1,keyasint,omitzero"`
	}
	// GMNamed makes a person or a role a GM, or takes that away.
	GMNamed struct {
		core.NoDice
		Person  Person `cbor:"1,keyasint,omitzero"`
		Role    RoleID `cbor:"2,keyasint,omitzero"`
		Removed bool   `cbor:"3,keyasint,omitzero"`
	}
	// CampaignDeleted goes in the history of the first campaign, which can only be emptied.
	CampaignDeleted struct {
		core.NoDice
		Name    string `cbor:"1,keyasint"`
		Emptied bool   `cbor:"2,keyasint,omitzero"`
	}
	// Erased removes the author's identity from the server. It is never stored.
	Erased struct{ core.NoDice }
	// Undid reverses an entry. [Undoer.Undo] makes it.
	Undid struct {
		core.NoDice
		Entry   EntryID `cbor:"1,keyasint"`
		Command string  `cbor:"2,keyasint"`
		By      Person  `cbor:"3,keyasint,omitzero"`
		// From is how the undo found the campaign, and To how it left it.
		From Setup `cbor:"4,keyasint"`
		To   Setup `cbor:"5,keyasint"`
		Tick bool  `cbor:"6,keyasint,omitzero"`
	}
	// Redid puts back what an undo reversed. [Undoer.Redo] makes it.
	Redid struct {
		core.NoDice
		Undo    EntryID `cbor:"1,keyasint"`
		Command string  `cbor:"2,keyasint"`
		By      Person  `cbor:"3,keyasint,omitzero"`
		From    Setup   `cbor:"4,keyasint"`
		To      Setup   `cbor:"5,keyasint"`
	}
)
