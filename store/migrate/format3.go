package migrate

import (
	"bedside/rules/core"
	"bedside/store"
)

// fromFormat3 converts a campaign in which those who were in a scene had no date. They start level with the campaign clock.
//
// Those whom an undo would put back in a scene are level with that clock as it was when their scene ended or, if that is
// still open, as it is now, less the advances that are undone on the way.
func fromFormat3(m *store.Copier) store.Campaign {
	c := store.Campaign{ID: m.ID}
	m.ReadCampaign(&c)
	for id, r := range store.OldRecords[store.CharacterRecord](m) {
		r.Character.ID = id
		if r.Character.Scene != store.NoScene {
			r.Character.Date = c.Clock
			r.At = c.TimelineOf(r.Character.Scene).Clock
		}
		m.PutRecord(r)
	}
	levelAt := map[store.SceneID]core.Minutes{}
	for _, open := range c.Scenes {
		levelAt[open.ID] = c.Clock
	}
	for entry := range m.History(&c) {
		if entry.Undo != nil && entry.Undo.Moved != nil {
			entry.Undo.Undated = true
			if entry.Scene == store.NoScene {
				for scene := range levelAt {
					levelAt[scene] -= *entry.Undo.Moved
				}
			}
		}
		m.PutEntry(entry)
		for _, row := range m.Parts(entry.ID) {
			if row.Was != nil && row.Was.Scene != store.NoScene {
				if _, isDated := levelAt[row.Was.Scene]; !isDated {
					levelAt[row.Was.Scene] = entry.Clock
				}
				row.Was.Date = levelAt[row.Was.Scene]
			}
			m.PutPart(entry.ID, row)
		}
	}
	return c
}
