package store

import (
	"fmt"
	"reflect"

	"github.com/fxamacker/cbor/v2"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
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
