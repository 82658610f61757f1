package rules

import "bedside/rules/dice"

// A Table is where actions are resolved: a campaign's settings, and dice.
type Table struct {
	Settings
	Dice dice.Source
}

// An Outcome is a character after an action, and how they got there.
type Outcome struct {
	Character Character
	Events    []Event
}

// A play is one action under way, on its own copy of the character.
type play struct {
	Character
	table  Table
	events []Event
}

func (t Table) play(c Character) *play { return &play{Character: c, table: t} }

func (p *play) tell(e Event) { p.events = append(p.events, e) }

func (p *play) done() (Outcome, error) {
	p.settle()
	return Outcome{p.Character, p.events}, nil
}

func (p *play) die(cause Cause) {
	p.Dead = true
	p.settle()
	p.tell(Died{Cause: cause})
}
