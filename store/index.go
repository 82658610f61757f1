package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"unicode"

	"go.etcd.io/bbolt"
	"golang.org/x/text/unicode/norm"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store/dbfile"
	"bedside/store/names"
)

// indexLayout is raised with any change to what the index holds, which has it rebuilt at the next start.
const indexLayout = 7

// indexVersionRow gives the row that marks the index as complete and current. It includes the Unicode tables' versions,
// since names' keys depend on them.
func indexVersionRow() write {
	key := []byte{0}
	return write{indexBucket, key, dbfile.Seal(key, fmt.Append(nil, indexLayout, " ", unicode.Version, " ", norm.Version))}
}

// InOrderOfName reads some characters, sorted by name. A repeated id is read once.
func (v *View) InOrderOfName(campaign *Campaign, ids []CharacterID) []Character {
	byKey := map[string]CharacterID{}
	for _, id := range ids {
		c := &v.record(campaign.ID, id).Character
		byKey[string(appendIDs(v.listingKey(campaign.ID, c.Name, c.Hidden), id))] = id
	}
	characters := make([]Character, 0, len(byKey))
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		characters = append(characters, v.Character(campaign, byKey[key]))
	}
	return characters
}

// list puts a character's row in the index, unless they are removed.
func (tx *Tx) list(campaign CampaignID, r *characterRecord) {
	if c := &r.Character; !c.Removed {
		tx.putBytes(indexBucket, tx.listingKey(campaign, c.Name, c.Hidden), packListing(r.summary(), c.Name))
	}
}

// refreshIndex rebuilds the index, unless it is whole and of this version. It commits a few servers at a time, and marks
// the index whole last, so that it starts over after a kill.
func refreshIndex(db *bbolt.DB) error {
	mark, name := indexVersionRow(), bucketNames[indexBucket]
	var current bool
	err := db.View(func(bolt *bbolt.Tx) error {
		current = bytes.Equal(bolt.Bucket(name).Get(mark.key), mark.value)
		return nil
	})
	if err != nil || current {
		return err
	}
	err = db.Update(func(bolt *bbolt.Tx) error {
		err := bolt.DeleteBucket(name)
		_, createErr := bolt.CreateBucket(name)
		return errors.Join(err, createErr)
	})
	for last := ServerID(0); !current && err == nil; {
		err = db.Update(func(bolt *bbolt.Tx) error {
			tx := &Tx{View: newView(bolt, last)}
			for len(tx.writes) < batchRows && tx.nextServer() {
				tx.indexServer()
			}
			last = tx.server
			current = len(tx.writes) == 0
			if current {
				tx.writes = []write{mark}
			}
			return cmp.Or(tx.fault, tx.apply(tx.writes))
		})
	}
	return err
}

// indexServer writes the index's rows for all of one server's clocks and characters.
func (tx *Tx) indexServer() {
	for _, c := range tx.Campaigns() {
		tx.reschedule(c.ID, Pace{}, c.Pace)
		for _, r := range tx.allRecords(c.ID) {
			tx.list(c.ID, r)
		}
	}
}

// batchRows is about how many rows one commit of a long job writes: a few milliseconds' work.
const batchRows = 2000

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

// packListing lays a row out as eleven numbers, then the name, its key and its words. It is not CBOR, since autocomplete
// reads thousands for each key pressed.
func packListing(s Summary, name string) []byte {
	key := names.Key(name)
	row := idBytes(s.ID, s.Owner, s.Scene, s.Condition, s.Signs,
		uint64(s.DueAt), uint64(s.AheadUntil), uint64(s.DeadSince), uint(s.MinutesToLive), uint(len(name)), uint(len(key)))
	return append(row, name+key+names.Words(name)...)
}

// unpackListing is the reverse of packListing. Whether the character is hidden is in the row's key.
func unpackListing(key, row []byte) Listing {
	number := func(place int) uint64 { return firstID(row[place*idSize:]) }
	text := row[11*idSize:]
	nameEnd := number(9)
	keyEnd := nameEnd + number(10)
	return Listing{
		Summary: Summary{
			ID: CharacterID(number(0)), Owner: Person(number(1)), Scene: SceneID(number(2)),
			Condition: rules.Condition(number(3)), Signs: Signs(number(4)),
			DueAt: core.Minutes(number(5)), AheadUntil: core.Minutes(number(6)), DeadSince: core.Minutes(number(7)),
			MinutesToLive: int(number(8)), Hidden: key[len(key)-1] == 1,
		},
		name: text[:nameEnd], Key: text[nameEnd:keyEnd], Words: text[keyEnd:],
	}
}

// listingKey gives a character's key in the index. It sorts numbered names by their numbers, and lets one known and one
// hidden character share a name.
func (v *rowReader) listingKey(campaign CampaignID, name string, hidden bool) []byte {
	key := append(v.key(listingRow, campaign), names.Order(name)...)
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
	return func(yield func(*Listing) bool) {
		var listing Listing
		for key, row := range v.rows(indexBucket, v.key(listingRow, campaign.ID)) {
			listing = unpackListing(key, row)
			if !yield(&listing) {
				return
			}
		}
	}
}

// ListingsOn is [View.Listings] for those on one timeline.
func (v *View) ListingsOn(campaign *Campaign, scene SceneID) iter.Seq[*Listing] {
	return func(yield func(*Listing) bool) {
		v.Listings(campaign)(func(l *Listing) bool { return l.Scene != scene || yield(l) })
	}
}

// Mention names the listed character.
func (l *Listing) Mention() Mention { return Mention{l.ID, l.Name(), l.Hidden} }
