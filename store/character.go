package store

import "bedside/rules"

// A Character is someone in a campaign: who they are to the table, and what the rules know.
type Character struct {
	ID   CharacterID
	Name string
	// Owner is the player. A character whose owner is nobody, or was erased, is the GM's.
	Owner  Person
	Hidden bool
	rules.Character
	books characterBooks
}

// Revision is the newest entry that acted on the character in a way that players could
// notice. A button that carries an older one has been overtaken.
func (c *Character) Revision() EntryID { return c.books.Revision }

// Removed is true of a character that is kept only for the history, and for undo.
func (c *Character) Removed() bool { return c.books.Removed }

// characterBooks is the store's own bookkeeping.
type characterBooks struct {
	Removed bool `cbor:"1,keyasint,omitempty"`
	// LastChange is the newest standing entry that changed the character.
	LastChange EntryID `cbor:"2,keyasint,omitempty"`
	Revision   EntryID `cbor:"3,keyasint,omitempty"`
	Newest     links   `cbor:"4,keyasint,omitzero"`
}

type characterRecord struct {
	Data  characterData  `cbor:"1,keyasint"`
	Owner Person         `cbor:"2,keyasint,omitempty"`
	Books characterBooks `cbor:"3,keyasint"`
}

func recordOf(c *Character) *characterRecord {
	return &characterRecord{characterDataOf(c), c.Owner, c.books}
}

func (v *View) characterOf(id CharacterID, r *characterRecord) Character {
	c, err := r.Data.character()
	v.note(err)
	c.ID, c.Owner, c.books = id, r.Owner, r.Books
	return c
}

// Character reads a character by id. One that never was counts as hidden and removed.
func (v *View) Character(campaign CampaignID, id CharacterID) Character {
	var r characterRecord
	if !v.get(v.state, v.key(characterRow, uint64(campaign), uint64(id)), &r) {
		return Character{ID: id, Hidden: true, books: characterBooks{Removed: true}}
	}
	return v.characterOf(id, &r)
}

// Characters reads a campaign's characters, in order of name.
func (v *View) Characters(campaign *Campaign) []Character {
	all := make([]Character, 0, campaign.Size())
	for listing := range v.Listings(campaign.ID, "") {
		all = append(all, v.Character(campaign.ID, listing.ID))
	}
	return all
}
