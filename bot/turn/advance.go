package turn

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/rules"
	"bedside/store"
)

const toBleedToDeath store.Consent = "bleed to death"

// AdvanceAlone passes time for the patient alone, until their coma ends if the wait says so.
func (t *Turn) AdvanceAlone(wait rules.Wait) (store.Outcome, error) {
	wait.Alone = true
	o, span, err := t.advance([]store.Character{*t.Patient}, wait)
	if err == nil {
		o.Parts[0].Events = slices.Concat(store.EventsOf(store.TimePassed{Span: span}), o.Parts[0].Events)
	}
	return o, err
}

// AdvanceCampaign passes time for everyone, and reads only those whom it concerns. It stops early
// once none of the awaited is in a coma, if any are given.
func (t *Turn) AdvanceCampaign(span rules.Minutes, awaited []store.CharacterID) (store.Outcome, error) {
	characters := t.View.InOrderOfName(&t.Campaign, append(t.View.Due(&t.Campaign, span), awaited...))
	wait := rules.Wait{Span: span}
	for place := range characters {
		if slices.Contains(awaited, characters[place].ID) {
			wait.UntilAwake = append(wait.UntilAwake, place)
		}
	}
	o, span, err := t.advance(characters, wait)
	o.ForCampaign = true
	o.Events = store.EventsOf(store.TimePassed{Span: span})
	for i := range characters {
		if c := &characters[i]; c.Lead > 0 {
			o.Ahead = append(o.Ahead, store.Ahead{Mention: c.Mention(), Lived: min(c.Lead, span)})
		}
	}
	return o, err
}

// advance is the one way in which a command passes time. It asks first if anyone would bleed to death.
func (t *Turn) advance(characters []store.Character, wait rules.Wait) (o store.Outcome, passed rules.Minutes, err error) {
	states := make([]rules.Character, len(characters))
	for i := range characters {
		states[i] = characters[i].Character
	}
	timeline, err := t.Referee.Advance(states, wait)
	if err != nil {
		return o, 0, err
	}
	events := make([]store.Events, len(characters))
	var doomed []string
	for _, m := range timeline.Moments {
		events[m.Who] = append(events[m.Who], m)
		if died, ok := m.Event.(rules.Died); ok && died.Cause == rules.OfBleeding {
			doomed = append(doomed, audience.Label(characters[m.Who].Name, characters[m.Who].Hidden))
		}
	}
	if doomed != nil && !t.Agreed(toBleedToDeath) {
		text := card.Names(doomed) + " would bleed to death in that time. `/stabilize` or `/ruling stable` stops the bleeding."
		return o, 0, t.Ask(text).AsThingsStand().OrAgree("Advance anyway", toBleedToDeath)
	}
	for i := range characters {
		if wait.Alone || timeline.FellDue[i] {
			part := characters[i].Affected(rules.Effect{Character: timeline.Characters[i]})
			part.Events = events[i]
			o.Parts = append(o.Parts, part)
		}
	}
	return o, timeline.Span, nil
}
