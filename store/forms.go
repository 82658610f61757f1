package store

import (
	"errors"
	"slices"
)

// formsKept is how many of a person's applied forms are remembered. An older form than all of those is refused.
const formsKept = 50

// The reasons why a form cannot be applied.
var (
	ErrFormApplied = errors.New("the form has been applied already")
	ErrFormLapsed  = errors.New("the form is too old to tell whether it has been applied")
)

// appliedForms lists a person's newest forms that have been applied, by the interactions that opened them, oldest first.
func (v *View) appliedForms(by Person) []EntryID {
	openings := decode[[]EntryID](v, v.value(stateBucket, v.key(formsRow, uint64(by))))
	if openings == nil {
		return nil
	}
	return *openings
}

// CheckForms returns [ErrFormApplied] or [ErrFormLapsed] unless each of some forms is still to be applied.
func (v *View) CheckForms(by Person, openings []EntryID) error {
	if openings == nil {
		return nil
	}
	applied := v.appliedForms(by)
	for _, opening := range openings {
		switch {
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
	put(tx, stateBucket, tx.key(formsRow, uint64(by)), new(applied[max(0, len(applied)-formsKept):]))
}
