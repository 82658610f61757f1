package store

import (
	"errors"
	"slices"

	"bedside/rules"
)

// ErrRedone is the error for redoing what has been redone already, or was never undone.
var ErrRedone = errors.New("there is nothing to redo")

// Redo gives the outcome that puts back, with the same dice, what an undo reversed. It is an entry
// like any other, and as visible as the first was.
func (v *View) Redo(campaign *Campaign, undo EntryID) (Outcome, error) {
	undoEntry := v.entry(campaign.ID, undo)
	if undoEntry == nil {
		return Outcome{}, ErrRedone
	}
	undid, _ := Find[Undid](undoEntry.Events)
	first := v.entry(campaign.ID, undid.Entry)
	if first == nil {
		return Outcome{}, ErrRedone
	}
	redid := Redid{Undo: undo, Command: first.Command, By: first.By, From: campaign.setup(), To: campaign.setup()}
	if earlier, again := Find[Redid](first.Events); again {
		redid.Command = earlier.Command
		redid.By = earlier.By
	}
	movesClock := undid.From.Clock != undid.To.Clock
	if movesClock {
		redid.To.Clock = undid.From.Clock
	}
	changesSettings := undid.From.Settings != undid.To.Settings
	if changesSettings {
		redid.To.Settings = undid.From.Settings
	}
	o := Outcome{
		Events: EventsOf(redid), ForCampaign: first.ForCampaign, Patient: first.Patient, Spends: first.Spends,
		Healers: first.Healers, Dice: first.Dice, GMOnly: first.GMOnly, SecretOf: first.SecretOf,
	}
	if set, ok := Find[PaceSet](first.Events); ok {
		o.Events = append(o.Events, EventsOf(set)...)
	}
	if placed, ok := Find[BoardPlaced](first.Events); ok {
		o.Events = append(o.Events, EventsOf(placed)...)
	}
	if err := v.checkNotRedone(campaign, undo, first.ID); err != nil {
		return o, err
	}
	timePassed := campaign.Clock != undid.To.Clock
	if timePassed && (movesClock || len(first.Spends) > 0) || changesSettings && campaign.Settings != undid.To.Settings {
		return o, ErrOvertaken
	}
	if !movesClock && slices.ContainsFunc(first.Spends, campaign.HasRolled) {
		return o, ErrOvertaken
	}
	for row := range v.partRecords(first.ID, 0) {
		part, err := v.redonePart(campaign, undo, row, timePassed)
		if err != nil {
			return o, err
		}
		o.Parts = append(o.Parts, part)
	}
	if movesClock && v.passesOthersBy(campaign, first.ID, redid.To.Clock-campaign.Clock) {
		return o, ErrOvertaken
	}
	return o, v.checkRoom(campaign, o.Parts)
}

// checkNotRedone reads what stands since an undo. Other undos and redos are judged by the states that they left.
func (v *View) checkNotRedone(campaign *Campaign, undo, first EntryID) error {
	for later := range v.entries(campaign, HistoryQuery{}) {
		redid, isRedo := Find[Redid](later.Events)
		switch {
		case later.ID == undo:
			return nil
		case isRedo && redid.Undo == undo:
			return ErrRedone
		case isRedo || later.Undone || later.GMOnly:
		case later.Dice.Drawn > 0 && v.hasPartFor(later.ID, v.partOf(first)):
			return ErrOvertaken
		}
	}
	return ErrRedone
}

// partOf tells the characters who have a part in an entry.
func (v *View) partOf(id EntryID) func(CharacterID) bool {
	return func(character CharacterID) bool { return v.open(logBucket).Get(partKey(id, character)) != nil }
}

// redonePart takes a character from how the undo left them to how it found them. Secrets set since then stay.
func (v *View) redonePart(campaign *Campaign, undo EntryID, first *partRecord, timePassed bool) (Part, error) {
	now := v.Character(campaign, first.After.ID)
	part := Part{Before: now, After: now, Events: first.Events, Unseen: first.Unseen}
	row := v.partRecord(undo, first.After.ID)
	if row == nil {
		if now.Removed || now.Hidden != first.After.Hidden {
			return Part{}, ErrOvertaken
		}
		return part, nil
	}
	undone := row.part()
	left := undone.After
	part.After = undone.Before
	if last := v.partRecord(v.record(campaign.ID, now.ID).LastChange, now.ID); last != nil && last.Unseen {
		part.After.Character = part.After.WithSecretChange(&left.Character, &now.Character)
		left.Character = left.WithSecretChange(&left.Character, &now.Character)
	}
	if timePassed && (left.livesByTheClock() || part.After.livesByTheClock()) || !left.Same(&now) || part.After.Validate() != nil {
		return Part{}, ErrOvertaken
	}
	return part, nil
}

// passesOthersBy reports whether moving the clock would skip something that is now due for a
// character who had no part in an entry.
func (v *View) passesOthersBy(campaign *Campaign, id EntryID, span rules.Minutes) bool {
	hasPart := v.partOf(id)
	if span < 0 {
		// Only an import goes back, and it had a part for everyone.
		for l := range v.Listings(campaign) {
			if !hasPart(l.ID) {
				return true
			}
		}
		return false
	}
	for l := range v.Listings(campaign) {
		if (l.DueAt <= campaign.Clock+span || l.LosingBlood()) && !hasPart(l.ID) {
			return true
		}
	}
	return false
}
