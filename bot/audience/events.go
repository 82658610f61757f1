package audience

import (
	"reflect"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// openEvent gives what players may know of an event, or nil for nothing, and whether that is all that
// a GM would be shown. Played is true if it befell a character who has a player.
func openEvent(event core.Event, played bool) (shown core.Event, isAll bool) {
	switch c := events[reflect.TypeOf(event)]; {
	case c == inPart:
		return openPartOf(event)
	case c.isOpen(played):
		return event, true
	}
	return nil, false
}

// openPartOf gives what players may know of an event that is open in part, or nil for nothing,
// and whether that is all that a GM would be shown.
func openPartOf(event core.Event) (shown core.Event, isAll bool) {
	switch e := event.(type) {
	case rules.WakeRuled:
		if e.In == 0 {
			return e, true
		}
	case rules.PutUnder:
		return rules.PutUnder{}, false
	case store.SpanRolled:
		if !e.GMOnly {
			return e, true
		}
	case store.Stopped:
		// The other fields serve the Go on button, and no card shows them.
		return store.Stopped{Left: e.Left, UntilComaEnds: e.UntilComaEnds, DiceDropped: e.DiceDropped, Named: e.Named}, true
	case store.CarerLost:
		if !e.Hidden {
			return e, true
		}
	case store.Note:
		if e.ForPlayers == "" {
			return e, true
		}
		return store.Note{Text: e.ForPlayers}, false
	}
	return nil, false
}

// events gives what the audience may know of some events. Played is true if they befell a character who has a player.
func (a *Audience) events(all store.Events, played bool) store.Events {
	if a.gm {
		return all
	}
	known := make(store.Events, 0, len(all))
	for _, moment := range all {
		shown, isAll := openEvent(moment.Event, played)
		a.withheld = a.withheld || !isAll
		if shown != nil {
			moment.Event = shown
			known = append(known, moment)
		}
	}
	return known
}
