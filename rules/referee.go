package rules

import "bedside/rules/dice"

// A Referee resolves actions, with a campaign's settings and some dice.
type Referee struct {
	Settings
	Dice dice.Source
}

// An Effect is a character after an action, and how they got there.
type Effect struct {
	Character Character
	Events    []Event
}

// An action is one rule being applied, to its own copy of the character.
type action struct {
	Character
	referee Referee
	events  []Event
	// comaModifier applies to a coma's Course Rolls.
	comaModifier int
}

func (r Referee) begin(c Character) *action { return &action{Character: c.clone(), referee: r} }

func (a *action) tell(e Event) { a.events = append(a.events, e) }

func (a *action) done() (Effect, error) {
	a.settle()
	return Effect{a.Character, a.events}, nil
}

func (a *action) die(cause Cause) {
	a.Dead = true
	a.settle()
	a.tell(Died{Cause: cause})
}

// cancelLead brings the character back to the campaign clock, since something has happened to
// them in the present.
func (a *action) cancelLead() {
	if a.Lead >= Day {
		a.tell(LeadCancelled{Lead: a.Lead})
	}
	a.Lead = 0
}
