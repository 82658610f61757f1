package store

import (
	"bytes"
	"encoding/binary"
	"iter"

	"bedside/rules"
)

// A Listing is a character's row in the index of names: enough to find, rank and count
// characters without reading them.
type Listing struct {
	ID        CharacterID
	Name      string
	Owner     Person
	Hidden    bool
	Condition rules.Condition
	Signs     Signs
	// Leads is true where the name begins with the text that was searched for.
	Leads bool
}

// Signs are what a character's condition alone does not tell.
type Signs uint8

// The signs. They are stored, so new ones go at the end.
const (
	Wounded Signs = 1 << iota
	Bleeding
	InOrdinaryShock
	CanHeal
	AheadOfClock
)

// Has reports whether the listing shows a sign.
func (l Listing) Has(sign Signs) bool { return l.Signs&sign != 0 }

func listingOf(c *Character) Listing {
	l := Listing{ID: c.ID, Name: c.Name, Owner: c.Owner, Hidden: c.Hidden, Condition: c.Condition()}
	for bit, shown := range [...]bool{c.Track.Wounds() > 0, c.Bleeding(), c.InOrdinaryShock(), c.CanHeal(), c.Lead > 0} {
		if shown {
			l.Signs |= 1 << bit
		}
	}
	return l
}

// A row is packed by hand, since autocomplete reads thousands for each key pressed:
// id (8 bytes), owner (4), condition (1), signs (1), name.
func (l Listing) pack() []byte {
	row := binary.BigEndian.AppendUint64(make([]byte, 0, 18+len(l.Name)), uint64(l.ID))
	row = binary.BigEndian.AppendUint32(row, uint32(l.Owner))
	return append(append(row, byte(l.Condition), byte(l.Signs)), l.Name...)
}

func unpackListing(key, row []byte) Listing {
	return Listing{
		ID: CharacterID(binary.BigEndian.Uint64(row)), Owner: Person(binary.BigEndian.Uint32(row[8:])),
		Condition: rules.Condition(row[12]), Signs: Signs(row[13]), Name: string(row[14:]),
		Hidden: key[len(key)-1] == 1,
	}
}

// listingKey lets one known and one hidden character share a name.
func (v *View) listingKey(campaign CampaignID, name string, hidden bool) []byte {
	key := append(append(v.key(listingRow, uint64(campaign)), NameKey(name)...), 0, 0)
	if hidden {
		key[len(key)-1] = 1
	}
	return key
}

// Named finds the known, or the hidden, character of a name.
func (v *View) Named(campaign CampaignID, name string, hidden bool) (Listing, bool) {
	key := v.listingKey(campaign, name, hidden)
	if row := v.unseal(key, v.state.Get(key)); row != nil {
		return unpackListing(key, row), true
	}
	return Listing{}, false
}

// Listings yields the characters whose names contain some text, in order of name.
func (v *View) Listings(campaign CampaignID, containing string) iter.Seq[Listing] {
	return func(yield func(Listing) bool) {
		prefix, part := v.key(listingRow, uint64(campaign)), []byte(NameKey(containing))
		for key, sealed := range v.rows(v.state, prefix) {
			at := bytes.Index(key[len(prefix):], part)
			if at < 0 {
				continue
			}
			if row := v.unseal(key, sealed); row != nil {
				listing := unpackListing(key, row)
				if listing.Leads = at == 0; !yield(listing) {
					return
				}
			}
		}
	}
}

// relist brings the index up to date. Every old row goes before any new one comes, since
// one change can hand a name from one character to another.
func (v *View) relist(campaign CampaignID, touches []touch) {
	stale := func(t *touch) bool {
		return t.before.Removed() != t.after.Removed() || listingOf(&t.before) != listingOf(&t.after)
	}
	for i := range touches {
		if t := &touches[i]; !t.before.Removed() && stale(t) {
			v.delete(v.state, v.listingKey(campaign, t.before.Name, t.before.Hidden))
		}
	}
	for i := range touches {
		if t := &touches[i]; !t.after.Removed() && stale(t) {
			v.putRaw(v.state, v.listingKey(campaign, t.after.Name, t.after.Hidden), listingOf(&t.after).pack())
		}
	}
}
