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

// scenesAreNeeded reports whether undoing an opening or an ending would stop a later change from being undone in its turn.
// That is one which found someone in the opened scene, or ended another scene that needs the ended one's place or room.
func (u Undoer) scenesAreNeeded(entry *entryRecord) bool {
	opened, ended := entry.Undo.Opened, entry.Undo.Ended
	if opened == nil && ended == nil {
		return false
	}
	room := MaxScenes - len(u.campaign.Scenes) - len(ended)
	later := u.view.entry(u.campaign.ID, u.campaign.LastChange)
	for ; later != nil && later.ID != entry.ID; later = u.view.entry(u.campaign.ID, later.under().Campaign) {
		if later.Undone {
			continue
		}
		for _, other := range later.Undo.Ended {
			room--
			if slices.ContainsFunc(ended, func(s Scene) bool { return room < 0 || s.Channel == other.Channel }) {
				return true
			}
		}
		if slices.ContainsFunc(opened, func(s Scene) bool { return u.foundAnyoneIn(later, s.ID) }) {
			return true
		}
	}
	return false
}

func (u Undoer) foundAnyoneIn(entry *entryRecord, scene SceneID) bool {
	for row := range u.view.partRecords(entry.ID, 0) {
		if row.Was != nil && row.Was.Scene == scene {
			return true
		}
	}
	return false
}

// skipsAnyone reports whether redoing a scene's advance would leave out someone there whom its time would now change.
func (u Undoer) skipsAnyone(plan *reversal) bool {
	if plan.of.Scene == NoScene || plan.of.Undo.Moved == nil {
		return false
	}
	for l := range u.view.ListingsOn(u.campaign, plan.of.Scene) {
		c := &u.view.record(u.campaign.ID, l.ID).Character
		timeCounts := c.NextDue() > 0 || c.Ahead > 0
		if timeCounts && plan.records[l.ID] == nil {
			return true
		}
	}
	return false
}
