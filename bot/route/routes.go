// Package route says what each button stands for, and writes that as the button's id. An id holds enough
// to run its command after any restart. It names everything by id, so that a button gives no name away.
package route

import "bedside/store"

// A Route is one kind of button. Its fields are the parts of its id, in order.
type Route interface {
	// word is the first part of the id, and tells the kinds apart.
	word() string
}

// A Step runs a command on one character. It works until something happens to them.
type Step struct {
	Command  string
	Patient  store.CharacterID
	Revision store.EntryID
	Secret   bool
	Kept     KeptRoll
}

// A KeptRoll is how the card's healer rolled. It counts only when the same person presses.
type KeptRoll struct {
	For    store.Person
	Healer store.CharacterID
	// These are options as they were typed, or empty. Number is the pool, or the Physician mastery.
	Number, Modifier, Again, Rote string
}

// An Advance passes time, for one character or, with none, for the campaign. It works until a GM next does so.
type Advance struct {
	Command     string
	Patient     store.CharacterID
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

// An Open shows a command's card. It never goes stale.
type Open struct {
	Command string
}

// A Page replaces a list's card with another of its pages.
type Page struct {
	Command string
	Patient store.CharacterID
	Private bool
	// Number counts from 1. The history has no numbers, and starts a page From an entry, or from the newest for 0.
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
func (Page) word() string    { return "page" }
func (Answer) word() string  { return "answer" }

var routes = []Route{Step{}, Advance{}, GoOn{}, Entry{}, Gap{}, Open{}, Page{}, Answer{}}
