package store

import (
	"cmp"
	"slices"

	"bedside/rules"
	"bedside/rules/core"
)

// undoData holds what an entry replaced in its campaign. What it replaced in characters is in their parts.
// Format 2 used the keys 2 and 5.
type undoData struct {
	// Under links to the changes below this one on two stacks, the campaign's and its author's. It is nil
	// where both are the entry before, as they usually are. An undo is on neither stack.
	Under *stackLinks `cbor:"1,keyasint,omitzero"`
	// Settings, Pace and Board are nil unless the entry replaced them. Board is the channel that it was in.
	Settings *rules.Settings `cbor:"3,keyasint,omitzero"`
	Pace     *Pace           `cbor:"6,keyasint,omitzero"`
	Board    *ChannelID      `cbor:"7,keyasint,omitzero"`
	// Opened and Ended are the scenes that the entry opened and ended.
	Opened []Scene `cbor:"13,keyasint,omitempty"`
	Ended  []Scene `cbor:"14,keyasint,omitempty"`
	// The rest is of the entry's own timeline, but for the versions.
	// Freed lists the spent minutes that the entry gave back, and Retaken those that it spent again.
	Freed   []spentMinute `cbor:"4,keyasint,omitempty"`
	Retaken []spentMinute `cbor:"8,keyasint,omitempty"`
	// Moved is how far the entry moved the clock, or nil if it neither passed time nor set the clock.
	Moved *core.Minutes `cbor:"9,keyasint,omitzero"`
	// SceneClock is the reading that it left on a scene's clock, if it moved that.
	SceneClock core.Minutes `cbor:"15,keyasint,omitzero"`
	// Undated is true if it moved a clock in format 3, when those in scenes had no dates.
	Undated bool `cbor:"16,keyasint,omitzero"`
	// Advanced is the timeline's, and Version the campaign's, as the entry found them.
	Advanced EntryID `cbor:"10,keyasint,omitzero"`
	Version  EntryID `cbor:"11,keyasint,omitzero"`
	// VersionLeft is the campaign's version after the entry, or nil if that is the entry's own id.
	VersionLeft *EntryID `cbor:"12,keyasint,omitzero"`
}

func (r *entryRecord) versionLeft() EntryID { return *cmp.Or(r.Undo.VersionLeft, &r.ID) }

// minutesTaken lists the spent minutes that the entry added.
func (r *entryRecord) minutesTaken() []spentMinute {
	return slices.Concat(r.Undo.Retaken, r.minutesSpent())
}

func (o *Outcome) minutesSpent() (spent []spentMinute) {
	for _, roller := range o.Spends {
		spent = append(spent, spentMinute{roller, o.ID})
	}
	return spent
}

// exceptFor gives a new list of the spent minutes that are not among some others.
func exceptFor(spent, others []spentMinute) []spentMinute {
	return slices.DeleteFunc(slices.Clone(spent), func(s spentMinute) bool { return slices.Contains(others, s) })
}

// events gives the events that put back the pace and the board which the entry replaced.
func (u *undoData) events() (events Events) {
	if u.Pace != nil {
		events = EventsOf(PaceSet{Pace: *u.Pace})
	}
	if u.Board != nil {
		events = append(events, EventsOf(BoardPlaced{Channel: *u.Board})...)
	}
	return events
}

// replaced gives what the outcome has replaced in the campaign, or nil if it has changed nothing at all.
func (r *recording) replaced() *undoData {
	o := r.outcome
	was, now := &r.was, &r.campaign
	u := &undoData{Version: was.Version, Opened: now.scenesNotIn(was), Ended: was.scenesNotIn(now)}
	u.noteTimeline(o, was.TimelineOf(o.Scene), now.TimelineOf(o.Scene))
	if now.Settings != was.Settings {
		u.Settings = &was.Settings
	}
	if Has[PaceSet](o.Events) {
		u.Pace = &was.Pace
	}
	if Has[BoardPlaced](o.Events) {
		u.Board = &was.Board.Channel
	}
	changedPlay := len(o.Parts) > 0 || len(o.Spends) > 0 || u.Moved != nil || o.reversal != nil
	changedSetup := u.Settings != nil || u.Pace != nil || u.Board != nil || len(u.Opened)+len(u.Ended) > 0
	if !changedPlay && !changedSetup {
		return nil
	}
	return u
}

// noteTimeline keeps what an outcome did to its own timeline.
func (u *undoData) noteTimeline(o *Outcome, was, now *Timeline) {
	u.Advanced = was.Advanced
	u.Freed = exceptFor(was.Spent, now.Spent)
	if o.reversal != nil {
		u.Retaken = exceptFor(now.Spent, was.Spent)
	}
	if now.Clock != was.Clock || now.Advanced != was.Advanced {
		u.Moved = new(now.Clock - was.Clock)
	}
	if u.Moved != nil && o.Scene != NoScene {
		u.SceneClock = now.Clock
	}
}

// stack gives the campaign its new version, and keeps the two stacks true: a change goes on top of
// them, and an undo takes its entry off.
func (r *recording) stack(entry *entryRecord) {
	o := r.outcome
	c := &r.campaign
	c.Version = o.ID
	if o.reversal != nil {
		reversed := o.reversal.of
		reversed.Undone = true
		r.putEntry(reversed)
		if r.was.Version == reversed.versionLeft() {
			c.Version = reversed.Undo.Version
			entry.Undo.VersionLeft = &reversed.Undo.Version
		}
	}
	undoer := NewUndoer(r.View, c)
	if o.Undoable {
		if under := (stackLinks{c.LastChange, undoer.LastChangeBy(o.By)}); under != entry.under() {
			entry.Undo.Under = &under
		}
		c.LastChange = o.ID
		r.putLastChangeBy(o.By, o.ID)
		return
	}
	author := o.reversal.of.By
	c.LastChange = r.newestStanding(c.LastChange, func(l stackLinks) EntryID { return l.Campaign })
	r.putLastChangeBy(author, r.newestStanding(undoer.LastChangeBy(author), func(l stackLinks) EntryID { return l.Own }))
}

func (r *entryRecord) under() stackLinks {
	return *cmp.Or(r.Undo.Under, &stackLinks{r.Before.All, r.Before.All})
}

func (r *recording) putLastChangeBy(person Person, id EntryID) {
	r.putBytes(stateBucket, r.key(ownChangeRow, r.campaign.ID, person), idBytes(id))
}

// newestStanding goes down a stack, past the entry that is being undone and those undone before it.
func (r *recording) newestStanding(top EntryID, under func(stackLinks) EntryID) EntryID {
	for {
		entry := r.entry(r.campaign.ID, top)
		if entry == nil || !entry.Undone && top != r.outcome.reversal.of.ID {
			return top
		}
		top = under(entry.under())
	}
}

// versions label the state that a character's record holds. A change gives one of them a new value, and
// an undo or a redo puts the old value back, so equal versions mean that no later change stands.
type versions struct {
	Open   EntryID `cbor:"1,keyasint,omitzero"`
	Secret EntryID `cbor:"2,keyasint,omitzero"`
}

// ChangedBy gives the versions after a part of an outcome. A part that players cannot notice, and that
// changes nothing but [rules.Secrets], moves only the secret version.
func (v versions) ChangedBy(o *Outcome, part *Part) versions {
	keptFromPlayers := part.Unseen || o.GMOnly
	unnoticed := keptFromPlayers && !o.ForCampaign && !part.Hidden()
	if unnoticed && part.changesOnlySecrets() {
		v.Secret = o.ID
	} else {
		v.Open = o.ID
	}
	return v
}

func (p *Part) changesOnlySecrets() bool {
	after := p.After
	after.Secrets = p.Before.Secrets
	return after.Same(&p.Before)
}

// withSecretsOf gives the record with another's secrets. Their countdowns will end at the same clock
// reading as in the other record, though the two were written at different times.
func (r characterRecord) withSecretsOf(other *characterRecord, campaign *Campaign) *characterRecord {
	r.Character.Character = r.Character.WithSecrets(other.Character.Character, other.timeBehind(campaign)-r.timeBehind(campaign))
	r.Versions.Secret = other.Versions.Secret
	return &r
}

// timeBehind is the time that the countdowns in the record have yet to run, to reach the campaign's clock.
func (r *characterRecord) timeBehind(campaign *Campaign) core.Minutes {
	if r.OffClock {
		return 0
	}
	return r.Character.Owed + max(0, r.Idle(campaign)-r.Character.Ahead)
}

// isAfter reports a record that was written at a later clock reading, and whose character lives by the clock.
func (r *characterRecord) isAfter(clock core.Minutes) bool {
	return r.At > clock && !r.OffClock && !r.Character.Removed
}
