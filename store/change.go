package store

// A Change is everything that one interaction does. Building it writes nothing.
type Change struct {
	// Campaign is the campaign as it should be afterwards.
	Campaign Campaign
	// Entry goes in the campaign's history, unless its Command is empty.
	Entry Entry

	was     Campaign
	touches []touch
	places  map[CharacterID]int
	undoes  *entryRecord

	ties     ChannelID
	deletes  *Campaign
	erases   UserID
	asks     *Question
	answered EntryID
}

// A touch is one character's part in a change.
type touch struct {
	before, after Character
	note          string
}

func (t *touch) changed() bool {
	before, after := t.before, t.after
	before.books, after.books = characterBooks{Removed: before.Removed()}, characterBooks{Removed: after.Removed()}
	return before != after
}

// secretly is true where nothing but a GM's secret ruling differs.
func (t *touch) secretly() bool {
	open := *t
	open.after.Secrets = t.before.Secrets
	return t.before.Secrets != t.after.Secrets && !open.changed()
}

// NewChange begins a change to a campaign, made by the interaction with the given id.
func NewChange(id EntryID, campaign Campaign) *Change {
	return &Change{Campaign: campaign, was: campaign, Entry: Entry{ID: id}}
}

// Put records what became of a character, with a note for their history, and returns them
// as they will be stored. Even one who is unchanged gets the note and a new revision.
func (c *Change) Put(before, after Character, note string) Character {
	place, seen := c.places[before.ID]
	if !seen {
		if c.places == nil {
			c.places = map[CharacterID]int{}
		}
		place, c.places[before.ID] = len(c.touches), len(c.touches)
		c.touches = append(c.touches, touch{before: before})
	}
	t := &c.touches[place]
	if t.note != "" && note != "" {
		t.note += "; "
	}
	t.after, t.note = after, t.note+note
	// A button that went stale for no visible reason would give a secret ruling away.
	if t.after.books.Revision = t.before.books.Revision; !t.secretly() {
		t.after.books.Revision = c.Entry.ID
	}
	return t.after
}

// Add records a new character, and returns them with their id.
func (c *Change) Add(character Character, note string) Character {
	books := &c.Campaign.books
	books.LastCharacter = max(books.LastCharacter+1, CharacterID(c.Entry.ID))
	character.ID, character.books = books.LastCharacter, characterBooks{}
	unborn := Character{ID: character.ID, Name: character.Name, Hidden: character.Hidden, books: characterBooks{Removed: true}}
	return c.Put(unborn, character, note)
}

// Remove takes a character out of the campaign.
func (c *Change) Remove(character Character, note string) {
	removed := character
	removed.books.Removed = true
	c.Put(character, removed, note)
}

// Undoable reports whether the change alters a character, the clock or the settings, and
// is not itself an undo or a deletion.
func (c *Change) Undoable() bool {
	if c.undoes != nil || c.deletes != nil {
		return false
	}
	for i := range c.touches {
		if c.touches[i].changed() {
			return true
		}
	}
	return c.Campaign.Clock != c.was.Clock || c.Campaign.Settings != c.was.Settings
}

// MoveTo makes this a change to another campaign, new or old, and ties a channel to that one.
func (c *Change) MoveTo(campaign Campaign, channel ChannelID) {
	c.Campaign, c.was, c.ties = campaign, campaign, channel
}

// Delete deletes the campaign and makes this a change to the first one, which is given.
// Deleting the first one empties it of characters, history and time.
func (c *Change) Delete(first Campaign) {
	c.deletes = new(c.Campaign)
	if c.Campaign.ID == FirstCampaign {
		first.Clock, first.books = 0, campaignBooks{LastCharacter: first.books.LastCharacter, Revision: c.Entry.ID}
	}
	c.Campaign, c.was = first, first
}

// Erase removes a user's identity from the server's data.
func (c *Change) Erase(user UserID) { c.erases = user }

// Ask keeps a question, under this change's id, until it is answered or lapses.
func (c *Change) Ask(q Question) { c.asks = &q }

// Answer uses a question up.
func (c *Change) Answer(question EntryID) { c.answered = question }
