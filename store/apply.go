package store

// apply is the one place that writes a change: the records, their index, the history
// entry and what its undo restores.
func (v *View) apply(c *Change) {
	v.storeNewcomers()
	if c.answered != 0 {
		v.delete(v.questions, entryKey(c.answered))
	}
	if c.asks != nil {
		v.putQuestion(c.Entry.ID, c.asks)
	}
	if c.erases != 0 {
		v.erase(c.erases)
	}
	if c.deletes != nil {
		v.deleteCampaign(c.deletes)
	}
	if c.ties != 0 {
		v.tie(c.ties, c.Campaign.ID)
	}
	if c.Entry.Command != "" {
		v.applyEntry(c)
	}
}

func (v *View) applyEntry(c *Change) {
	id, books, undoable := c.Entry.ID, &c.Campaign.books, c.Undoable()
	entry := entryRecord{Entry: c.Entry, Server: v.server, Campaign: c.Campaign.ID, Before: books.Newest}
	books.Newest.add(id, !c.Entry.GMOnly)
	if undoable || len(c.touches) > 0 || c.undoes != nil {
		books.Revision = id
	}
	if undoable {
		v.stack(c, &entry)
	}
	if c.undoes != nil {
		v.unstack(c)
	}
	v.put(v.log, entryKey(id), &entry)
	v.relist(c.Campaign.ID, c.touches)
	for i := range c.touches {
		v.applyTouch(c, &c.touches[i], undoable)
	}
	v.putCampaign(&c.Campaign)
}

func (v *View) applyTouch(c *Change, t *touch, undoable bool) {
	id, after := c.Entry.ID, &t.after
	row := touchRecord{mentionRecord: mentionRecord{Note: t.note, Hidden: t.before.Hidden || after.Hidden, Before: t.before.books.Newest}}
	if undoable && t.changed() {
		row.Restores = recordOf(&t.before)
		row.Restores.Books = characterBooks{Removed: t.before.Removed(), LastChange: t.before.books.LastChange}
		after.books.LastChange = id
	}
	after.books.Newest = row.Before
	after.books.Newest.add(id, !c.Entry.GMOnly && !row.Hidden)
	switch {
	case t.before.Removed() && !after.Removed():
		c.Campaign.books.Size++
	case !t.before.Removed() && after.Removed():
		c.Campaign.books.Size--
	}
	v.put(v.log, touchKey(id, after.ID), &row)
	v.put(v.state, v.key(characterRow, uint64(c.Campaign.ID), uint64(after.ID)), recordOf(after))
}
