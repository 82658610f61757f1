package store

import (
	"bytes"
	"fmt"

	"go.etcd.io/bbolt"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store/format1"
)

// migrate copies a database of an older format into a new one. It leaves behind the index, which is
// rebuilt, deleted campaigns' history, and the open questions, whose buttons are then refused.
func migrate(version int, from *bbolt.Tx, to *bbolt.DB) error {
	m := &migration{Tx: &Tx{View: newView(from, 0)}, to: to}
	switch version {
	case 1:
		m.copyFormat1()
	case 2:
		m.copyFormat2()
	default:
		m.copyFormat3()
	}
	m.flush(0)
	if m.fault != nil {
		return m.fault
	}
	return rebuildIndex(to)
}

// copyFormat1 copies a format 1 database.
func (m *migration) copyFormat1() {
	for key, value := range m.rows(stateBucket, nil) {
		m.server = ServerID(firstID(key))
		switch rowKind(key[idSize]) {
		case campaignRow:
			m.campaign(CampaignID(lastID(key)), decode[format1.Campaign](m.View, value))
		case channelRow, personRow, userRow, ownChangeRow:
			m.putBytes(stateBucket, bytes.Clone(key), bytes.Clone(value))
		}
		m.flush(batchRows)
	}
}

// A migration reads the old database, whose state and log have the same keys, and writes the new one.
type migration struct {
	*Tx
	to *bbolt.DB
}

// flush commits the writes once there are enough of them.
func (m *migration) flush(enough int) {
	if len(m.writes) >= enough && m.fault == nil {
		m.fail(m.to.Update(func(bolt *bbolt.Tx) error { return writeAll(bolt, m.writes) }))
		m.writes = nil
	}
}

func (m *migration) campaign(id CampaignID, old *format1.Campaign) {
	if old == nil {
		return
	}
	settings, err := old.Settings.Current()
	m.fail(err)
	c := &Campaign{
		ID: id, Name: old.Name, Settings: settings, Timeline: Timeline{Clock: core.Minutes(old.Clock)},
		Size: old.Counts.Size, LastCharacter: CharacterID(old.Counts.LastCharacter), Revision: EntryID(old.Counts.Revision),
		LastChange: EntryID(old.Counts.LastChange), Newest: linksOf(old.Counts.Newest),
	}
	for _, person := range old.GMs {
		c.GMs = append(c.GMs, Person(person))
	}
	for _, role := range old.GMRoles {
		c.GMRoles = append(c.GMRoles, RoleID(role))
	}

	m.logged = 0
	pasts := map[CharacterID]*past{}
	for key, value := range m.rows(stateBucket, m.key(characterRow, uint64(id))) {
		if old := decode[format1.Record](m.View, value); old != nil {
			pasts[CharacterID(lastID(key))] = m.character(c, CharacterID(lastID(key)), old)
			m.flush(batchRows)
		}
	}
	dater := newDater(c.Clock, 0)
	for entry := c.Newest.All; entry != 0 && m.fault == nil; {
		entry = m.entry(c, entry, pasts, dater)
		m.flush(batchRows)
	}
	m.finishCampaign(c)
}

// finishCampaign writes a campaign whose history has been copied. Its board is drawn again, since the buttons
// of an older release are refused.
func (m *migration) finishCampaign(c *Campaign) {
	c.Stored = m.logged
	m.putCampaign(c)
	m.Outbox().markBoardStale(c)
}

func linksOf(old format1.Links) links { return links{EntryID(old.All), EntryID(old.Open)} }

// readFormat1Archive reads an export of the first release.
func readFormat1Archive(source *importText) (Archive, error) {
	old := archiveData[format1.Settings, format1.Exported]{Settings: format1.Settings{AwakeMinutes: rules.DefaultSettings().AwakeMinutes}}
	if err := old.decode(source); err != nil {
		return Archive{}, err
	}
	settings, err := old.Settings.Current()
	if err != nil {
		return Archive{}, fmt.Errorf("in settings, %w", err)
	}
	characters := make([]archivedData, len(old.Characters))
	for i, c := range old.Characters {
		current, err := c.Current()
		if err != nil {
			return Archive{}, inCharacter(i, c.Name, err)
		}
		characters[i] = archivedData{Name: c.Name, Hidden: c.Hidden, Player: c.Player, Character: current}
	}
	archive, err := checkedArchive(settings, old.Clock, characters)
	archive.ListsGMs = true
	return archive, err
}
