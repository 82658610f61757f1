package store

// A Question is a command that waits for a button's yes. It is stored because its options
// and file would not fit in a button, and the button must outlive a restart.
type Question struct {
	Server   ServerID   `cbor:"1,keyasint"`
	Campaign CampaignID `cbor:"2,keyasint"`
	// Revision, unless nil, is the campaign's when it was asked. A later one overtakes it.
	Revision *EntryID          `cbor:"3,keyasint"`
	Of       Person            `cbor:"4,keyasint"`
	Asked    int64             `cbor:"5,keyasint"` // Unix seconds
	Command  string            `cbor:"6,keyasint"`
	Options  map[string]string `cbor:"7,keyasint"`
	File     []byte            `cbor:"8,keyasint,omitempty"`
}

// Question reads one of this server's open questions.
func (v *View) Question(id EntryID) (q Question, open bool) {
	open = v.get(v.questions, entryKey(id), &q) && q.Server == v.server
	return q, open
}

// putQuestion keeps one file a server, so that unanswered imports cannot fill the disk.
func (v *View) putQuestion(id EntryID, q *Question) {
	if key := v.key(uploadRow); len(q.File) > 0 {
		v.delete(v.questions, entryKey(EntryID(v.getID(key))))
		v.putID(key, uint64(id))
	}
	q.Server = v.server
	v.put(v.questions, entryKey(id), q)
}
