package store

import (
	"encoding/binary"
	"iter"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store/names"
)

// A Listing is a character's row in the index of names: enough to find, rank and count
// characters without reading them. It is valid only as long as its [View].
type Listing struct {
	Summary
	// Key and Words are the name's forms for a [names.Search].
	Key, Words []byte
	name       []byte
}

// Name gives the character's name.
func (l *Listing) Name() string { return string(l.name) }

// A Summary is what a [Listing] holds besides the name.
type Summary struct {
	ID        CharacterID
	Owner     Person
	Hidden    bool
	Scene     SceneID
	Condition rules.Condition
	Signs     Signs
	// DueAt is the clock reading at which something next falls due, or core.MaxTime if nothing will.
	DueAt core.Minutes
	// AheadUntil is the clock reading at which a lead will be used up, or 0.
	AheadUntil core.Minutes
	// DeadSince is about when one who is dead died, by their timeline's clock.
	DeadSince     core.Minutes
	MinutesToLive int
}

// Signs are facts about a character that their condition alone does not tell, one to a bit.
type Signs uint16

// The signs. Any change here or to a listing's layout needs a new indexLayout.
const (
	Wounded Signs = 1 << iota
	BleedingOut
	InOrdinaryShock
	CanHeal
	CanGiveIntensiveCare
	IsPhysician
	TakesFirstAid
	InCare
	HasWounds
	WoundBleeds
	Untreated
	Ailing
	LostBlood
)

// Has reports whether a summary shows a sign, or any of several.
func (s *Summary) Has(sign Signs) bool { return s.Signs&sign != 0 }

// Hurt reports anyone who is not simply well.
func (s *Summary) Hurt() bool {
	return s.Condition != rules.Awake || s.Has(Wounded|HasWounds|Ailing|LostBlood)
}

// LosingBlood reports whether the character is bleeding, in either game.
func (s *Summary) LosingBlood() bool { return s.Has(BleedingOut | WoundBleeds) }

func (r *characterRecord) summary() Summary {
	c := &r.Character
	s := Summary{ID: c.ID, Owner: c.Owner, Hidden: c.Hidden, Scene: c.Scene, Condition: c.Condition(), MinutesToLive: c.NWoD().MinutesToLive()}
	mark := func(sign Signs, shown bool) {
		if shown {
			s.Signs |= sign
		}
	}
	mark(Wounded, c.Track.Marked() > 0)
	mark(BleedingOut, c.NWoD().BleedingOut())
	mark(InOrdinaryShock, c.InOrdinaryShock())
	mark(CanHeal, c.CanRoll(nwod.Dexterity, nwod.Medicine))
	mark(CanGiveIntensiveCare, c.CanRoll(nwod.Intelligence, nwod.Medicine))
	mark(IsPhysician, c.CanRoll(sohl.Physician))
	mark(TakesFirstAid, c.AsPlainMortal().NWoD().TakesFirstAid()) // Autocomplete's order must not show a secret kind.
	mark(InCare, c.IntensiveCare.Running() || c.Nursing.Now)
	mark(HasWounds, len(c.Wounds) > 0)
	mark(WoundBleeds, c.WoundBleeds())
	mark(Untreated, !c.Dead && c.HasUntreatedWound())
	mark(Ailing, c.Ailing())
	mark(LostBlood, c.BloodLost > 0)
	if c.Dead {
		s.DeadSince = r.DeadSince
	}
	s.DueAt = r.dueAt()
	switch {
	case c.Ahead > 0 && r.OffClock:
		s.AheadUntil = core.MaxTime
	case c.Ahead > 0:
		s.AheadUntil = r.At + c.Ahead
	}
	return s
}

func (r *characterRecord) dueAt() core.Minutes {
	c := &r.Character
	left := c.NextDue()
	switch {
	case c.Owed > 0:
		return r.At
	case left == 0 || r.OffClock:
		return core.MaxTime
	}
	return r.At + c.Ahead + left
}

// packListing lays a row out by hand, since autocomplete reads thousands for each key pressed:
// id (8 bytes), ahead until (8), owner (4), signs (2), length of name (2), condition (1),
// minutes to live (1), dead since (8), due at (8), length of key (2), scene (8), name, key, words.
func packListing(s Summary, name string) []byte {
	key := names.Key(name)
	row := binary.BigEndian.AppendUint64(make([]byte, 0, 56+3*len(name)), uint64(s.ID))
	row = binary.BigEndian.AppendUint64(row, uint64(s.AheadUntil))
	row = binary.BigEndian.AppendUint32(row, uint32(s.Owner))
	row = binary.BigEndian.AppendUint16(row, uint16(s.Signs))
	row = binary.BigEndian.AppendUint16(row, uint16(len(name)))
	row = append(row, byte(s.Condition), byte(s.MinutesToLive))
	row = binary.BigEndian.AppendUint64(row, uint64(s.DeadSince))
	row = binary.BigEndian.AppendUint64(row, uint64(s.DueAt))
	row = binary.BigEndian.AppendUint16(row, uint16(len(key)))
	row = binary.BigEndian.AppendUint64(row, uint64(s.Scene))
	row = append(row, name...)
	row = append(row, key...)
	return append(row, names.Words(name)...)
}

func unpackListing(key, row []byte) Listing {
	const nameStart = 52
	nameEnd := nameStart + int(binary.BigEndian.Uint16(row[22:]))
	keyEnd := nameEnd + int(binary.BigEndian.Uint16(row[42:]))
	return Listing{
		Summary: Summary{
			ID: CharacterID(firstID(row)), AheadUntil: core.Minutes(firstID(row[8:])),
			Owner: Person(binary.BigEndian.Uint32(row[16:])), Signs: Signs(binary.BigEndian.Uint16(row[20:])),
			Condition: rules.Condition(row[24]), MinutesToLive: int(row[25]), DeadSince: core.Minutes(firstID(row[26:])),
			DueAt: core.Minutes(firstID(row[34:])), Scene: SceneID(firstID(row[44:])), Hidden: key[len(key)-1] == 1,
		},
		name: row[nameStart:nameEnd], Key: row[nameEnd:keyEnd], Words: row[keyEnd:],
	}
}

// listingKey gives a character's key in the index. It sorts numbered names by their numbers, and lets one known and one
// hidden character share a name.
func (v *rowReader) listingKey(campaign CampaignID, name string, hidden bool) []byte {
	return withName(v.key(listingRow, uint64(campaign)), name, hidden)
}

// listingKeys gives all of a character's keys. One who is in a scene is listed there too, so that its list costs
// the same however large the campaign is.
func (v *rowReader) listingKeys(campaign CampaignID, c *Character) [][]byte {
	keys := [][]byte{v.listingKey(campaign, c.Name, c.Hidden)}
	if c.Scene != NoScene {
		keys = append(keys, withName(v.key(sceneListingRow, uint64(campaign), uint64(c.Scene)), c.Name, c.Hidden))
	}
	return keys
}

func withName(key []byte, name string, hidden bool) []byte {
	key = append(key, names.Order(name)...)
	if hidden {
		return append(key, 0, 1)
	}
	return append(key, 0, 0)
}

// Named finds the known, or the hidden, character of a name.
func (v *View) Named(campaign *Campaign, name string, hidden bool) (Listing, bool) {
	key := v.listingKey(campaign.ID, name, hidden)
	if row := v.value(indexBucket, key); row != nil {
		return unpackListing(key, row), true
	}
	return Listing{}, false
}

// Listings yields a campaign's characters' listings, in order of name. It reuses one Listing, so copy any that you keep.
func (v *View) Listings(campaign *Campaign) iter.Seq[*Listing] {
	return v.listings(v.key(listingRow, uint64(campaign.ID)))
}

// ListingsOn is [View.Listings] for those on one timeline.
func (v *View) ListingsOn(campaign *Campaign, scene SceneID) iter.Seq[*Listing] {
	if scene != NoScene {
		return v.listings(v.key(sceneListingRow, uint64(campaign.ID), uint64(scene)))
	}
	return func(yield func(*Listing) bool) {
		for l := range v.Listings(campaign) {
			if l.Scene == NoScene && !yield(l) {
				return
			}
		}
	}
}

func (v *View) listings(prefix []byte) iter.Seq[*Listing] {
	return func(yield func(*Listing) bool) {
		var listing Listing
		for key, row := range v.rows(indexBucket, prefix) {
			listing = unpackListing(key, row)
			if !yield(&listing) {
				return
			}
		}
	}
}

// Mention names the listed character.
func (l *Listing) Mention() Mention { return Mention{l.ID, l.Name(), l.Hidden} }
