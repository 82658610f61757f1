package audience

import (
	"maps"
	"slices"

	"bedside/bot/command"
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

// A Reply holds what bears on who may see the answer to a command.
type Reply struct {
	// Outcome is nil for a command that only shows.
	Outcome  *store.Outcome
	Patients []*store.Character
	Healer   *store.Character
	// AlwaysPrivate is true of a command such as /history, and WantsPrivate where the caller asked for that.
	AlwaysPrivate, WantsPrivate bool
	// Options are the command's, and Typed the values given to them. Both are nil for a button.
	Options []command.Option
	Typed   command.Args
}

// Private reports whether the reply is for the caller alone.
func (r Reply) Private(view *store.View) bool {
	switch {
	case r.AlwaysPrivate:
		return true
	case r.Outcome != nil:
		return r.Outcome.GMOnly || r.Outcome.SecretOf != 0
	}
	showsSecretSheet := r.Healer != nil && (r.Healer.Hidden || view.IsGMsOwn(r.Healer.Owner))
	return r.WantsPrivate || showsSecretSheet || r.namesTheHidden()
}

// TypedSecret reports whether the options that were typed hold something GM-only. Anyone can read
// them in the header of a public first answer.
func (r Reply) TypedSecret(view *store.View) bool {
	if r.Typed == nil || r.Outcome == nil {
		return false
	}
	isForGMsOwn := slices.ContainsFunc(r.Outcome.Parts, func(p store.Part) bool { return view.IsGMsOwn(p.After.Owner) })
	for _, o := range r.Options {
		isSecret := o.Secrecy == command.GMOnly || o.Secrecy == command.OnSheet && isForGMsOwn
		if isSecret && r.Typed.Has(o) {
			return true
		}
	}
	if r.Outcome.Dice.Entered > 0 {
		if _, unshown := EnteredDice(view, r.Outcome); unshown > 0 {
			return true
		}
	}
	return r.namesTheHidden()
}

func (r Reply) namesTheHidden() bool {
	return slices.ContainsFunc(r.Patients, func(c *store.Character) bool { return c.Hidden })
}
