package turn

import (
	"slices"
	"strings"

	"bedside/bot/card"
	"bedside/rules"
	"bedside/store"
)

const toBleedToDeath store.Consent = "bleed to death"

const advanceAnyway = "Advance anyway"

// AdvanceAlone passes time for the patient alone, until their coma ends if the wait says so.
func (t *Turn) AdvanceAlone(wait rules.Wait) (store.Outcome, error) {
	wait.Alone = true
	o, span, err := pass(t.Referee, []store.Character{*t.Patient}, wait)
	if err != nil {
		return o, err
	}
	o.Parts[0].Events = slices.Concat(store.EventsOf(store.TimePassed{Span: span}), o.Parts[0].Events)
	return o, t.askIfFatal(&o, wait.Span)
}

// AdvanceCampaign passes time for everyone. It stops early once none of the awaited is in a coma,
// if any are given.
func (t *Turn) AdvanceCampaign(span rules.Minutes, awaited []store.CharacterID) (store.Outcome, error) {
	o, err := t.passForAll(t.Referee, span, awaited)
	if err != nil {
		return o, err
	}
	return o, t.askIfFatal(&o, span)
}

func (t *Turn) askIfFatal(o *store.Outcome, span rules.Minutes) error {
	var warnings []string
	if doomed := t.thoseWho(o, bleedsToDeath); doomed != nil {
		warnings = append(warnings, card.Names(doomed)+" would bleed to death in that time. `/stabilize` or `/ruling stable` stops the bleeding.")
	}
	if bleeders := t.thoseWho(o, bleedsFromAWound); bleeders != nil && span > rules.BloodLossPace {
		warnings = append(warnings, card.Names(bleeders)+" could bleed to death in that time. `/wound staunch` gives a try every 5 minutes.")
	}
	if warnings == nil || t.Agreed(toBleedToDeath) {
		return nil
	}
	return t.Ask(strings.Join(warnings, "\n")).AsThingsStand().OrAgree(advanceAnyway, toBleedToDeath)
}

func bleedsToDeath(part *store.Part) bool {
	died, ok := store.Find[rules.Died](part.Events)
	return ok && died.Cause == rules.OfBleeding
}

// bleedsFromAWound takes no account of how the dice fell, or asking would be a way to roll again.
func bleedsFromAWound(part *store.Part) bool { return store.Has[rules.BloodLossTested](part.Events) }

// couldDieOfBloodLoss is for a part of one minute. It too takes no account of the dice.
func couldDieOfBloodLoss(part *store.Part) bool {
	return bleedsFromAWound(part) && part.Before.CouldDieInAMinute()
}

// thoseWho names the characters of some parts, of those whom the caller may know.
func (t *Turn) thoseWho(o *store.Outcome, does func(*store.Part) bool) (labels []string) {
	for i := range o.Parts {
		if part := &o.Parts[i]; does(part) && t.knows(part.Hidden()) {
			labels = append(labels, t.labelOf(&part.After))
		}
	}
	return labels
}

// passForAll reads only those whom the span concerns.
func (t *Turn) passForAll(referee rules.Referee, span rules.Minutes, awaited []store.CharacterID) (store.Outcome, error) {
	concerned := slices.Clone(awaited)
	for l := range t.View.Listings(&t.Campaign) {
		if l.DueAt <= t.Campaign.Clock+span || l.AheadUntil > t.Campaign.Clock || l.LosingBlood() {
			concerned = append(concerned, l.ID)
		}
	}
	// Each is read and written, and has a roll or so in every ten days of the first year.
	if err := t.View.Weigh(store.Weight(len(concerned) * (2 + int(min(span/rules.Day, 365))/10))); err != nil {
		return store.Outcome{}, err
	}
	characters := t.View.InOrderOfName(&t.Campaign, concerned)
	wait := rules.Wait{Span: span}
	for place := range characters {
		if slices.Contains(awaited, characters[place].ID) {
			wait.UntilAwake = append(wait.UntilAwake, place)
		}
	}
	o, span, err := pass(referee, characters, wait)
	o.ForCampaign = true
	o.Events = store.EventsOf(store.TimePassed{Span: span})
	for i := range characters {
		if c := &characters[i]; c.Lead > 0 {
			o.Ahead = append(o.Ahead, store.Ahead{Mention: c.Mention(), Lived: min(c.Lead, span)})
		}
	}
	return o, err
}

// pass is the one way in which time passes. Those for whom nothing falls due get no part.
func pass(referee rules.Referee, characters []store.Character, wait rules.Wait) (o store.Outcome, passed rules.Minutes, err error) {
	states := make([]rules.Character, len(characters))
	for i := range characters {
		states[i] = characters[i].Character
	}
	timeline, err := referee.Advance(states, wait)
	if err != nil {
		return o, 0, err
	}
	events := make([]store.Events, len(characters))
	for _, m := range timeline.Moments {
		events[m.Who] = append(events[m.Who], m)
	}
	for i := range characters {
		if wait.Alone || timeline.FellDue[i] || characters[i].LosingBlood() {
			part := characters[i].Affected(rules.Effect{Character: timeline.Characters[i]})
			part.Events = events[i]
			// Nothing has happened to them but time, so Stabilize or Staunch should still work.
			part.Routine = !wait.Alone && (part.After.Condition() == rules.BleedingOut || len(part.Events) == 0)
			o.Parts = append(o.Parts, part)
		}
	}
	return o, timeline.Span, nil
}
