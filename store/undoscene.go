package store

import "slices"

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

// spareLatecomers completes the undo of a scene's advance. Those who have come to the scene since lived none of
// that time, so their records go back with its clock, and their dates stay.
func (u Undoer) spareLatecomers(o *Outcome) {
	plan := o.reversal
	if !plan.movesSceneClock() {
		return
	}
	clock := plan.after.TimelineOf(o.Scene).Clock
	for l := range u.view.ListingsOn(u.campaign, o.Scene) {
		if r := *u.view.record(u.campaign.ID, l.ID); r.At > clock && plan.records[l.ID] == nil {
			c := u.view.Character(u.campaign, l.ID)
			r.setCharacter(c, clock)
			plan.records[l.ID] = &r
			o.Parts = append(o.Parts, Part{Before: c, After: c, OnlyAged: true})
		}
	}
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
