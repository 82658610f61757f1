package store

import (
	"cmp"
	"errors"
	"slices"

	"bedside/rules"
)

// The reasons why an entry cannot be undone, besides [NameTaken].
var (
	ErrNotUndoable = errors.New("the entry changed nothing that can be restored, or was already undone")
	ErrOvertaken   = errors.New("a later entry touched the same characters, clock or settings")
	ErrNoRoom      = errors.New("the campaign has no room for the characters that would return")
)

// NameTaken is the error for an undo that would give two characters one name.
type NameTaken struct{ Name string }

func (e NameTaken) Error() string { return "a restored name is now taken" }

// An undoPlan is what [Tx.Record] needs to carry an undo out exactly.
type undoPlan struct {
	entry    *entryRecord
	restored map[CharacterID]restoration
	// keptInStep were changed after the clock was, and must not gain or lose time as it goes back.
	keptInStep []CharacterID
	// replayed are later secret changes, rewritten as if the entry had never been.
	replayed []replayedPart
}

type replayedPart struct {
	entry EntryID
	part  *partRecord
}

// A restoration is a character as their record held them, idle before the present.
type restoration struct {
	character  Character
	idle       rules.Minutes
	lastChange EntryID
}

func (r restoration) restore(record *characterRecord) {
	record.hold(r.character, record.At-r.idle)
	record.LastChange = r.lastChange
}

// UndoBy says who is undoing an entry, which decides what stands in the way.
type UndoBy uint8

const (
	// GMInTurn goes back a step at a time, and nothing but a later change stops that.
	GMInTurn UndoBy = iota
	// GMOutOfTurn is also stopped by later play that rests on the entry without having changed anything.
	GMOutOfTurn
	// Player is as GMOutOfTurn, but for play that only GMs know of, which a refusal would give away.
	Player
)

// Undo gives the outcome that reverses an entry whole, and is as visible as that entry was.
func (v *View) Undo(campaign *Campaign, id EntryID, by UndoBy) (Outcome, error) {
	entry := v.entry(campaign.ID, id)
	if entry == nil || entry.Undone || entry.Undo == nil {
		return Outcome{}, ErrNotUndoable
	}
	plan := &undoPlan{entry: entry, restored: map[CharacterID]restoration{}}
	to := Setup{*cmp.Or(entry.Undo.Settings, &campaign.Settings), *cmp.Or(entry.Undo.Clock, &campaign.Clock)}
	// The time that ticks have passed since then stays passed, unless it is a tick that is undone.
	var ticked rules.Minutes
	if !entry.Tick {
		ticked = max(0, campaign.Ticked-entry.Undo.Ticked)
	}
	if entry.Undo.Clock != nil {
		to.Clock += ticked
	}
	undid := Undid{Entry: id, Command: entry.Command, By: entry.By, From: campaign.setup(), To: to, Tick: entry.Tick}
	if redid, isRedo := Find[Redid](entry.Events); isRedo {
		undid.Command = redid.Command
		undid.By = redid.By
	}
	o := Outcome{
		Events:      slices.Concat(entry.Undo.events(), EventsOf(undid)),
		ForCampaign: entry.ForCampaign, GMOnly: entry.GMOnly, SecretOf: entry.SecretOf, undo: plan,
	}
	for row := range v.partRecords(id, 0) {
		if row.Was == nil {
			continue
		}
		restored, err := v.restoration(campaign, plan, row)
		if err != nil {
			return Outcome{}, err
		}
		restored.idle += ticked
		plan.restored[row.After.ID] = restored
		o.Parts = append(o.Parts, Part{Before: v.Character(campaign, row.After.ID), After: restored.character.later(restored.idle), Unseen: row.Unseen})
	}
	if id != campaign.LastChange || by != GMInTurn {
		if err := v.checkLaterPlay(campaign, plan, by); err != nil {
			return Outcome{}, err
		}
	}
	return o, v.checkRoom(campaign, o.Parts)
}

// restoration finds what a character goes back to. Secret changes that were made since then stand
// in nobody's way, and outlast the undo.
func (v *View) restoration(campaign *Campaign, plan *undoPlan, row *partRecord) (restoration, error) {
	var later []replayedPart
	for id := v.record(campaign.ID, row.After.ID).LastChange; id != plan.entry.ID; {
		part := v.partRecord(id, row.After.ID)
		if part == nil || !part.Unseen {
			return restoration{}, ErrOvertaken
		}
		later = append(later, replayedPart{id, part})
		id = part.lastChange()
	}
	restored := restoration{*row.Was, row.Idle, row.lastChange()}
	for _, secret := range slices.Backward(later) {
		change := secret.part.part()
		after := restored.character.later(restored.idle)
		after.Character = after.WithSecretChange(&change.Before.Character, &change.After.Character)
		if after.Validate() != nil {
			return restoration{}, ErrOvertaken
		}
		secret.part.Was = new(restored.character)
		secret.part.Idle = restored.idle
		secret.part.setLastChange(restored.lastChange)
		secret.part.After = after
		restored = restoration{character: after, lastChange: secret.entry}
	}
	plan.replayed = append(plan.replayed, later...)
	return restored, nil
}

// checkLaterPlay reads the standing entries that were committed since the one to be undone.
func (v *View) checkLaterPlay(campaign *Campaign, plan *undoPlan, by UndoBy) error {
	undone := plan.entry.Undo
	timeMatters := undone.Clock != nil
	for _, restored := range plan.restored {
		timeMatters = timeMatters || restored.character.livesByTheClock()
	}
	// changedSince ends up holding each character as the first later change found them.
	changedSince := map[CharacterID]*Character{}
	for later := range v.entries(campaign, HistoryQuery{}) {
		switch {
		case later.ID == plan.entry.ID:
			return plan.keepInStep(changedSince)
		case later.Undone, later.Tick && undone.Clock == nil:
			continue
		case later.Undo != nil && later.Undo.Clock != nil && timeMatters,
			len(later.Spends) > 0 && undone.Clock != nil,
			later.Undo != nil && later.Undo.replacesTheSame(undone),
			(by != Player || !later.GMOnly) && v.rolledFor(later, plan.restores):
			return ErrOvertaken
		case later.Undo != nil && undone.Clock != nil:
			for row := range v.partRecords(later.ID, 0) {
				if row.Was != nil {
					changedSince[row.After.ID] = row.Was
				}
			}
		}
	}
	return ErrNotUndoable
}

// keepInStep refuses to put the clock back under someone who lived that time and has changed since.
func (plan *undoPlan) keepInStep(changedSince map[CharacterID]*Character) error {
	for id, was := range changedSince {
		if plan.restores(id) {
			continue
		}
		if was.livesByTheClock() {
			return ErrOvertaken
		}
		plan.keptInStep = append(plan.keptInStep, id)
	}
	return nil
}

// rolledFor reports whether an entry drew dice for one of some characters, or used their sheet for another's.
func (v *View) rolledFor(entry *entryRecord, among func(CharacterID) bool) bool {
	byOne := slices.ContainsFunc(entry.Healers, func(m Mention) bool { return among(m.ID) })
	return byOne || entry.Dice.Drawn > 0 && v.hasPartFor(entry.ID, among)
}

func (v *View) hasPartFor(id EntryID, among func(CharacterID) bool) bool {
	for key := range v.rowsFrom(logBucket, idBytes(id), partKey(id, 0)) {
		if among(CharacterID(lastID(key))) {
			return true
		}
	}
	return false
}

func (plan *undoPlan) restores(id CharacterID) bool {
	_, found := plan.restored[id]
	return found
}

// checkRoom refuses to bring back more characters than fit, or a name that another now holds.
func (v *View) checkRoom(campaign *Campaign, parts []Part) error {
	size := campaign.Size
	touched := make(map[CharacterID]bool, len(parts))
	for i := range parts {
		touched[parts[i].After.ID] = true
		if !parts[i].Before.Removed {
			size--
		}
		if !parts[i].After.Removed {
			size++
		}
	}
	if size > MaxCharacters {
		return ErrNoRoom
	}
	for i := range parts {
		was, now := &parts[i].Before, &parts[i].After
		if now.Removed || !was.Removed && was.Mention() == now.Mention() {
			continue
		}
		// A holder whom this undo touches gives the name up.
		if holder, taken := v.Named(campaign, now.Name, now.Hidden); taken && !touched[holder.ID] {
			return NameTaken{now.Name}
		}
	}
	return nil
}
