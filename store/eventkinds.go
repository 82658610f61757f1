package store

import (
	"fmt"
	"reflect"

	"github.com/fxamacker/cbor/v2"

	"bedside/rules"
)

// EventKinds holds one of each event that can be stored, under the number that it is stored with.
// A number is never changed or used again.
var EventKinds = [...]rules.Event{
	1: rules.Thrown{}, 2: rules.Unconfirmed{}, 3: rules.Damaged{}, 4: rules.TrackStarted{}, 5: rules.TrackChanged{},
	6: rules.StabilizingGathered{}, 7: rules.Stabilized{}, 8: rules.Became{}, 9: rules.LeadCancelled{},
	10: rules.Test{}, 11: rules.ShockTested{}, 12: rules.Retested{}, 13: rules.CourseBegan{}, 14: rules.CourseRolled{},
	15: rules.CourseEnded{}, 16: rules.Rested{}, 17: rules.Died{},
	18: rules.InjuriesRuled{}, 19: rules.WakeRuled{}, 20: rules.PutUnder{}, 21: rules.AttemptsRuled{},
	22: rules.Revived{}, 23: rules.ShockRuled{}, 24: rules.ComaCorrected{},
	25: Added{}, 26: Edited{}, 27: Removed{}, 28: TimePassed{}, 29: SpanRolled{}, 30: Note{},
	31: SettingsChanged{}, 32: Imported{}, 33: CampaignCreated{}, 34: ChannelTied{}, 35: GMNamed{},
	36: CampaignDeleted{}, 37: Undid{}, 38: Redid{}, 39: rules.BoxSpared{}, 40: rules.Foreseen{},
	41: rules.WoundTaken{}, 42: rules.Staunched{}, 43: rules.BloodLossTested{}, 44: rules.BloodRegainTested{}, 45: rules.Treated{},
	46: rules.HealingTested{}, 47: rules.WoundHealed{}, 48: rules.WoundRuled{}, 49: rules.InfectionRuled{}, 50: rules.BloodRuled{},
	51: rules.Gathered{}, 52: rules.IntensiveCareBegan{}, 53: rules.Nursed{}, 54: rules.CareEnded{},
	55: PaceSet{}, 56: BoardPlaced{}, 57: rules.WoundFestered{},
	58: Stopped{}, 59: CaughtUp{},
	60: CarerLost{},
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
func EventsOf(events ...rules.Event) Events {
	list := make(Events, len(events))
	for i, event := range events {
		list[i].Event = event
	}
	return list
}

// Find gives the first event of a type.
func Find[E rules.Event](events Events) (found E, ok bool) {
	for _, moment := range events {
		if event, ok := moment.Event.(E); ok {
			return event, true
		}
	}
	return found, false
}

// Has reports whether there is an event of a type.
func Has[E rules.Event](events Events) bool {
	_, found := Find[E](events)
	return found
}

// A storedEvent is an event with the number of its kind. Body is a rules.Event when it is written, and raw bytes when it
// is read, until the kind is known.
type storedEvent[Body any] struct {
	Kind int           `cbor:"1,keyasint"`
	Body Body          `cbor:"2,keyasint"`
	At   rules.Minutes `cbor:"3,keyasint,omitzero"`
	Day  int           `cbor:"4,keyasint,omitzero"`
}

// MarshalCBOR writes each event with the number of its kind.
func (events Events) MarshalCBOR() ([]byte, error) {
	stored := make([]storedEvent[rules.Event], len(events))
	for i, m := range events {
		kind := eventNumbers[reflect.TypeOf(m.Event)]
		if kind == 0 {
			return nil, fmt.Errorf("%T is not among the EventKinds", m.Event)
		}
		stored[i] = storedEvent[rules.Event]{kind, m.Event, m.At, m.Day}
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
		if s.Kind < 1 || s.Kind >= len(EventKinds) {
			return fmt.Errorf("a stored event is of the unknown kind %d", s.Kind)
		}
		event := reflect.New(reflect.TypeOf(EventKinds[s.Kind]))
		if err := cbor.Unmarshal(s.Body, event.Interface()); err != nil {
			return err
		}
		(*events)[i] = rules.Moment{At: s.At, Day: s.Day, Event: event.Elem().Interface().(rules.Event)}
	}
	return nil
}
