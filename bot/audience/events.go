package audience

import (
	"slices"

	"bedside/rules"
	"bedside/store"
)

// openPart gives what players may know of an event, or nil for nothing. Whole is false if that is not all of it.
func openPart(event rules.Event) (open rules.Event, whole bool) {
	switch e := event.(type) {
	case rules.InjuriesRuled, rules.Foreseen:
		return nil, false
	case rules.WakeRuled:
		if e.In > 0 {
			return nil, false
		}
	case rules.PutUnder:
		return rules.PutUnder{}, false
	case store.SpanRolled:
		if e.GMOnly {
			return nil, false
		}
	case store.Stopped:
		// The rest is for going on, and no card shows it.
		e.Options = nil
		e.Warned = nil
		return e, true
	case store.CarerLost:
		if e.Hidden {
			return nil, false
		}
	case store.Note:
		if e.ForPlayers != "" {
			return store.Note{Text: e.ForPlayers}, false
		}
	}
	return event, true
}

func (a *Audience) events(all store.Events) store.Events {
	known := make(store.Events, 0, len(all))
	for _, moment := range all {
		open, whole := openPart(moment.Event)
		if !a.sees(!whole) {
			moment.Event = open
		}
		if moment.Event != nil {
			known = append(known, moment)
		}
	}
	return known
}

// Mark works out what of an outcome players cannot notice: which parts, which entered dice, or all of it.
func Mark(view *store.View, o *store.Outcome) {
	for i := range o.Parts {
		o.Parts[i].Unseen = o.Parts[i].Unseen || o.AsGM && unseen(view, &o.Parts[i])
	}
	noticed := slices.ContainsFunc(o.Parts, func(p store.Part) bool { return !p.Hidden() && !p.Unseen })
	hiddenHealer := slices.ContainsFunc(o.Healers, func(m store.Mention) bool { return m.Hidden })
	if hiddenHealer || !o.ForCampaign && len(o.Parts) > 0 && !noticed {
		o.GMOnly = true
	}
	if o.Dice.Entered > 0 {
		shown, _ := EnteredDice(o)
		o.Dice.EnteredUnseen = shown == 0
	}
}

// unseen reports a part that did something secret to a known character, and nothing else.
func unseen(view *store.View, p *store.Part) bool {
	secret := false
	for _, moment := range p.Events {
		open, _ := openPart(moment.Event)
		_, edited := moment.Event.(store.Edited)
		if open != nil && (!edited || !view.IsGMsOwn(p.After.Owner)) {
			return false
		}
		secret = true
	}
	secret = secret || !p.Before.Same(&p.After)
	if !secret || p.Hidden() {
		return false
	}
	before := p.Before
	after := p.After
	before.Character = forPlayers(view, &p.Before)
	after.Character = forPlayers(view, &p.After)
	return before.Same(&after)
}

// EnteredDice counts the entered faces that went to rolls which players are shown, and to the others.
func EnteredDice(o *store.Outcome) (shown, unshown int) {
	// The outcome's own events drew first. Who is the part's place, from 1.
	moments := slices.Clone(o.Events)
	for i := range o.Parts {
		for _, moment := range o.Parts[i].Events {
			moment.Who = i + 1
			moments = append(moments, moment)
		}
	}
	slices.SortStableFunc(moments, rules.Moment.Compare)
	for _, moment := range moments {
		faces := min(moment.Event.Dice(), o.Dice.Entered-shown-unshown)
		if open, _ := openPart(moment.Event); open == nil || moment.Who > 0 && o.Parts[moment.Who-1].Hidden() {
			unshown += faces
		} else {
			shown += faces
		}
	}
	return shown, unshown
}
