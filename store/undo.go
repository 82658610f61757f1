package store

import (
	"errors"

	"bedside/rules"
)

// undoData puts an entry on two stacks, the campaign's and its author's, and holds what it
// replaced. What it replaced in characters is in their own rows.
type undoData struct {
	Under    EntryID       `cbor:"1,keyasint,omitempty"`
	OwnUnder EntryID       `cbor:"2,keyasint,omitempty"`
	Clock    *int64        `cbor:"3,keyasint,omitempty"`
	Settings *settingsData `cbor:"4,keyasint,omitempty"`
	// ClockChange and SettingsChange are the campaign's from before.
	ClockChange    EntryID `cbor:"5,keyasint,omitempty"`
	SettingsChange EntryID `cbor:"6,keyasint,omitempty"`
}

// The reasons why an entry cannot be undone, besides [NameTaken].
var (
	ErrNotUndoable = errors.New("the entry changed nothing that can be restored, or was already undone")
	ErrOvertaken   = errors.New("a later entry touched the same characters, clock or settings")
	ErrNoRoom      = errors.New("the campaign has no room for the characters that would return")
)

// NameTaken is the error for an undo that would give two characters one name.
type NameTaken struct{ Name string }

func (e NameTaken) Error() string { return "a restored name is now taken" }

func (v *View) ownChangeKey(campaign CampaignID, person Person) []byte {
	return v.key(ownChangeRow, uint64(campaign), uint64(person))
}

// stack makes an entry the newest that can be undone.
func (v *View) stack(c *Change, entry *entryRecord) {
	books, own := &c.Campaign.books, v.ownChangeKey(c.Campaign.ID, entry.By)
	entry.Undo = &undoData{Under: books.LastChange, OwnUnder: EntryID(v.getID(own))}
	books.LastChange = entry.ID
	v.putID(own, uint64(entry.ID))
	if c.Campaign.Clock != c.was.Clock {
		entry.Undo.Clock, entry.Undo.ClockChange, books.ClockChange = new(int64(c.was.Clock)), books.ClockChange, entry.ID
	}
	if c.Campaign.Settings != c.was.Settings {
		entry.Undo.Settings, entry.Undo.SettingsChange, books.SettingsChange = new(settingsDataOf(c.was.Settings)), books.SettingsChange, entry.ID
	}
}

// unstack marks an entry undone, and moves each stack's top down to one that still stands.
func (v *View) unstack(c *Change) {
	undone := c.undoes
	undone.Undone = true
	v.put(v.log, entryKey(undone.ID), undone)
	standing := func(id EntryID, under func(*undoData) EntryID) EntryID {
		for r, found := v.entry(c.Campaign.ID, id); found && r.Undone; r, found = v.entry(c.Campaign.ID, id) {
			id = under(r.Undo)
		}
		return id
	}
	books, own := &c.Campaign.books, v.ownChangeKey(c.Campaign.ID, undone.By)
	books.LastChange = standing(books.LastChange, func(u *undoData) EntryID { return u.Under })
	v.putID(own, uint64(standing(EntryID(v.getID(own)), func(u *undoData) EntryID { return u.OwnUnder })))
}

// LastChange is the campaign's newest standing entry that changed something, or 0.
func (c *Campaign) LastChange() EntryID { return c.books.LastChange }

// LastChangeBy is the same for one person's entries.
func (v *View) LastChangeBy(campaign CampaignID, person Person) EntryID {
	return EntryID(v.getID(v.ownChangeKey(campaign, person)))
}

// Undo fills an empty change with the reverse of an entry, and returns the characters as
// they will be restored. An undo that is out of turn, unlike a GM's going back step by step,
// is also refused where later play rests on the entry without having changed anything.
func (v *View) Undo(c *Change, id EntryID, outOfTurn bool) ([]Character, error) {
	entry, found := v.entry(c.Campaign.ID, id)
	if !found || entry.Undone || entry.Undo == nil {
		return nil, ErrNotUndoable
	}
	c.undoes = &entry
	if err := c.restoreCampaign(id, entry.Undo); err != nil {
		return nil, err
	}
	var restored []Character
	size := c.Campaign.Size()
	for character, row := range touches[touchRecord](v, id, 0) {
		if row.Restores == nil {
			continue
		}
		now, then := v.Character(c.Campaign.ID, character), v.characterOf(character, row.Restores)
		if now.books.LastChange != id || outOfTurn && v.builtOn(&c.was, id, &now, &then) {
			return nil, ErrOvertaken
		}
		if !now.Removed() {
			size--
		}
		if !then.Removed() {
			size++
		}
		restored = append(restored, c.Put(now, then, ""))
	}
	if size > MaxCharacters {
		return nil, ErrNoRoom
	}
	for _, then := range restored {
		// A holder that this undo touches gives the name up, or is its own earlier self.
		holder, taken := v.Named(c.Campaign.ID, then.Name, then.Hidden)
		if _, touched := c.places[holder.ID]; taken && !touched && !then.Removed() {
			return nil, NameTaken{then.Name}
		}
	}
	return restored, nil
}

// builtOn reports whether, since an entry, a character has rolled dice that still stand, or the
// campaign has passed time that would have acted on them as they were before it.
func (v *View) builtOn(campaign *Campaign, id EntryID, now, then *Character) bool {
	if _, due := then.NextDue(); campaign.books.ClockChange > id && !then.Removed() && (due > 0 || then.Lead > 0) {
		return true
	}
	for later := range v.History(campaign, Trail{Of: now}) {
		if later.ID == id || later.Dice && !later.Undone {
			return later.ID != id
		}
	}
	return false
}

func (c *Change) restoreCampaign(id EntryID, was *undoData) (err error) {
	books := &c.Campaign.books
	if was.Clock != nil && books.ClockChange != id || was.Settings != nil && books.SettingsChange != id {
		return ErrOvertaken
	}
	if was.Clock != nil {
		c.Campaign.Clock, books.ClockChange = rules.Minutes(*was.Clock), was.ClockChange
	}
	if was.Settings != nil {
		c.Campaign.Settings, err = was.Settings.settings()
		books.SettingsChange = was.SettingsChange
	}
	return err
}
