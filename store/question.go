package store

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"github.com/fxamacker/cbor/v2"
)

// A Question is a command that waits for its caller to press a button. It is stored because its options and file would not
// fit in a button's id, and the button must work after a restart.
type Question struct {
	Campaign CampaignID `cbor:"2,keyasint"`
	// Revision, unless nil, is that of the character whom it is About, or else the campaign's. A newer one voids the question.
	About    CharacterID       `cbor:"9,keyasint,omitzero"`
	Revision *EntryID          `cbor:"3,keyasint"`
	Of       Person            `cbor:"4,keyasint"`
	Asked    int64             `cbor:"5,keyasint"` // Unix seconds; [Tx.Ask] sets it
	Command  string            `cbor:"6,keyasint"`
	Options  map[string]string `cbor:"7,keyasint"`
	// Answers holds, for each button, all that the caller will have settled by pressing it. Only the bot reads them.
	Answers []cbor.RawMessage `cbor:"8,keyasint"`
}

// Overtaken reports whether something has changed that the question rested on.
func (q *Question) Overtaken(v *View, campaign *Campaign) bool {
	switch {
	case q.Campaign != campaign.ID:
		return true
	case q.Revision == nil:
		return false
	case q.About != 0:
		return *q.Revision != v.record(campaign.ID, q.About).Revision
	}
	return *q.Revision != campaign.Revision
}

// Question reads one of this server's open questions, or gives nil.
func (v *View) Question(id EntryID) *Question {
	if key := v.findQuestion(id); key != nil {
		return decode[Question](v, v.value(questionsBucket, key))
	}
	return nil
}

// findQuestion gives a question's key, or nil. It looks through everyone's, since anyone can press a button.
func (v *rowReader) findQuestion(id EntryID) []byte {
	for key := range v.rows(questionsBucket, idBytes(v.server)) {
		if EntryID(lastID(key)) == id {
			return key
		}
	}
	return nil
}

// Upload gives the file that came with a question, or nil if a newer one has taken its place.
// The bytes are valid only as long as the view.
func (v *rowReader) Upload(question EntryID) []byte {
	key := idBytes(v.server)
	// The id comes first, so that another question's file is not read through for its checksum.
	if !bytes.HasPrefix(v.open(uploadsBucket).Get(key), idBytes(question)) {
		return nil
	}
	return bytes.TrimPrefix(v.value(uploadsBucket, key), idBytes(question))
}

// Ask stores a question until it is answered or lapses. A person keeps only their newest few, and a server only its newest
// question's file, so that unanswered questions cannot fill the disk.
func (tx *Tx) Ask(id EntryID, q Question, file []byte) {
	tx.putNewcomers()
	var earlier [][]byte
	for key := range tx.rows(questionsBucket, idBytes(tx.server, q.Of)) {
		earlier = append(earlier, key)
	}
	for _, key := range earlier[:max(0, len(earlier)+1-MaxOwnQuestions)] {
		tx.closeQuestionAt(key)
	}
	q.Asked = time.Now().Unix() // The sweep goes by this clock, whichever the caller has.
	put(tx, questionsBucket, idBytes(tx.server, q.Of, id), &q)
	if file != nil {
		if tx.open(uploadsBucket).Get(idBytes(tx.server)) != nil {
			tx.markDeletion()
		}
		tx.putBytes(uploadsBucket, idBytes(tx.server), append(idBytes(id), file...))
	}
}

// CloseQuestion deletes a question and its file.
func (tx *Tx) CloseQuestion(id EntryID) {
	if key := tx.findQuestion(id); key != nil {
		tx.closeQuestionAt(key)
	}
}

func (tx *Tx) closeQuestionAt(key []byte) {
	tx.delete(questionsBucket, bytes.Clone(key))
	// A compaction is costly, so only deleting a file asks for one.
	if tx.Upload(EntryID(lastID(key))) != nil {
		tx.markDeletion()
		tx.delete(uploadsBucket, idBytes(tx.server))
	}
}

// closeQuestions closes each of this server's questions for which picks is true.
func (tx *Tx) closeQuestions(picks func(*Question) bool) {
	for key, q := range records[Question](tx, questionsBucket, idBytes(tx.server)) {
		if picks(q) {
			tx.closeQuestionAt(key)
		}
	}
}

// formsKept is how many of a person's applied forms are remembered. An older form than all of those is refused.
const formsKept = 50

// The reasons why a form cannot be applied.
var (
	ErrFormApplied = errors.New("the form has been applied already")
	ErrFormLapsed  = errors.New("the form is too old to tell whether it has been applied")
)

// appliedForms lists a person's newest forms that have been applied, by the interactions that opened them, oldest first.
func (v *rowReader) appliedForms(by Person) (openings []EntryID) {
	v.unmarshal(v.state(formsRow, by), &openings)
	return openings
}

// CheckForms returns [ErrFormApplied] or [ErrFormLapsed] unless each of some forms is still to be applied.
func (v *View) CheckForms(by Person, openings []EntryID) error {
	for _, opening := range openings {
		switch applied := v.appliedForms(by); {
		case slices.Contains(applied, opening):
			return ErrFormApplied
		case len(applied) == formsKept && opening < applied[0]:
			return ErrFormLapsed
		}
	}
	return nil
}

// ApplyForms remembers that some forms have been applied.
func (tx *Tx) ApplyForms(by Person, openings []EntryID) {
	tx.putNewcomers()
	applied := slices.Concat(tx.appliedForms(by), openings)
	slices.Sort(applied)
	put(tx, stateBucket, tx.key(formsRow, by), new(applied[max(0, len(applied)-formsKept):]))
}
