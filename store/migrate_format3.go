package store

import (
	"bytes"

	"bedside/rules/core"
)

// copyFormat3 copies a format 3 database, in which those who were in a scene had no date.
func (m *migration) copyFormat3() {
	for _, b := range []bucket{stateBucket, outboxBucket} {
		for key, value := range m.rows(b, nil) {
			m.server = ServerID(firstID(key))
			m.copyFormat3Row(b, bytes.Clone(key), value)
			m.flush(batchRows)
		}
	}
}

func (m *migration) copyFormat3Row(b bucket, key, value []byte) {
	switch {
	case b == stateBucket && rowKind(key[idSize]) == campaignRow:
		m.copyFormat3History(new(m.Campaign(CampaignID(lastID(key)))))
	case b == stateBucket && rowKind(key[idSize]) == characterRow:
		r := decode[characterRecord](m.View, value)
		if r != nil && r.Character.Scene != NoScene {
			c := m.Campaign(CampaignID(firstID(key[idSize+1:])))
			r.Character.Date = c.Clock
			r.At = c.TimelineOf(r.Character.Scene).Clock
			put(m.Tx, b, key, r)
			return
		}
		fallthrough
	default:
		m.putBytes(b, key, bytes.Clone(value))
	}
}

// copyFormat3History dates those whom an undo would put back in a scene. They are level with the campaign clock
// as it was when their scene ended or, if that is still open, as it is now, less the advances that are undone on the way.
func (m *migration) copyFormat3History(c *Campaign) {
	levelAt := map[SceneID]core.Minutes{}
	for _, open := range c.Scenes {
		levelAt[open.ID] = c.Clock
	}
	m.logged = 0
	for entry := range m.entries(c, HistoryQuery{}) {
		if entry.Undo != nil && entry.Undo.Moved != nil {
			entry.Undo.Undated = true
			if entry.Scene == NoScene {
				for scene := range levelAt {
					levelAt[scene] -= *entry.Undo.Moved
				}
			}
		}
		m.putEntry(entry)
		for row := range m.partRecords(entry.ID, 0) {
			if row.Was != nil && row.Was.Scene != NoScene {
				if _, isDated := levelAt[row.Was.Scene]; !isDated {
					levelAt[row.Was.Scene] = entry.Clock
				}
				row.Was.Date = levelAt[row.Was.Scene]
			}
			m.putPart(entry.ID, row)
		}
		m.flush(batchRows)
	}
	m.finishCampaign(c)
}
