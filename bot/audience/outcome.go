package audience

import (
	"cmp"
	"iter"
	"reflect"
	"slices"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// An Outcome is what a command did, as an audience may know it.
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
	// Scene is the timeline that its card is about, and MadeIn the one that is played where the command was used.
	Scene, MadeIn store.SceneID
	// Deaths yields at least the parts in which a character dies. Of thousands, it reads no others.
	Deaths iter.Seq[*Part]
	// Clock is the clock's reading when it began, or nil where that is not known.
	Clock *core.Minutes
	// Healers are names, not yet escaped.
	Healers []string
	Ahead   []store.Ahead
	// Imported counts the characters in the campaign just after an import. Parts would leave out any whom it revealed.
	Imported int

	// Entered is true where dice were typed in, and PartlyEntered where the bot rolled the rest.
	Entered, PartlyEntered bool
	// OneNumber is the d100 that two entered faces may have been meant as, or 0.
	OneNumber int

	ByNumber, TookAMinute, GMOnly, Secret, Undone, Undoable, Unasked, Paused bool
}

// A Part is what an outcome did to one character, as an audience may know it.
type Part struct {
	Before, After *Character
	Events        store.Events
}

// Outcome gives what the audience may know of something that has just been done, or nil if that is nothing.
func (a *Audience) Outcome(o *store.Outcome) *Outcome {
	known := a.filter(o, false)
	if known == nil {
		return nil
	}
	parts := slices.Collect(known.Parts)
	if !o.ForCampaign && !known.TookAMinute && len(parts) > 0 {
		// Where they are on several timelines, a bleeder's is the one whose minute matters.
		bleeder := slices.IndexFunc(parts, func(p *Part) bool { return p.After.LosingBlood() })
		known.Scene = parts[max(0, bleeder)].After.Scene
	}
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

// History yields the outcomes that the audience may know, newest first: those of one character, or all
// if of is 0. While a character is hidden, so is their past.
func (a *Audience) History(of store.CharacterID, from store.EntryID) iter.Seq[*Outcome] {
	return func(yield func(*Outcome) bool) {
		for o := range a.view.History(a.campaign, store.HistoryQuery{Of: of, From: from, OpenOnly: !a.gm}) {
			if of == 0 && !o.ForCampaign {
				for part := range a.view.Parts(o.ID) {
					o.Parts = append(o.Parts, *part)
				}
			}
			known := a.filter(o, true)
			if known != nil && !yield(known) {
				return
			}
		}
	}
}

// Entry gives what the audience may know of one past outcome, or nil if that is nothing.
func (a *Audience) Entry(id store.EntryID) *Outcome {
	for o := range a.History(0, id) {
		if o.ID == id {
			return o
		}
		break
	}
	return nil
}

// filter gives what the audience may know of an outcome, or nil if that is nothing.
// If it is past, a character may have been hidden since.
func (a *Audience) filter(whole *store.Outcome, isPast bool) *Outcome {
	hiddenNow := func(id store.CharacterID) bool { return isPast && !a.gm && a.view.IsHidden(a.campaign, id) }
	seesPart := func(p *store.Part) bool { return !p.Quiet() && a.sees(p.Hidden() || p.Unseen || hiddenNow(p.After.ID)) }
	o := whole
	othersSecret := o.SecretOf != 0 && o.SecretOf != a.reader
	hiddenHealer := slices.ContainsFunc(o.Healers, func(m store.Mention) bool { return m.Hidden || hiddenNow(m.ID) })
	if !a.sees(o.GMOnly || othersSecret || hiddenHealer) {
		return nil
	}
	var seen []*Part
	for i := range o.Parts {
		if p := &o.Parts[i]; seesPart(p) {
			seen = append(seen, a.part(p))
		}
	}
	if seen == nil && !o.ForCampaign && len(o.Parts) > 0 {
		return nil
	}
	if !a.gm {
		o = new(*whole)
		outcomeMask.blank(o, false)
	}
	known := &Outcome{
		For:         a,
		ID:          o.ID,
		Kind:        o.Kind,
		By:          a.Account(o.By),
		Command:     o.Command,
		Events:      a.events(o.Events, false),
		ForCampaign: o.ForCampaign,
		Scene:       o.Scene,
		MadeIn:      o.MadeIn,
		ByNumber:    o.ByNumber,
		TookAMinute: len(o.Spends) > 0,
		GMOnly:      o.GMOnly,
		Secret:      o.SecretOf != 0,
		Undone:      o.Undone,
		Undoable:    o.Undoable,
		Unasked:     o.Tick || store.Has[store.CaughtUp](o.Events),
		Paused:      o.Paused,
	}
	if known.Unasked || isDated(whole) {
		known.Clock = new(o.Clock)
	}
	knownOf := func(parts iter.Seq[*store.Part]) iter.Seq[*Part] {
		return func(yield func(*Part) bool) {
			for p := range parts {
				if seesPart(p) && !yield(a.part(p)) {
					return
				}
			}
		}
	}
	known.Parts = slices.Values(seen)
	known.Deaths = known.Parts
	// An outcome of the campaign can have thousands of parts, so they are read only as a page needs them.
	if isPast && o.ForCampaign && o.Parts == nil {
		known.Parts = knownOf(a.view.Parts(o.ID))
		known.Deaths = knownOf(store.Deaths(a.view, o.ID))
	}
	for _, healer := range o.Healers {
		known.Healers = append(known.Healers, Label(healer.Name, healer.Hidden))
	}
	for _, ahead := range o.Ahead {
		if a.sees(ahead.Hidden) {
			ahead.Name = Label(ahead.Name, ahead.Hidden)
			known.Ahead = append(known.Ahead, ahead)
		}
	}
	if dice := whole.Dice; dice.Entered > 0 && a.sees(dice.EnteredUnseen) {
		known.Entered = true
		known.OneNumber = o.Dice.OneNumber
		// With more than one character, the dice that the bot rolled may have been a hidden character's.
		ofOneCharacter := !whole.ForCampaign && len(whole.Parts) < 2
		known.PartlyEntered = dice.Entered < dice.Drawn && (a.gm || ofOneCharacter)
	}
	return known
}

// isDated reports an entry whose clock reading is exact. One from format 1 or 2 has no channel, and its
// reading was worked out later. That is sure only for an advance, an undo, or a change that still stood.
func isDated(o *store.Outcome) bool {
	if o.Channel != 0 || store.Has[store.TimePassed](o.Events) || store.Has[store.Undid](o.Events) {
		return true
	}
	return !o.Undone && slices.ContainsFunc(o.Parts, func(p store.Part) bool { return !p.Before.Same(&p.After) })
}

// Revealed gives those whom an outcome brought out of hiding, as they are now. The outcome itself stays a secret,
// since it may hold an earlier name or state. Undoing a hiding reveals nobody, as players were never told of it.
func (a *Audience) Revealed(o *store.Outcome) (revealed []*Part) {
	if o == nil || o.ForCampaign || o.Kind == store.Undoing {
		return nil
	}
	for i := range o.Parts {
		if p := &o.Parts[i]; p.Before.Hidden && !p.After.Hidden && !p.After.Removed {
			now := a.Character(&p.After)
			revealed = append(revealed, &Part{Before: now, After: now})
		}
	}
	return revealed
}

// part gives what the audience may know of a part that it may know took place.
func (a *Audience) part(p *store.Part) *Part {
	return &Part{a.Character(&p.Before), a.Character(&p.After), a.events(p.Events, a.isPlayed(p.After.Owner))}
}

// HasNews reports whether anything but the passing of time happened to anyone, that the audience may know of.
func (o *Outcome) HasNews() bool {
	for part := range o.Parts {
		for _, moment := range part.Events {
			if _, onlyTime := moment.Event.(store.TimePassed); !onlyTime {
				return true
			}
		}
	}
	return false
}

// Leaves reports whether the outcome leaves anyone on its timeline in some condition.
func (o *Outcome) Leaves(condition rules.Condition) bool {
	changed := map[store.CharacterID]bool{}
	for p := range o.Parts {
		changed[p.After.ID] = true
		if p.After.Condition() == condition && !p.After.Removed {
			return true
		}
	}
	for range o.For.ListedOn(o.Scene, func(s *store.Summary) bool { return s.Condition == condition && !changed[s.ID] }) {
		return true
	}
	return false
}

// openEvent gives what players may know of an event, or nil for nothing, and whether that is all that
// a GM would be shown. Played is true if it befell a character who has a player.
func openEvent(event core.Event, played bool) (shown core.Event, isAll bool) {
	c := events[reflect.TypeOf(event)]
	if c.isOpen(played) {
		return event, true
	}
	if c != inPart {
		return nil, false
	}
	switch e := event.(type) {
	case rules.WakeRuled:
		isAll = e.In == 0
	case store.SpanRolled:
		isAll = !e.GMOnly
	case store.CarerLost:
		isAll = !e.Hidden
	case rules.PutUnder:
		return rules.PutUnder{}, false
	case store.Stopped:
		// The other fields serve the Go on button, and no card shows them.
		return store.Stopped{Left: e.Left, UntilComaEnds: e.UntilComaEnds, DiceDropped: e.DiceDropped, Named: e.Named}, true
	case store.Note:
		return store.Note{Text: cmp.Or(e.ForPlayers, e.Text)}, e.ForPlayers == ""
	}
	if isAll {
		return event, true
	}
	return nil, false
}

// events gives what the audience may know of some events. Played is true if they befell a character who has a player.
func (a *Audience) events(all store.Events, played bool) (known store.Events) {
	needsFiltering := func(m rules.Moment) bool { return !events[reflect.TypeOf(m.Event)].isOpen(played) }
	if a.gm || !slices.ContainsFunc(all, needsFiltering) {
		return all
	}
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
