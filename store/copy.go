package store

import (
	"bytes"
	"iter"
	"slices"

	"go.etcd.io/bbolt"
)

// The stored forms, which only a migration has any use for.
type (
	CharacterRecord = characterRecord
	EntryRecord     = entryRecord
	PartRecord      = partRecord
	UndoData        = undoData
	Links           = links
	StackLinks      = stackLinks
	Versions        = versions
)

// A Copier takes one campaign from an old database to a new one. Every format has had the same keys for these rows.
type Copier struct {
	// ID is the campaign's.
	ID CampaignID
	tx *Tx
	to *bbolt.DB
}

// Copy fills a new database from one of an older version. For each campaign, convert puts its records and history and
// returns it. Deleted campaigns' history and the open questions are left behind, so those questions' buttons are refused.
func Copy(version int, from *bbolt.Tx, to *bbolt.DB, convert func(*Copier) Campaign) error {
	tx := &Tx{View: newView(from, 0)}
	c := &Copier{tx: tx, to: to}
	if version > 1 { // Format 1 had no outbox.
		for key, value := range tx.rows(outboxBucket, nil) {
			tx.putBytes(outboxBucket, key, bytes.Clone(value))
		}
	}
	for key, value := range tx.rows(stateBucket, nil) {
		tx.server = ServerID(firstID(key))
		switch kind := rowKind(key[idSize]); {
		case kind == campaignRow:
			c.ID = campaignIn(key)
			tx.logged = 0
			campaign := convert(c)
			campaign.Stored = tx.logged
			tx.putCampaign(&campaign)
			tx.Outbox().markBoardStale(&campaign) // The buttons of an older release are refused.
		case kind == characterRow: // It is copied with its campaign.
		case version > 1, kind == channelRow, kind == personRow, kind == userRow, kind == ownChangeRow:
			tx.putBytes(stateBucket, key, bytes.Clone(value))
		}
		c.flush(batchRows)
	}
	tx.delete(indexBucket, indexVersionRow().key)
	c.flush(0)
	if tx.fault != nil {
		return tx.fault
	}
	return refreshIndex(to)
}

// flush commits the writes once there are enough of them.
func (c *Copier) flush(enough int) {
	if len(c.tx.writes) >= enough && c.tx.fault == nil {
		c.Fail(c.to.Update(func(bolt *bbolt.Tx) error { return writeAll(bolt, c.tx.writes) }))
		c.tx.writes = nil
	}
}

// Fail abandons the migration, unless the error is nil. Reads then find nothing.
func (c *Copier) Fail(err error) { c.tx.fail(err) }

// ReadCampaign fills a value of any format from the campaign's row.
func (c *Copier) ReadCampaign(into any) {
	c.tx.unmarshal(c.tx.value(stateBucket, c.tx.key(campaignRow, c.ID)), into)
}

// ReadLog fills a value of any format from the row of an entry, or of an entry and a character. It reports whether there is one.
func (c *Copier) ReadLog(into any, ids ...any) bool {
	return c.tx.unmarshal(c.tx.value(logBucket, idBytes(ids...)), into)
}

// OldRecords reads the campaign's characters, in the type that their format had.
func OldRecords[Record any](c *Copier) map[CharacterID]*Record {
	return byCharacter[Record](c, stateBucket, c.tx.key(characterRow, c.ID))
}

// OldParts reads an entry's parts, in the type that their format had.
func OldParts[Record any](c *Copier, id EntryID) map[CharacterID]*Record {
	return byCharacter[Record](c, logBucket, idBytes(id))
}

// byCharacter reads the rows whose keys are a prefix and a character's id.
func byCharacter[Record any](c *Copier, b bucket, prefix []byte) map[CharacterID]*Record {
	all := map[CharacterID]*Record{}
	for key, value := range c.tx.rowsFrom(b, prefix, appendIDs(prefix, CharacterID(0))) {
		if record := decode[Record](c.tx, value); record != nil {
			all[CharacterID(lastID(key))] = record
		}
	}
	return all
}

// History yields the entries of a campaign of format 2 or later, the newest first.
func (c *Copier) History(campaign *Campaign) iter.Seq[*EntryRecord] {
	return c.tx.entries(campaign, HistoryQuery{})
}

// Parts reads the parts of an entry of format 2 or later.
func (c *Copier) Parts(id EntryID) []*PartRecord { return slices.Collect(c.tx.partRecords(id)) }

// PutRecord writes a character's record.
func (c *Copier) PutRecord(r *CharacterRecord) { c.tx.putRecord(c.ID, r) }

// PutEntry writes an entry, without its parts.
func (c *Copier) PutEntry(entry *EntryRecord) {
	c.flush(batchRows)
	entry.Server = c.tx.server
	entry.Campaign = c.ID
	c.tx.putEntry(entry)
}

// PutPart writes one character's part in an entry.
func (c *Copier) PutPart(id EntryID, row *PartRecord) { c.tx.putPart(id, row) }
