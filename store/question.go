package store

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"bedside/rules/core"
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
	// Answers holds, for each button, all that the caller will have settled by pressing it.
	Answers []Answer `cbor:"8,keyasint"`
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

// An Answer is what a caller has settled about a command, through one question or several.
type Answer struct {
	// Picks gives the character who was meant by each unclear name, as it was typed.
	Picks map[string]CharacterID `cbor:"1,keyasint,omitempty"`
	// Options are those that they have filled in.
	Options map[string]string `cbor:"4,keyasint,omitempty"`
	// Agreed lists what they have said yes to.
	Agreed []Consent `cbor:"2,keyasint,omitempty"`
	// Dangers are those of passing time that a GM has agreed to.
	Dangers []Danger `cbor:"5,keyasint,omitempty"`
	// LastAdvance, unless nil, is the newest advance when the GM was asked. After another, the answer is out of date.
	LastAdvance *EntryID `cbor:"6,keyasint,omitzero"`
	// Scene is the timeline that LastAdvance is of.
	Scene SceneID `cbor:"13,keyasint,omitzero"`
	// Left, unless 0, is the rest of an advance that stopped early.
	Left core.Minutes `cbor:"7,keyasint,omitzero"`
	// Patients, unless nil, are those whom the command acts on, whatever name its options hold.
	Patients []CharacterID `cbor:"8,keyasint,omitempty"`
	// Traits are those that the caller has given for sheets which lacked them.
	Traits []GivenTrait `cbor:"9,keyasint,omitempty"`
	// OpensForm is true where the command's own form is still to be opened. Form, unless nil, is another
	// that is to be opened first: each field's id, with its value.
	OpensForm bool              `cbor:"10,keyasint,omitzero"`
	Form      map[string]string `cbor:"11,keyasint,omitempty"`
	// Forms are the openings of those that have gone into the command, each of which may be applied once.
	Forms []EntryID `cbor:"12,keyasint,omitempty"`
	// Emptied names the options whose fields the caller has emptied.
	Emptied []string `cbor:"14,keyasint,omitempty"`
	// Entry is the history entry that the caller has chosen to undo.
	Entry EntryID `cbor:"3,keyasint,omitzero"`
}

// A GivenTrait is one for the sheet of a character, who has no id if they are being added.
type GivenTrait struct {
	Character CharacterID `cbor:"1,keyasint,omitzero"`
	Trait     core.Trait  `cbor:"2,keyasint,omitzero"`
	Value     int         `cbor:"3,keyasint,omitzero"`
	// Replaces, unless nil, is the sheet's value that the form showed, and that this was typed over.
	Replaces *int `cbor:"4,keyasint,omitzero"`
}

// SheetOf gives a character's sheet with the traits that were given for it, where it still lacks them or
// holds what they replace. So an answer that has waited overwrites nothing that its user has not seen.
func (a Answer) SheetOf(c *Character) core.Sheet {
	sheet := c.Sheet
	for _, given := range a.Traits {
		present, has := sheet.Get(given.Trait)
		isWanted := !has || given.Replaces != nil && *given.Replaces == present
		if given.Character == c.ID && isWanted {
			sheet = sheet.With(given.Trait, given.Value)
		}
	}
	return sheet
}

// With gives the answer with more settled. It changes neither.
func (a Answer) With(more Answer) Answer {
	return Answer{
		Picks: joined(a.Picks, more.Picks), Options: joined(a.Options, more.Options),
		Agreed: slices.Concat(a.Agreed, more.Agreed), Dangers: slices.Concat(a.Dangers, more.Dangers),
		LastAdvance: cmp.Or(more.LastAdvance, a.LastAdvance), Scene: cmp.Or(more.Scene, a.Scene),
		Left: cmp.Or(more.Left, a.Left), Entry: cmp.Or(more.Entry, a.Entry),
		Patients: slices.Concat(a.Patients, more.Patients), Traits: slices.Concat(a.Traits, more.Traits),
		Forms: slices.Concat(a.Forms, more.Forms), Emptied: slices.Concat(a.Emptied, more.Emptied),
		OpensForm: a.OpensForm, Form: more.Form,
	}
}

func joined[Value any](first, second map[string]Value) map[string]Value {
	both := map[string]Value{}
	maps.Copy(both, first)
	maps.Copy(both, second)
	return both
}

// Agrees reports whether the caller has said yes to something.
func (a Answer) Agrees(to Consent) bool { return slices.Contains(a.Agreed, to) }

// A Consent names something that a caller can say yes to.
type Consent string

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
