// Package route says what each button stands for, and writes that as the button's id. An id holds enough
// to run its command after any restart. It names everything by id, so that a button gives no name away.
package route

import (
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

// A Route is one kind of button. Its fields are the parts of its id, in order.
type Route interface {
	// word is the first part of the id, and tells the kinds apart.
	word() string
}

// A Step runs a command on one character. It works until something happens to them.
type Step struct {
	Command   string
	Patient   store.CharacterID
	Revision  store.EntryID
	Secret    bool
	Willpower bool
	Kept      KeptRoll
}

// A KeptRoll is how the card's healer rolled. It counts only when the same person presses.
type KeptRoll struct {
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
}

// A GoOn passes the rest of an advance that stopped early.
type GoOn struct {
	Advance Advance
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
	// IsTrait is true where the value is for the sheet of a Character, who has no id if they are being added.
	IsTrait   bool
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

func (Step) word() string    { return "step" }
func (Advance) word() string { return "advance" }
func (GoOn) word() string    { return "go-on" }
func (Entry) word() string   { return "entry" }
func (Gap) word() string     { return "gap" }
func (Open) word() string    { return "open" }
func (Form) word() string    { return "form" }
func (Field) word() string   { return "field" }
func (Page) word() string    { return "page" }
func (Answer) word() string  { return "answer" }

var routes = []Route{Step{}, Advance{}, GoOn{}, Entry{}, Gap{}, Open{}, Form{}, Field{}, Page{}, Answer{}}
