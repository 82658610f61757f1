package audience

import (
	"iter"
	"slices"

	"bedside/rules"
	"bedside/store"
)

// An Outcome is one as an audience may know it.
type Outcome struct {
	// For is the audience, which can say who people are and how the campaign stands.
	For *Audience

	ID          store.EntryID
	Kind        store.Kind
	By          store.Account
	Command     string
	Events      store.Events
	Parts       iter.Seq[*Part]
	ForCampaign bool
	Patient     store.CharacterID
	// Healers are names, not yet escaped.
	Healers []string
	Ahead   []store.Ahead
	// Imported counts those whom an import has just left in the campaign. One whom it revealed has no part.
	Imported int

	// Entered is true where dice were typed in, and PartlyEntered where the bot rolled the rest.
	Entered, PartlyEntered bool
	OneNumber              int

	TookAMinute, GMOnly, Secret, Undone, Undoable, Tick, Paused bool
}

// A Part is what an outcome did to one character, as an audience may know it.
type Part struct {
	Before, After *Character
	Events        store.Events
}

// Outcome gives what the audience may know of something that has just been done, or nil if that is nothing.
func (a *Audience) Outcome(o *store.Outcome) *Outcome {
	known := a.filter(o, pointersTo(o.Parts), func(store.CharacterID) bool { return false })
	if known == nil {
		return nil
	}
	// Its card and each of its buttons go through them.
	known.Parts = slices.Values(slices.Collect(known.Parts))
	if !store.Has[store.Imported](o.Events) {
		return known
	}
	for i := range o.Parts {
		if c := &o.Parts[i].After; !c.Removed && a.sees(c.Hidden) {
			known.Imported++
		}
	}
	return known
}

// History yields the outcomes that the audience may know, newest first. While a character is hidden,
// so is their past.
func (a *Audience) History(of store.CharacterID, from store.EntryID) iter.Seq[*Outcome] {
	hiddenNow := func(id store.CharacterID) bool { return !a.gm && a.view.IsHidden(a.campaign, id) }
	return func(yield func(*Outcome) bool) {
		for o := range a.view.History(a.campaign, store.HistoryQuery{Of: of, From: from, OpenOnly: !a.gm}) {
			if of == 0 && !o.ForCampaign {
				o.Parts = slices.Collect(a.view.Parts(o.ID))
			}
			parts := pointersTo(o.Parts)
			// There may be thousands, of which a page wants a few.
			if of == 0 && o.ForCampaign {
				parts = func(yield func(*store.Part) bool) {
					a.view.Parts(o.ID)(func(p store.Part) bool { return yield(&p) })
				}
			}
			known := a.filter(o, parts, hiddenNow)
			if known != nil && !yield(known) {
				return
			}
		}
	}
}

func pointersTo(parts []store.Part) iter.Seq[*store.Part] {
	return func(yield func(*store.Part) bool) {
		for i := range parts {
			if !yield(&parts[i]) {
				return
			}
		}
	}
}

func (a *Audience) filter(o *store.Outcome, parts iter.Seq[*store.Part], hiddenNow func(store.CharacterID) bool) *Outcome {
	shows := func(p *store.Part) bool { return a.sees(p.Hidden() || p.Unseen || hiddenNow(p.After.ID)) }
	othersSecret := o.SecretOf != 0 && o.SecretOf != a.reader
	if !a.sees(o.GMOnly || othersSecret) || !o.ForCampaign && len(o.Parts) > 0 && !slices.ContainsFunc(o.Parts, func(p store.Part) bool { return shows(&p) }) {
		return nil
	}
	known := &Outcome{
		For: a, ID: o.ID, Kind: o.Kind, By: a.Account(o.By), Command: o.Command, Events: a.events(o.Events), ForCampaign: o.ForCampaign, Patient: o.Patient,
		GMOnly: o.GMOnly, Secret: o.SecretOf != 0, Undone: o.Undone, Undoable: o.Undoable, Tick: o.Tick || store.Has[store.CaughtUp](o.Events), TookAMinute: len(o.Spends) > 0, Paused: o.Paused,
	}
	known.Parts = func(yield func(*Part) bool) {
		for p := range parts {
			if shows(p) && !yield(&Part{a.Character(&p.Before), a.Character(&p.After), a.events(p.Events)}) {
				return
			}
		}
	}
	for _, healer := range o.Healers {
		if !a.sees(healer.Hidden || hiddenNow(healer.ID)) {
			return nil
		}
		known.Healers = append(known.Healers, Label(healer.Name, healer.Hidden))
	}
	for _, ahead := range o.Ahead {
		if a.sees(ahead.Hidden) {
			ahead.Name = Label(ahead.Name, ahead.Hidden)
			known.Ahead = append(known.Ahead, ahead)
		}
	}
	if o.Dice.Entered > 0 && a.sees(o.Dice.EnteredUnseen) {
		known.Entered = true
		known.OneNumber = o.Dice.OneNumber
		// Where there are others in it, the dice that the bot rolled may have been a hidden character's.
		known.PartlyEntered = o.Dice.Entered < o.Dice.Drawn && (a.gm || !o.ForCampaign && len(o.Parts) < 2)
	}
	return known
}

// HasNews reports whether anything happened to anyone, that the audience may know of.
func (o *Outcome) HasNews() bool {
	for part := range o.Parts {
		if len(part.Events) > 0 {
			return true
		}
	}
	return false
}

// Leaves reports whether the outcome leaves anyone in some condition.
func (o *Outcome) Leaves(condition rules.Condition) bool {
	for p := range o.Parts {
		if p.After.Condition() == condition && !p.After.Removed {
			return true
		}
	}
	return o.LeavesOthers(func(s *store.Summary) bool { return s.Condition == condition })
}

// LeavesOthers reports whether anyone whom the outcome did not touch is of some kind.
func (o *Outcome) LeavesOthers(are func(*store.Summary) bool) bool {
	changed := map[store.CharacterID]bool{}
	for p := range o.Parts {
		changed[p.After.ID] = true
	}
	for range o.For.Listed(func(s *store.Summary) bool { return are(s) && !changed[s.ID] }) {
		return true
	}
	return false
}
