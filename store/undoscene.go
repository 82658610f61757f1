package store

import (
	"slices"

	"bedside/rules/core"
)

// scenesFit reports whether a reversal leaves each place with one scene at most, and nobody in a scene that is not open.
func (u Undoer) scenesFit(plan *reversal) bool {
	after := &plan.after
	for _, scene := range after.Scenes {
		if after.SceneAt(scene.Channel) != scene.ID {
			return false
		}
	}
	for _, scene := range plan.of.Undo.Opened {
		now := u.campaign.Scene(scene.ID)
		if now == nil || now.Advanced != scene.Advanced {
			return false
		}
		for l := range u.view.ListingsOn(u.campaign, scene.ID) {
			if plan.records[l.ID] == nil {
				return false
			}
		}
	}
	for _, r := range plan.records {
		if c := &r.Character; !c.Removed && c.Scene != NoScene && after.Scene(c.Scene) == nil {
			return false
		}
	}
	return len(after.Scenes) <= MaxScenes
}

// changesScenes reports an entry that opened, ended or advanced a scene, or moved anyone between timelines.
func (u Undoer) changesScenes(entry *entryRecord) bool {
	advancesOne := entry.Scene != NoScene && entry.Undo.Moved != nil
	if advancesOne || len(entry.Undo.Opened)+len(entry.Undo.Ended) > 0 {
		return true
	}
	return u.anyPart(entry, func(row *partRecord) bool { return row.Was.Scene != row.After.Scene })
}

func (r *entryRecord) ends(scene SceneID) bool {
	return slices.ContainsFunc(r.Undo.Ended, func(s Scene) bool { return s.ID == scene })
}

// needsScenesOf gives a later change that could not be undone in its turn if an opening or an ending were undone now, or 0.
// That is one which found someone in the opened scene, or ended another scene that needs the ended one's place or room.
func (u Undoer) needsScenesOf(entry *entryRecord) EntryID {
	opened, ended := entry.Undo.Opened, entry.Undo.Ended
	if opened == nil && ended == nil {
		return 0
	}
	room := MaxScenes - len(u.campaign.Scenes) - len(ended)
	wasInOpened := func(row *partRecord) bool {
		return slices.ContainsFunc(opened, func(s Scene) bool { return s.ID == row.Was.Scene })
	}
	return u.newestAfter(entry, func(later *entryRecord) bool {
		for _, other := range later.Undo.Ended {
			room--
			if slices.ContainsFunc(ended, func(s Scene) bool { return room < 0 || s.Channel == other.Channel }) {
				return true
			}
		}
		return opened != nil && u.anyPart(later, wasInOpened)
	})
}

func (u Undoer) anyPart(entry *entryRecord, test func(*partRecord) bool) bool {
	for row := range u.view.partRecords(entry.ID, 0) {
		if row.Was != nil && test(row) {
			return true
		}
	}
	return false
}

// movesSceneClock reports the undo or the redo of a scene's advance.
func (plan *reversal) movesSceneClock() bool {
	return plan.of.Scene != NoScene && plan.of.Undo.Moved != nil
}

// restsOnSceneTime gives a later change to someone who lived a scene's advance with no part in it, or 0. That change
// has written the time into their date, where undoing the advance could not take it back.
func (u Undoer) restsOnSceneTime(plan *reversal) (inTheWay EntryID) {
	if !plan.movesSceneClock() {
		return 0
	}
	// The oldest later change to each character says where the advance left them.
	firstTouched := map[CharacterID]EntryID{}
	for later := range u.laterChanges(plan.of) {
		for row := range u.view.partRecords(later.ID, 0) {
			id := row.After.ID
			delete(firstTouched, id)
			if row.Was.Scene == plan.of.Scene && !row.Was.Removed && plan.records[id] == nil {
				firstTouched[id] = later.ID
			}
		}
	}
	for _, id := range firstTouched {
		inTheWay = max(inTheWay, id)
	}
	return inTheWay
}

// redate completes the reversal of an advance, for those in scenes who have no part in it.
func (u Undoer) redate(o *Outcome) {
	switch plan := o.reversal; {
	case plan.of.Undo.Undated:
		u.keepDifferences(o)
	case plan.movesSceneClock():
		u.takeBackSceneTime(o)
	}
}

// keepDifferences is for an advance that is older than dates. It put nobody ahead or behind, so nor does its reversal.
func (u Undoer) keepDifferences(o *Outcome) {
	for _, scene := range u.campaign.Scenes {
		if o.Scene != NoScene && o.Scene != scene.ID {
			continue
		}
		for l := range u.view.ListingsOn(u.campaign, scene.ID) {
			u.shiftDate(o, l.ID, o.reversal.after.Clock-u.campaign.Clock)
		}
	}
}

// takeBackSceneTime deals with the records that were written after a scene's advance, and so cannot follow its clock
// back. One who lived the advance loses its time, and one who came later keeps their date.
func (u Undoer) takeBackSceneTime(o *Outcome) {
	plan := o.reversal
	lived := u.leftInScene(plan.of)
	for l := range u.view.ListingsOn(u.campaign, o.Scene) {
		switch {
		case u.view.record(u.campaign.ID, l.ID).At <= plan.after.TimelineOf(o.Scene).Clock:
		case lived[l.ID]:
			u.shiftDate(o, l.ID, -*plan.of.Undo.Moved)
		default:
			u.shiftDate(o, l.ID, 0)
		}
	}
}

// shiftDate has a reversal move the date of one who is in a scene by just so much, unless it restores them anyway.
func (u Undoer) shiftDate(o *Outcome, id CharacterID, by core.Minutes) {
	plan := o.reversal
	if plan.records[id] != nil {
		return
	}
	before := u.view.Character(u.campaign, id)
	after := before
	after.Date += by
	r := *u.view.record(u.campaign.ID, id)
	r.setCharacter(after, plan.after.TimelineOf(after.Scene).Clock)
	plan.records[id] = &r
	o.Parts = append(o.Parts, Part{Before: before, After: after, OnlyAged: true})
}

// leftInScene says, of each character who has been rewritten since an entry, whether it left them in its scene.
// The oldest rewriting tells, even if it was undone.
func (u Undoer) leftInScene(entry *entryRecord) map[CharacterID]bool {
	wasThere := map[CharacterID]bool{}
	for later := range u.view.entries(u.campaign, HistoryQuery{}) {
		if later.ID == entry.ID {
			break
		}
		for row := range u.view.partRecords(later.ID, 0) {
			if row.Was != nil {
				wasThere[row.After.ID] = row.Was.Scene == entry.Scene && !row.Was.Removed
			}
		}
	}
	return wasThere
}

// skippedBy gives someone whom redoing a scene's advance would leave out, though its time would now change them, or nil.
func (u Undoer) skippedBy(plan *reversal) *characterRecord {
	if !plan.movesSceneClock() {
		return nil
	}
	for l := range u.view.ListingsOn(u.campaign, plan.of.Scene) {
		r := u.view.record(u.campaign.ID, l.ID)
		timeCounts := r.Character.NextDue() > 0 || r.Character.Ahead > 0
		if timeCounts && plan.records[l.ID] == nil {
			return r
		}
	}
	return nil
}
