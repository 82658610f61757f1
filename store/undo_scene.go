package store

import (
	"slices"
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
		for l := range u.ListingsOn(u.campaign, scene.ID) {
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

func holdsScene(scenes []Scene, id SceneID) bool {
	return slices.ContainsFunc(scenes, func(s Scene) bool { return s.ID == id })
}

// needsScenesOf gives a later change that could not be undone in its turn if an opening or an ending were undone now, or 0.
// That is one which found someone in the opened scene, or ended another scene that needs the ended one's place or room.
func (u Undoer) needsScenesOf(entry *entryRecord) EntryID {
	opened, ended := entry.Undo.Opened, entry.Undo.Ended
	if opened == nil && ended == nil {
		return 0
	}
	room := MaxScenes - len(u.campaign.Scenes) - len(ended)
	return u.newestAfter(entry, func(later *entryRecord) bool {
		for _, other := range later.Undo.Ended {
			room--
			if slices.ContainsFunc(ended, func(s Scene) bool { return room < 0 || s.Channel == other.Channel }) {
				return true
			}
		}
		return opened != nil && u.anyPart(later, func(row *partRecord) bool { return holdsScene(opened, row.Was.Scene) })
	})
}

func (u Undoer) anyPart(entry *entryRecord, test func(*partRecord) bool) bool {
	for row := range u.partRecords(entry.ID) {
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
func (u Undoer) restsOnSceneTime(plan *reversal) EntryID {
	if !plan.movesSceneClock() {
		return 0
	}
	lived := u.leftInScene(plan.of)
	livedItWithNoPart := func(row *partRecord) bool { return lived[row.After.ID] && plan.records[row.After.ID] == nil }
	return u.newestAfter(plan.of, func(later *entryRecord) bool { return u.anyPart(later, livedItWithNoPart) })
}

// redate completes the reversal of an advance, with a part for each character in a scene whose date would come out wrong.
func (u Undoer) redate(o *Outcome) {
	plan := o.reversal
	undated := plan.of.Undo.Undated
	if !undated && !plan.movesSceneClock() {
		return
	}
	lived := u.leftInScene(plan.of)
	for l := range u.Listings(u.campaign) {
		isAffected := l.Scene != NoScene && (o.Scene == NoScene || o.Scene == l.Scene)
		if !isAffected || plan.records[l.ID] != nil {
			continue
		}
		record := *u.record(u.campaign.ID, l.ID)
		clock := plan.after.TimelineOf(l.Scene).Clock
		before := u.Character(u.campaign, l.ID)
		after := before
		switch {
		case undated: // An advance that is older than dates put nobody ahead or behind, so nor does its reversal.
			after.Date += plan.after.Clock - u.campaign.Clock
		case record.At <= clock: // Their record is older than the advance, and so follows the scene's clock back.
			continue
		case lived[l.ID]: // One who came later keeps their date.
			after.Date -= *plan.of.Undo.Moved
		}
		record.SetCharacter(after, clock)
		plan.records[l.ID] = &record
		o.Parts = append(o.Parts, Part{Before: before, After: after, OnlyAged: true})
	}
}

// leftInScene says, of each character who has been rewritten since an entry, whether it left them in its scene.
// The oldest rewriting tells, even if it was undone.
func (u Undoer) leftInScene(entry *entryRecord) map[CharacterID]bool {
	wasThere := map[CharacterID]bool{}
	for later := range u.entriesAfter(entry) {
		for row := range u.partRecords(later.ID) {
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
	for l := range u.ListingsOn(u.campaign, plan.of.Scene) {
		r := u.record(u.campaign.ID, l.ID)
		timeCounts := r.Character.NextDue() > 0 || r.Character.Ahead > 0
		if timeCounts && plan.records[l.ID] == nil {
			return r
		}
	}
	return nil
}
