package turn

import (
	"cmp"
	"maps"
	"slices"

	"bedside/rules/core"
	"bedside/store"
)

// An Answer is what a caller has settled about a command, through one question or several.
type Answer struct {
	// Picks gives the character who was meant by each unclear name, as it was typed.
	Picks map[string]store.CharacterID `cbor:"1,keyasint,omitempty"`
	// Options are those that they have filled in.
	Options map[string]string `cbor:"4,keyasint,omitempty"`
	// Agreed lists what they have said yes to.
	Agreed []Consent `cbor:"2,keyasint,omitempty"`
	// Dangers are those of passing time that a GM has agreed to.
	Dangers []store.Danger `cbor:"5,keyasint,omitempty"`
	// LastAdvance, unless nil, is the newest advance when the GM was asked. After another, the answer is out of date.
	LastAdvance *store.EntryID `cbor:"6,keyasint,omitzero"`
	// Scene is the timeline that LastAdvance is of.
	Scene store.SceneID `cbor:"13,keyasint,omitzero"`
	// Left, unless 0, is the rest of an advance that stopped early.
	Left core.Minutes `cbor:"7,keyasint,omitzero"`
	// Patients, unless nil, are those whom the command acts on, whatever name its options hold.
	Patients []store.CharacterID `cbor:"8,keyasint,omitempty"`
	// Traits are those that the caller has given for sheets which lacked them.
	Traits []GivenTrait `cbor:"9,keyasint,omitempty"`
	// OpensForm is true where the command's own form is still to be opened. Form, unless nil, is another
	// that is to be opened first: each field's id, with its value.
	OpensForm bool              `cbor:"10,keyasint,omitzero"`
	Form      map[string]string `cbor:"11,keyasint,omitempty"`
	// Forms are the openings of those that have gone into the command, each of which may be applied once.
	Forms []store.EntryID `cbor:"12,keyasint,omitempty"`
	// Emptied names the options whose fields the caller has emptied.
	Emptied []string `cbor:"14,keyasint,omitempty"`
	// Entry is the history entry that the caller has chosen to undo.
	Entry store.EntryID `cbor:"3,keyasint,omitzero"`
}

// A GivenTrait is one for the sheet of a character, who has no id if they are being added.
type GivenTrait struct {
	Character store.CharacterID `cbor:"1,keyasint,omitzero"`
	Trait     core.Trait        `cbor:"2,keyasint,omitzero"`
	Value     int               `cbor:"3,keyasint,omitzero"`
	// Replaces, unless nil, is the sheet's value that the form showed, and that this was typed over.
	Replaces *int `cbor:"4,keyasint,omitzero"`
}

// SheetOf gives a character's sheet with the traits that were given for it, where it still lacks them or
// holds what they replace. So an answer that has waited overwrites nothing that its user has not seen.
func (a Answer) SheetOf(c *store.Character) core.Sheet {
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

// With gives the answer with what a question's choice settles. It changes neither.
func (a Answer) With(more Answer) Answer {
	a.Picks = joined(a.Picks, more.Picks)
	a.Options = joined(a.Options, more.Options)
	a.Agreed = slices.Concat(a.Agreed, more.Agreed)
	a.Dangers = slices.Concat(a.Dangers, more.Dangers)
	a.LastAdvance = cmp.Or(more.LastAdvance, a.LastAdvance)
	a.Scene = cmp.Or(more.Scene, a.Scene)
	a.Entry = cmp.Or(more.Entry, a.Entry)
	return a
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
