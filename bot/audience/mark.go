package audience

import (
	"maps"
	"slices"

	"bedside/rules"
	"bedside/store"
)

// Mark notes on a finished outcome what players cannot notice: some of its parts, its entered dice, or all of it.
func Mark(view *store.View, o *store.Outcome) {
	players := Players(view, nil)
	for i := range o.Parts {
		part := &o.Parts[i]
		part.Unseen = part.Unseen || part.Quiet() || o.AsGM && players.cannotNotice(part)
	}
	noticed := slices.ContainsFunc(o.Parts, func(p store.Part) bool { return !p.Hidden() && !p.Unseen })
	allUnnoticed := !o.ForCampaign && len(o.Parts) > 0 && !noticed
	hiddenHealer := slices.ContainsFunc(o.Healers, func(m store.Mention) bool { return m.Hidden })
	if hiddenHealer || allUnnoticed {
		o.GMOnly = true
	}
	if o.Dice.Entered > 0 {
		shown, _ := EnteredDice(view, o)
		o.Dice.EnteredUnseen = shown == 0
	}
}

// cannotNotice reports a part that did something secret to a known character, and nothing else.
func (a *Audience) cannotNotice(p *store.Part) bool {
	played := a.isPlayed(p.After.Owner)
	for _, moment := range p.Events {
		shown, _ := openEvent(moment.Event, played)
		// An edit to one of the GM's own is noticed only by what it changes.
		_, isEdit := moment.Event.(store.Edited)
		if shown != nil && (played || !isEdit) {
			return false
		}
	}
	didNothing := len(p.Events) == 0 && p.Before.Same(&p.After)
	return !didNothing && !p.Hidden() && a.lookAlike(&p.Before, &p.After)
}

// lookAlike reports whether players are shown the same of two states of a known character.
func (a *Audience) lookAlike(before, after *store.Character) bool {
	if !a.openCopy(before).Same(a.openCopy(after)) {
		return false
	}
	was := a.Character(before)
	now := a.Character(after)
	sameCountdowns := maps.Equal(maps.Collect(was.Running()), maps.Collect(now.Running()))
	return sameCountdowns && was.Condition() == now.Condition() && was.RuledOut() == now.RuledOut()
}

// EnteredDice counts the entered faces that went to rolls which players are shown, and those that went to other rolls.
func EnteredDice(view *store.View, o *store.Outcome) (shown, unshown int) {
	// The events are put in the order in which they drew dice. Who is 0 for the outcome's own, which
	// drew first, and otherwise counts the parts from 1.
	moments := slices.Clone(o.Events)
	for i := range o.Parts {
		for _, moment := range o.Parts[i].Events {
			moment.Who = i + 1
			moments = append(moments, moment)
		}
	}
	slices.SortStableFunc(moments, rules.Moment.Compare)
	for _, moment := range moments {
		var hidden, played bool
		if moment.Who > 0 {
			part := &o.Parts[moment.Who-1]
			hidden = part.Hidden()
			played = !view.IsGMsOwn(part.After.Owner)
		}
		faces := min(moment.Event.Dice(), o.Dice.Entered-shown-unshown)
		if event, _ := openEvent(moment.Event, played); event == nil || hidden {
			unshown += faces
		} else {
			shown += faces
		}
	}
	return shown, unshown
}
