// Package route says what each button stands for, and writes that as the button's id. An id holds enough
// to run its command after any restart. It names everything by id, so that a button gives no name away.
package route

import (
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

// A Route is one of the structs below, each a kind of button. Its name and its fields are the parts of its id, in order.
// Its command, if it has one, comes first.
type Route any

// A Step runs a command on one character. It works until something happens to them.
type Step struct {
	Command   string
	Patient   store.CharacterID
	Revision  store.EntryID
	Secret    bool
	Willpower bool
	// The rest is how the card's healer rolled. It counts only when the person whom it is For presses.
	For    store.Person
	Healer store.CharacterID
	// These are options as they were typed, or empty. Number is the pool, or the Physician mastery.
	Number, Modifier, Again, Rote string
}

// An Advance passes time, for one character or, with none, for a timeline. It works until a GM next advances that.
type Advance struct {
	Command     string
	Patient     store.CharacterID
	Scene       store.SceneID
	LastAdvance store.EntryID
	Secret      bool
	// Stopped, unless 0, is the entry of an advance that stopped early, whose rest is to pass.
	Stopped store.EntryID
}

// An Entry runs a command, such as undo, on one entry of the history.
type Entry struct {
	Command string
	Entry   store.EntryID
}

// A Gap tells a waiting clock what to do about the ticks that it missed. It names the first of them.
type Gap struct {
	Command string
	Tick    store.Instant
}

// An Open runs a command with no options but its character, if it has one. It never goes stale.
type Open struct {
	Command string
	Patient store.CharacterID
	Private bool
}

// A Form opens a command's form, which comes back with the same id and that of its opening. It never goes stale.
type Form struct {
	Command string
	// It is for one Patient, for those who were hit in the entry of a Blow, or for whoever is typed into it.
	Patient store.CharacterID
	Blow    store.EntryID
	// Damage is the type that the form opens with, after a blow.
	Damage nwod.Damage
	// Game is the one whose fields are wanted, where the presser has been asked.
	Game   core.Game
	Secret bool
}

// A Field is no button, but one field of a form. Its id says how to read what comes back.
type Field struct {
	Place  int
	Option string
	// OpenedWith is a digest of the value that it held at first.
	OpenedWith uint32
	// IsTrait is true where the value is a Trait for the sheet of a Character, who has no id if they are being added.
	IsTrait   bool
	Trait     core.Trait
	Character store.CharacterID
}

// A Page replaces a list's card with another of its pages.
type Page struct {
	Command string
	Patient store.CharacterID
	Private bool
	// Number is that of the page's first item, from 1. The history has no numbers, and starts a page From an entry, or from the newest for 0.
	Number int
	From   store.EntryID
}

// An Answer picks one of a stored question's choices.
type Answer struct {
	Question store.EntryID
	Choice   int
}

// routes lists the kinds.
var routes = []Route{Step{}, Advance{}, Entry{}, Gap{}, Open{}, Form{}, Field{}, Page{}, Answer{}}
