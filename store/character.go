package store

import (
	"bedside/rules"
	"bedside/rules/core"
)

// A Character is someone in a campaign: who they are to the table, and what the rules know.
// The json tags give their form in an export.
type Character struct {
	ID   CharacterID `cbor:"-" json:"-"`
	Name string      `cbor:"1,keyasint" json:"name"`
	// Owner is the player. A character whose owner is nobody, or was erased, is the GM's own.
	Owner  Person `cbor:"2,keyasint,omitzero" json:"-"`
	Hidden bool   `cbor:"3,keyasint,omitzero" json:"hidden,omitzero"`
	// NotifyOff is true after notify:false, and keeps posts from pinging the player.
	NotifyOff bool    `cbor:"6,keyasint,omitzero" json:"muted,omitzero"`
	Carers    Carers  `cbor:"7,keyasint,omitzero" json:"-"`
	Scene     SceneID `cbor:"8,keyasint,omitzero" json:"-"`
	// Date is how far one who is in a scene has lived, as a reading of the campaign clock, and apart from any lead.
	// It goes on with the scene's clock.
	Date core.Minutes `cbor:"9,keyasint,omitzero" json:"-"`
	// Removed is true of a character who is kept only for the history and for undo, or who is yet to be added.
	Removed         bool `cbor:"4,keyasint,omitzero" json:"-"`
	rules.Character `cbor:"5,keyasint,omitzero"`
	// Revision is the newest entry that did something to them which players could notice.
	// A button that carries an older one has been overtaken.
	Revision EntryID `cbor:"-" json:"-"`
	// Advanced is the newest entry in which a GM passed time for them alone.
	Advanced EntryID `cbor:"-" json:"-"`
}

// Same reports whether nothing about two characters differs, but for their ids, revisions and dates.
func (c *Character) Same(other *Character) bool {
	return c.Name == other.Name && c.Owner == other.Owner && c.Hidden == other.Hidden && c.NotifyOff == other.NotifyOff &&
		c.Carers == other.Carers && c.Scene == other.Scene && c.Removed == other.Removed && c.Equal(&other.Character)
}

func (c *Character) offClock() bool { return c.LosingBlood() || c.Scene != NoScene }

// Later gives the character after some time on their timeline in which nothing fell due. No time passes for a
// removed character, and an advance itself rewrites the countdowns of one who is in a scene.
func (c Character) Later(span core.Minutes) Character {
	switch {
	case c.Removed:
	case c.Scene != NoScene:
		c.Date = c.Date.Plus(span)
	default:
		c.Character = c.BroughtForward(span)
	}
	return c
}

// A characterRecord holds a character as they were when their timeline's clock read At. It is rewritten only
// when something happens to them, so time in which nothing does costs nothing.
type characterRecord struct {
	Character Character    `cbor:"1,keyasint"`
	At        core.Minutes `cbor:"2,keyasint,omitzero"`
	Versions  versions     `cbor:"10,keyasint,omitzero"`
	Revision  EntryID      `cbor:"4,keyasint,omitzero"`
	Newest    links        `cbor:"5,keyasint,omitzero"`
	// Formerly is the record that they had before they were renamed while hidden, or 0.
	Formerly CharacterID `cbor:"6,keyasint,omitzero"`
	// DeadSince is their timeline's reading when they last died, or came to it dead. It is kept apart from At, which a secret edit moves.
	DeadSince core.Minutes `cbor:"7,keyasint,omitzero"`
	// OffClock is true of a character who is bleeding or in a scene. The clock's moving passes no time for them.
	// A GM's advance of their timeline does pass time for them, by rewriting the record.
	OffClock bool    `cbor:"8,keyasint,omitzero"`
	Advanced EntryID `cbor:"9,keyasint,omitzero"`
}

// SetCharacter puts a character in the record, as they are at a reading of their timeline's clock.
func (r *characterRecord) SetCharacter(c Character, at core.Minutes) {
	r.Character = c
	r.At = at
	r.OffClock = c.offClock()
}

// Idle is the time that has passed on the character's timeline since the record was written. A bleeder outside
// any scene has sat that time out.
func (r *characterRecord) Idle(campaign *Campaign) core.Minutes {
	if r.OffClock && r.Character.Scene == NoScene {
		return 0
	}
	return max(0, campaign.TimelineOf(r.Character.Scene).Clock-r.At)
}

type characterKey struct {
	campaign  CampaignID
	character CharacterID
}

// record reads a character's cached record, which must not be altered. An unknown id gives a hidden, removed one.
func (v *recordReader) record(campaign CampaignID, id CharacterID) *characterRecord {
	r := v.characters[characterKey{campaign, id}]
	if r != nil {
		return r
	}
	r = decode[characterRecord](v, v.state(characterRow, campaign, id))
	if r == nil {
		r = &characterRecord{Character: Character{Hidden: true, Removed: true}}
	}
	r.Character.ID = id
	v.characters[characterKey{campaign, id}] = r
	return r
}

// Character reads a character by id, brought up to their timeline's clock.
func (v *View) Character(campaign *Campaign, id CharacterID) Character {
	r := v.record(campaign.ID, id)
	c := r.Character.Later(r.Idle(campaign))
	c.Revision = r.Revision
	c.Advanced = r.Advanced
	return c
}

// Characters reads a campaign's characters, in order of name.
func (v *View) Characters(campaign *Campaign) []Character {
	all := make([]Character, 0, campaign.Size)
	for listing := range v.Listings(campaign) {
		all = append(all, v.Character(campaign, listing.ID))
	}
	return all
}

func (tx *Tx) putRecord(campaign CampaignID, r *characterRecord) {
	put(tx, stateBucket, tx.key(characterRow, campaign, r.Character.ID), r)
}

// allRecords reads all of a campaign's records afresh, those of removed characters too.
func (v *recordReader) allRecords(campaign CampaignID) (all []*characterRecord) {
	for key, r := range records[characterRecord](v, stateBucket, v.key(characterRow, campaign)) {
		r.Character.ID = CharacterID(lastID(key))
		all = append(all, r)
	}
	return all
}

// IsHidden reports whether a character is hidden now, or was when they were removed.
func (v *View) IsHidden(campaign *Campaign, id CharacterID) bool {
	return v.record(campaign.ID, id).Character.Hidden
}
