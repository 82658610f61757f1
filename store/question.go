package store

import (
	"bytes"
	"encoding/binary"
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

// questionsOf gives the prefix of the keys of a person's questions.
func (v *rowReader) questionsOf(person Person) []byte {
	return binary.BigEndian.AppendUint64(idBytes(v.server), uint64(person))
}

func (v *rowReader) questionKey(of Person, id EntryID) []byte {
	return binary.BigEndian.AppendUint64(v.questionsOf(of), uint64(id))
}

// Upload gives the file that came with a question, or nil if a newer one has taken its place.
// The bytes are valid only as long as the view.
func (v *View) Upload(question EntryID) []byte {
	row := v.uploadRow(question)
	if row == nil {
		return nil
	}
	return row[idSize:]
}

func (v *View) uploadRow(question EntryID) []byte {
	sealed := v.open(uploadsBucket).Get(idBytes(v.server))
	if len(sealed) < idSize || EntryID(firstID(sealed)) != question {
		return nil
	}
	return v.unseal(idBytes(v.server), sealed)
}

// Ask stores a question until it is answered or lapses. A person keeps only their newest few, and a server only its newest
// question's file, so that unanswered questions cannot fill the disk.
func (tx *Tx) Ask(id EntryID, q Question, file []byte) {
	tx.putNewcomers()
	var earlier [][]byte
	for key := range tx.rows(questionsBucket, tx.questionsOf(q.Of)) {
		earlier = append(earlier, key)
	}
	for _, key := range earlier[:max(0, len(earlier)+1-MaxOwnQuestions)] {
		tx.closeQuestionAt(key)
	}
	q.Asked = time.Now().Unix() // The sweep goes by this clock, whichever the caller has.
	put(tx, questionsBucket, tx.questionKey(q.Of, id), &q)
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
	if tx.uploadRow(EntryID(lastID(key))) != nil {
		tx.markDeletion()
		tx.delete(uploadsBucket, idBytes(tx.server))
	}
}

// closeQuestions closes each of this server's questions for which picks is true.
func (tx *Tx) closeQuestions(picks func(*Question) bool) {
	for key, value := range tx.rows(questionsBucket, idBytes(tx.server)) {
		if q := decode[Question](tx.View, value); q != nil && picks(q) {
			tx.closeQuestionAt(key)
		}
	}
}
