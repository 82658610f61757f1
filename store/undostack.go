package store

import (
	"cmp"
	"slices"

	"bedside/rules"
)

// undoData puts an entry on two stacks, the campaign's and its author's, and holds what it replaced
// in the campaign. What it replaced in characters is in their parts.
type undoData struct {
	// Under is nil where both links are to the entry before, as they usually are.
	Under    *stackLinks     `cbor:"1,keyasint,omitzero"`
	Clock    *rules.Minutes  `cbor:"2,keyasint,omitzero"`
	Settings *rules.Settings `cbor:"3,keyasint,omitzero"`
	// Spent is those who had rolled in a minute that the entry ended.
	Spent []spentMinute `cbor:"4,keyasint,omitempty"`
	// Ticked is the campaign's, as the entry found it.
	Ticked rules.Minutes `cbor:"5,keyasint,omitzero"`
	// Pace is the one that the entry replaced, and Board the channel that the board was in.
	Pace  *Pace      `cbor:"6,keyasint,omitzero"`
	Board *ChannelID `cbor:"7,keyasint,omitzero"`
}

func (r *entryRecord) under() stackLinks {
	return *cmp.Or(r.Undo.Under, &stackLinks{r.Before.All, r.Before.All})
}

// events put back the pace and the board.
func (u *undoData) events() (events Events) {
	if u.Pace != nil {
		events = EventsOf(PaceSet{Pace: *u.Pace})
	}
	if u.Board != nil {
		events = EventsOf(BoardPlaced{Channel: *u.Board})
	}
	return events
}

// replacesTheSame reports whether two entries both changed the settings, the pace or the board.
func (u *undoData) replacesTheSame(other *undoData) bool {
	return u.Settings != nil && other.Settings != nil || u.Pace != nil && other.Pace != nil || u.Board != nil && other.Board != nil
}

// stackOn makes an entry one that can be undone.
func (r *entryRecord) stackOn(under stackLinks) {
	r.Undo = &undoData{}
	if under != r.under() {
		r.Undo.Under = &under
	}
}

// push makes the entry the newest that can be undone.
func (r *recording) push(entry *entryRecord) {
	o := r.outcome
	c := &r.campaign
	entry.stackOn(stackLinks{c.LastChange, r.LastChangeBy(c, o.By)})
	entry.Undo.Ticked = r.was.Ticked
	c.LastChange = o.ID
	r.putLastChangeBy(c, o.By, o.ID)
	if c.Clock != r.was.Clock {
		entry.Undo.Clock = &r.was.Clock
	}
	if len(c.Spent) != len(r.was.Spent)+len(o.Spends) {
		entry.Undo.Spent = r.was.Spent
	}
	if Has[PaceSet](o.Events) {
		entry.Undo.Pace = &r.was.Pace
	}
	if Has[BoardPlaced](o.Events) {
		entry.Undo.Board = &r.was.Board.Channel
	}
	if c.Settings != r.was.Settings {
		entry.Undo.Settings = &r.was.Settings
	}
}

// LastChangeBy is the newest of one person's standing entries that changed something, or 0.
func (v *View) LastChangeBy(campaign *Campaign, person Person) EntryID {
	return EntryID(v.id(v.key(ownChangeRow, uint64(campaign.ID), uint64(person))))
}

func (tx *Tx) putLastChangeBy(campaign *Campaign, person Person, id EntryID) {
	tx.putBytes(stateBucket, tx.key(ownChangeRow, uint64(campaign.ID), uint64(person)), idBytes(id))
}

// undoInCampaign carries out an undo's plan, but for the setup and the characters in its parts.
func (r *recording) undoInCampaign(plan *undoPlan) {
	c := &r.campaign
	undone := plan.entry
	if undone.Tick {
		c.Ticked = undone.Undo.Ticked
		r.pause()
	}
	c.Spent = slices.DeleteFunc(slices.Clone(c.Spent), func(spent spentMinute) bool { return spent.Entry == undone.ID })
	c.Spent = append(c.Spent, undone.Undo.Spent...)
	for _, id := range plan.keptInStep {
		was := r.record(c.ID, id)
		now := *was
		now.At += c.Clock - r.was.Clock
		r.changes = append(r.changes, recordChange{was, &now})
	}
	for _, later := range plan.replayed {
		r.putPart(later.entry, later.part)
	}
	undone.Undone = true
	r.putEntry(undone)
	c.LastChange = r.standing(c.LastChange, func(l stackLinks) EntryID { return l.Campaign })
	r.putLastChangeBy(c, undone.By, r.standing(r.LastChangeBy(c, undone.By), func(l stackLinks) EntryID { return l.Own }))
}

// standing goes down a stack, past the entry being undone and those undone before it.
func (r *recording) standing(top EntryID, under func(stackLinks) EntryID) EntryID {
	for {
		entry := r.entry(r.campaign.ID, top)
		if entry == nil || !entry.Undone && top != r.outcome.undo.entry.ID {
			return top
		}
		top = under(entry.under())
	}
}
