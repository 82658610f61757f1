package store

import (
	"errors"
	"slices"

	"bedside/rules"
	"bedside/rules/core"
)

// The reasons why an entry cannot be undone or redone, besides [NameTaken].
var (
	ErrUndone    = errors.New("the entry changed nothing, or has been undone already")
	ErrRedone    = errors.New("the undo has been redone already")
	ErrOldUndo   = errors.New("the undo was stored by a release that kept too little to redo it")
	ErrOvertaken = errors.New("a later entry touched the same characters, clock or settings")
	ErrNoRoom    = errors.New("the campaign has no room for the characters that would return")
)

// NameTaken is the error for an undo or a redo that would give two characters one name.
type NameTaken struct{ Name string }

func (e NameTaken) Error() string { return "a restored name is now taken" }

// An Undoer works out the outcomes that undo and redo one campaign's entries. It writes nothing:
// [Tx.Record] carries those outcomes out.
type Undoer struct {
	view     *View
	campaign *Campaign
}

// NewUndoer gives the Undoer of a campaign as it now stands.
func NewUndoer(view *View, campaign *Campaign) Undoer { return Undoer{view, campaign} }

// A reversal is what an undo or a redo puts back.
type reversal struct {
	of *entryRecord
	// after is the campaign with its timelines, scenes and settings put back.
	after   Campaign
	records map[CharacterID]*characterRecord
}

// LastChangeBy is the newest of one person's changes that has not been undone, or 0.
func (u Undoer) LastChangeBy(person Person) EntryID {
	return EntryID(u.view.id(u.view.key(ownChangeRow, uint64(u.campaign.ID), uint64(person))))
}

// Undo gives the outcome that reverses an entry, and is as visible as that entry was.
// It returns [ErrUndone], [ErrOvertaken], [ErrNoRoom] or a [NameTaken].
func (u Undoer) Undo(id EntryID) (Outcome, error) {
	entry := u.view.entry(u.campaign.ID, id)
	if entry == nil || entry.Undo == nil || entry.Undone || Has[Undid](entry.Events) {
		return Outcome{}, ErrUndone
	}
	o, err := u.reverse(entry, entry)
	if err != nil {
		return Outcome{}, err
	}
	if u.scenesAreNeeded(entry) {
		return Outcome{}, ErrOvertaken
	}
	undid := Undid{Entry: id, Command: entry.Command, By: entry.By, From: u.campaign.setup(), To: o.reversal.after.setup(), Tick: entry.Tick}
	if redid, isRedo := Find[Redid](entry.Events); isRedo {
		undid.Command = redid.Command
		undid.By = redid.By
	}
	o.Events = append(o.Events, EventsOf(undid)...)
	return o, nil
}

// Redo gives the outcome that reverses an undo. It shows the events and dice of the entry that was undone.
// It returns [ErrRedone], [ErrOldUndo], [ErrOvertaken], [ErrNoRoom] or a [NameTaken].
func (u Undoer) Redo(id EntryID) (Outcome, error) {
	undo := u.view.entry(u.campaign.ID, id)
	if undo == nil || undo.Undone {
		return Outcome{}, ErrRedone
	}
	undid, _ := Find[Undid](undo.Events)
	first := u.view.entry(u.campaign.ID, undid.Entry)
	if first == nil || undo.Undo == nil {
		return Outcome{}, ErrOldUndo
	}
	o, err := u.reverse(undo, first)
	if err != nil {
		return Outcome{}, err
	}
	if u.skipsAnyone(o.reversal) {
		return Outcome{}, ErrOvertaken
	}
	redid := Redid{Undo: id, Command: undid.Command, By: undid.By, From: u.campaign.setup(), To: o.reversal.after.setup()}
	o.Events = append(o.Events, EventsOf(redid)...)
	o.Healers = first.Healers
	o.Dice = first.Dice
	for i := range o.Parts {
		if row := u.view.partRecord(first.ID, o.Parts[i].After.ID); row != nil {
			o.Parts[i].Events = row.Events
		}
	}
	return o, nil
}

// reverse gives the outcome that puts back all that an entry replaced. It is shown to those who saw shownAs.
func (u Undoer) reverse(entry, shownAs *entryRecord) (Outcome, error) {
	c := u.campaign
	// An entry is the latest when every change made after it has been undone.
	isLatest := entry.ID == c.LastChange || c.Version == entry.versionLeft()
	if !isLatest && entry.overtakenIn(c) {
		return Outcome{}, ErrOvertaken
	}
	plan := &reversal{of: entry, after: entry.reversedIn(c), records: map[CharacterID]*characterRecord{}}
	o := Outcome{
		Events: entry.Undo.events(), Scene: entry.Scene, reversal: plan,
		ForCampaign: shownAs.ForCampaign, GMOnly: shownAs.GMOnly, SecretOf: shownAs.SecretOf,
	}
	for row := range u.view.partRecords(entry.ID, 0) {
		if row.Was == nil {
			continue
		}
		id := row.After.ID
		restored, ok := row.restore(entry, u.view.record(c.ID, id), plan.after.Clock, isLatest)
		// A GM's advance or an import touches everyone on its timeline, even those who have no part in it.
		advancedSince := !isLatest && row.advancedSince(entry, &plan.after)
		if !ok || advancedSince || restored.isAfter(plan.after.Clock) {
			return Outcome{}, ErrOvertaken
		}
		plan.records[id] = restored
		after := restored.Character.later(restored.idle(plan.after.Clock))
		o.Parts = append(o.Parts, Part{Before: u.view.Character(c, id), After: after, Unseen: row.Unseen})
	}
	if !u.scenesFit(plan) {
		return Outcome{}, ErrOvertaken
	}
	return o, u.checkRoom(o.Parts)
}

// overtakenIn reports whether later changes to a campaign stop an entry that is not the latest from being reversed.
// Changes to its characters are judged by their records.
func (r *entryRecord) overtakenIn(c *Campaign) bool {
	timeline := c.TimelineOf(r.Scene)
	if r.Scene != NoScene && c.Scene(r.Scene) == nil {
		return true
	}
	// All whom a scene's time changes have parts, so only its own later advances stand in the way.
	if r.Undo.Moved != nil && (r.Scene == NoScene || timeline.Clock != r.Undo.SceneClock) {
		return true
	}
	if r.Undo.Settings != nil && !r.leftSettings(c.Settings) {
		return true
	}
	if set, ok := Find[PaceSet](r.Events); ok && !set.Pace.sameSchedule(c.Pace) {
		return true
	}
	if placed, ok := Find[BoardPlaced](r.Events); ok && placed.Channel != c.Board.Channel {
		return true
	}
	// Putting a roll back must not give its healer two in one minute.
	return slices.ContainsFunc(r.Undo.Freed, func(spent spentMinute) bool { return timeline.HasRolled(spent.Roller) })
}

// leftSettings reports whether the entry left the campaign with these settings.
func (r *entryRecord) leftSettings(settings rules.Settings) bool {
	for _, moment := range r.Events {
		switch e := moment.Event.(type) {
		case SettingsChanged:
			return e.To == settings
		case Undid:
			return e.To.Settings == settings
		case Redid:
			return e.To.Settings == settings
		}
	}
	return false
}

// reversedIn gives a campaign without what the entry did to its timeline, scenes and settings. The time that
// ticks have passed since stays passed.
func (r *entryRecord) reversedIn(c *Campaign) Campaign {
	after := c.clone()
	t := after.TimelineOf(r.Scene)
	if r.Undo.Moved != nil {
		t.Clock = min(t.Clock-*r.Undo.Moved, core.MaxTime)
		t.Advanced = r.Undo.Advanced
	}
	t.Spent = append(exceptFor(t.Spent, r.minutesTaken()), r.Undo.Freed...)
	for _, scene := range r.Undo.Opened {
		after.endScene(scene.ID)
	}
	after.Scenes = append(after.Scenes, r.Undo.Ended...)
	if r.Undo.Settings != nil {
		after.Settings = *r.Undo.Settings
	}
	return after
}

// advancedSince reports a later advance of the timeline that the part found its character on, or of one that it moved them to.
func (r *partRecord) advancedSince(entry *entryRecord, c *Campaign) bool {
	if c.TimelineOf(r.Was.Scene).Advanced != r.advancedFound(entry) {
		return true
	}
	return r.After.Scene != r.Was.Scene && c.TimelineOf(r.After.Scene).Advanced != r.JoinedAt
}

// advancedFound is the newest advance of the character's timeline, as the part found it.
func (r *partRecord) advancedFound(entry *entryRecord) EntryID {
	if r.Was.Scene == entry.Scene {
		return entry.Undo.Advanced
	}
	return r.Advanced
}

// restore gives a character's record as this part found it, and false if a later change to them still stands.
// The open state and the secrets are judged apart, so that a secret change stops no undo of an open one.
func (r *partRecord) restore(entry *entryRecord, now *characterRecord, clock core.Minutes, isLatest bool) (*characterRecord, bool) {
	found := &characterRecord{Versions: r.Found}
	found.setCharacter(*r.Was, entry.Clock-r.Idle)
	left := r.versionsLeft(entry.ID)
	switch {
	case now.Versions == left:
		return found, true
	case left.Open != r.Found.Open:
		return found.withSecretsOf(now, clock), now.Versions.Open == left.Open
	}
	// The part changed only secrets. Later play may rest on those, so it can be reversed only as the latest change.
	return now.withSecretsOf(found, clock), isLatest && now.Versions.Secret == left.Secret
}

// checkRoom refuses to bring back more characters than fit, or a name that another now holds.
func (u Undoer) checkRoom(parts []Part) error {
	size := u.campaign.Size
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
		keepsName := !was.Removed && was.Mention() == now.Mention()
		if now.Removed || keepsName {
			continue
		}
		// If the name's holder is restored by the same undo, they give the name up.
		if holder, taken := u.view.Named(u.campaign, now.Name, now.Hidden); taken && !touched[holder.ID] {
			return NameTaken{now.Name}
		}
	}
	return nil
}
