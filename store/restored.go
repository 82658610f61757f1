package store

import (
	"cmp"

	"go.etcd.io/bbolt"
)

// afterRestore prepares a backup to be the database. It drops the waiting posts, which were sent long ago. It marks the
// boards as out of date, and pauses the clocks so that they do not make up the time since the backup.
func afterRestore(version int, bolt *bbolt.Tx) error {
	if version == 1 {
		return nil // Format 1 had no posts, boards or running clocks.
	}
	tx := &Tx{View: newView(bolt, 0)}
	tx.deleteAll(outboxBucket, nil)
	for key, value := range tx.rows(stateBucket, nil) {
		if rowKind(key[idSize]) != campaignRow {
			continue
		}
		c := decode[Campaign](tx.View, value)
		needsReset := c != nil && (c.Pace.Running() || c.Board.ID != 0)
		if !needsReset {
			continue
		}
		tx.server = ServerID(firstID(key))
		c.ID = CampaignID(lastID(key))
		c.Board.Shown = 0
		if c.Pace.Running() {
			tx.Outbox().Queue(c, Post{ID: c.Newest.All + 1, Kind: TellRestored, Channel: c.Pace.Channel})
		}
		tx.SetPace(c, Pace{})
	}
	return cmp.Or(tx.fault, tx.apply(tx.writes))
}
