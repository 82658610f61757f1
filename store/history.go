package store

import "iter"

// An Entry is one thing that someone did. The id gives its time.
type Entry struct {
	ID      EntryID `cbor:"-"`
	By      Person  `cbor:"1,keyasint,omitempty"`
	Command string  `cbor:"2,keyasint"`
	// Note says what happened, apart from what each character's own note says. No note
	// names another character, who might be renamed or hidden later.
	Note   string      `cbor:"3,keyasint,omitempty"`
	Healer CharacterID `cbor:"4,keyasint,omitempty"`
	// Dice is true if any were drawn, and Entered counts those that were not rolled.
	Dice    bool `cbor:"5,keyasint,omitempty"`
	Entered int  `cbor:"6,keyasint,omitempty"`
	// GMOnly keeps the entry from all players, and SecretOf from all but one.
	GMOnly   bool   `cbor:"7,keyasint,omitempty"`
	SecretOf Person `cbor:"8,keyasint,omitempty"`
	// Wide is true of an entry about the campaign, rather than the characters that it touched.
	Wide   bool `cbor:"9,keyasint,omitempty"`
	Undone bool `cbor:"10,keyasint,omitempty"`
	// AsGM is true if the author was a GM at the time.
	AsGM bool `cbor:"11,keyasint,omitempty"`
	// Whom or Role is who was made, or ceased to be, a GM.
	Whom Person `cbor:"12,keyasint,omitempty"`
	Role RoleID `cbor:"13,keyasint,omitempty"`
}

// links chain entries backwards, so that a page of history costs the same however long
// the history is. Open leaves out those that no player may see.
type links struct {
	_         struct{} `cbor:",toarray"`
	All, Open EntryID
}

func (l *links) add(id EntryID, open bool) {
	if l.All = id; open {
		l.Open = id
	}
}

func (l links) follow(openOnly bool) EntryID {
	if openOnly {
		return l.Open
	}
	return l.All
}

type entryRecord struct {
	Entry
	Server   ServerID   `cbor:"20,keyasint"`
	Campaign CampaignID `cbor:"21,keyasint,omitempty"`
	Before   links      `cbor:"22,keyasint"`
	Undo     *undoData  `cbor:"23,keyasint,omitempty"`
}

// A mentionRecord is the part of a touchRecord that history reads. Skipping the rest is quicker.
type mentionRecord struct {
	Note   string `cbor:"1,keyasint,omitempty"`
	Hidden bool   `cbor:"2,keyasint,omitempty"`
	Before links  `cbor:"3,keyasint"`
}

type touchRecord struct {
	mentionRecord
	Restores *characterRecord `cbor:"4,keyasint,omitempty"`
}

// A Mention is a character's part in an entry.
type Mention struct {
	Character CharacterID
	Note      string
	// Hidden is true if they were hidden at the time.
	Hidden bool
}

// Applied reports whether an interaction has already made its entry.
func (v *View) Applied(id EntryID) bool { return v.log.Get(entryKey(id)) != nil }

func (v *View) entry(campaign CampaignID, id EntryID) (r entryRecord, found bool) {
	found = id != 0 && v.get(v.log, entryKey(id), &r) && r.Server == v.server && r.Campaign == campaign
	r.ID = id
	return r, found
}

// Entry reads one of a campaign's entries.
func (v *View) Entry(campaign CampaignID, id EntryID) (Entry, bool) {
	r, found := v.entry(campaign, id)
	return r.Entry, found
}

// A Trail says which entries to read.
type Trail struct {
	// Of, unless nil, keeps to the entries that mention one character.
	Of *Character
	// OpenOnly skips, at no cost, the entries that were GM-only when they were made.
	OpenOnly bool
	// From is the entry to start at, or 0 for the newest.
	From EntryID
}

// History yields a campaign's entries, newest first.
func (v *View) History(campaign *Campaign, trail Trail) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		id, newest := trail.From, campaign.books.Newest
		if trail.Of != nil {
			newest = trail.Of.books.Newest
		}
		if id == 0 {
			id = newest.follow(trail.OpenOnly)
		}
		for {
			r, found := v.entry(campaign.ID, id)
			if !found || !yield(r.Entry) {
				return
			}
			if trail.Of != nil {
				var row mentionRecord
				v.get(v.log, touchKey(id, trail.Of.ID), &row)
				r.Before = row.Before
			}
			id = r.Before.follow(trail.OpenOnly)
		}
	}
}

// touches yields the rows that follow an entry's own.
func touches[Row mentionRecord | touchRecord](v *View, id EntryID, only CharacterID) iter.Seq2[CharacterID, *Row] {
	return func(yield func(CharacterID, *Row) bool) {
		prefix := entryKey(id)
		if only != 0 {
			prefix = touchKey(id, only)
		}
		for key, sealed := range v.rows(v.log, prefix) {
			var row Row
			if len(key) > len(entryKey(0)) && v.decode(key, sealed, &row) && !yield(CharacterID(idAt(key)), &row) {
				return
			}
		}
	}
}

// Mentions yields each character's part in an entry or, unless only is 0, that one's.
func (v *View) Mentions(id EntryID, only CharacterID) iter.Seq[Mention] {
	return func(yield func(Mention) bool) {
		for character, row := range touches[mentionRecord](v, id, only) {
			if !yield(Mention{character, row.Note, row.Hidden}) {
				return
			}
		}
	}
}
