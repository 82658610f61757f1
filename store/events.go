package store

import (
	"fmt"
	"reflect"

	"github.com/fxamacker/cbor/v2"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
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

// EventKinds holds one of each event that can be stored, under the number that it is stored with.
// A number is never changed or used again.
var EventKinds = [...]core.Event{
	1: nwod.Thrown{}, 2: nwod.Unconfirmed{}, 3: nwod.Damaged{}, 4: nwod.TrackStarted{}, 5: nwod.TrackChanged{},
	6: nwod.StabilizingGathered{}, 7: nwod.Stabilized{}, 8: rules.Became{}, 9: core.ReturnedToPresent{},
	10: sohl.Test{}, 11: sohl.ShockTested{}, 12: sohl.Retested{}, 13: sohl.CourseBegan{}, 14: sohl.CourseRolled{},
	15: sohl.CourseEnded{}, 16: sohl.Rested{}, 17: core.Died{},
	18: nwod.InjuriesRuled{}, 19: rules.WakeRuled{}, 20: rules.PutUnder{}, 21: nwod.AttemptsRuled{},
	22: rules.Revived{}, 23: sohl.ShockRuled{}, 24: sohl.ComaCorrected{},
	25: Added{}, 26: Edited{}, 27: Removed{}, 28: TimePassed{}, 29: SpanRolled{}, 30: Note{},
	31: SettingsChanged{}, 32: Imported{}, 33: CampaignCreated{}, 34: ChannelTied{}, 35: GMNamed{},
	36: CampaignDeleted{}, 37: Undid{}, 38: Redid{}, 39: nwod.BoxSpared{}, 40: sohl.Foreseen{},
	41: sohl.WoundTaken{}, 42: sohl.Staunched{}, 43: sohl.BloodLossTested{}, 44: sohl.BloodRegainTested{}, 45: sohl.Treated{},
	46: sohl.HealingTested{}, 47: sohl.WoundHealed{}, 48: sohl.WoundRuled{}, 49: sohl.InfectionRuled{}, 50: sohl.BloodRuled{},
	51: nwod.Gathered{}, 52: nwod.IntensiveCareBegan{}, 53: sohl.Nursed{}, 54: core.CareEnded{},
	55: PaceSet{}, 56: BoardPlaced{}, 57: sohl.WoundFestered{},
	58: Stopped{}, 59: CaughtUp{},
	60: CarerLost{}, 61: sohl.BleedingStopped{}, 62: sohl.HarmRuled{},
	70: SceneOpened{}, 71: SceneEnded{}, 72: Moved{},
}

var eventNumbers = func() map[reflect.Type]int {
	numbers := map[reflect.Type]int{}
	for number, event := range EventKinds {
		numbers[reflect.TypeOf(event)] = number
	}
	return numbers
}()

// Events are in the order in which they happened. Only those of an advance have a time.
type Events []rules.Moment

// EventsOf lists events that took no time.
func EventsOf(events ...core.Event) Events {
	list := make(Events, len(events))
	for i, event := range events {
		list[i].Event = event
	}
	return list
}

// Find gives the first event of a type.
func Find[E core.Event](events Events) (found E, ok bool) {
	for _, moment := range events {
		if event, ok := moment.Event.(E); ok {
			return event, true
		}
	}
	return found, false
}

// Has reports whether there is an event of a type.
func Has[E core.Event](events Events) bool {
	_, found := Find[E](events)
	return found
}

// A storedEvent is an event with the number of its kind. Body is a core.Event when it is written, and raw bytes when it
// is read, until the kind is known.
type storedEvent[Body any] struct {
	Kind int          `cbor:"1,keyasint"`
	Body Body         `cbor:"2,keyasint"`
	At   core.Minutes `cbor:"3,keyasint,omitzero"`
	Day  int          `cbor:"4,keyasint,omitzero"`
}

// MarshalCBOR writes each event with the number of its kind.
func (events Events) MarshalCBOR() ([]byte, error) {
	stored := make([]storedEvent[core.Event], len(events))
	for i, m := range events {
		kind := eventNumbers[reflect.TypeOf(m.Event)]
		if kind == 0 {
			return nil, fmt.Errorf("%T is not among the EventKinds", m.Event)
		}
		stored[i] = storedEvent[core.Event]{kind, m.Event, m.At, m.Day}
	}
	return cbor.Marshal(stored)
}

// UnmarshalCBOR is the reverse of MarshalCBOR.
func (events *Events) UnmarshalCBOR(data []byte) error {
	var stored []storedEvent[cbor.RawMessage]
	if err := cbor.Unmarshal(data, &stored); err != nil {
		return err
	}
	*events = make(Events, len(stored))
	for i, s := range stored {
		if s.Kind < 1 || s.Kind >= len(EventKinds) || EventKinds[s.Kind] == nil {
			return fmt.Errorf("a stored event is of the unknown kind %d", s.Kind)
		}
		event := reflect.New(reflect.TypeOf(EventKinds[s.Kind]))
		if err := cbor.Unmarshal(s.Body, event.Interface()); err != nil {
			return err
		}
		(*events)[i] = rules.Moment{At: s.At, Day: s.Day, Event: event.Elem().Interface().(core.Event)}
	}
	return nil
}
