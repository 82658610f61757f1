package rules

import (
	"errors"

	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// Settings are a campaign's choices among the rules.
type Settings struct {
	nwod.HouseRules
	// PlayerDice lets players enter real dice, as a GM always may.
	PlayerDice bool `cbor:"5,keyasint,omitzero" json:"player_dice"`
}

// DefaultSettings are those of a new campaign.
func DefaultSettings() Settings { return Settings{HouseRules: nwod.HouseRules{AwakeMinutes: 5}} }

// A Referee resolves actions, with a campaign's settings and some dice.
type Referee struct {
	Settings
	Dice dice.Source
}

// An Effect is a character after an action, and how they got there.
type Effect struct {
	Character Character
	Events    []core.Event
}

// Barred is the error for an action that the character's condition rules out.
type Barred struct{ Condition Condition }

func (e Barred) Error() string { return "not possible for one who is " + e.Condition.String() }

// NWoD applies a rule of the New World of Darkness. It returns [Barred] for a dead character.
func (r Referee) NWoD(c Character, rule nwod.Rule) (Effect, error) {
	return r.act(c, !c.Dead, func(a *action) error { return rule(a.inNWoD()) })
}

// SoHL applies a rule of Song of Heroic Lands. It returns [Barred] for a dead character.
func (r Referee) SoHL(c Character, rule sohl.Rule) (Effect, error) {
	return r.act(c, !c.Dead, func(a *action) error { return rule(a.inSoHL()) })
}

// Ready works out a roll, such as [nwod.RouseRoll], and draws no dice. It refuses as the rule itself would.
func (r Referee) Ready(c Character, ready func(nwod.Action, nwod.Effort) (nwod.Roll, error), e Effort) (roll nwod.Roll, err error) {
	_, err = r.NWoD(c, func(a nwod.Action) error {
		roll, err = ready(a, e.NWoD())
		return err
	})
	return roll, err
}

// act makes a change to a copy of the character, and then restores the invariants. The copy is dropped
// if the change returns an error, so a rule may find its fault at any point.
func (r Referee) act(c Character, allowed bool, change func(*action) error) (Effect, error) {
	a := new(action)
	a.begin(r, c)
	err := core.ErrBarred
	if allowed {
		err = change(a)
	}
	switch {
	case errors.Is(err, core.ErrBarred):
		return Effect{}, Barred{c.Condition()}
	case err != nil:
		return Effect{}, err
	}
	a.settle()
	return Effect{a.Character, a.Events}, nil
}

// An action is a copy of a character that rules are being applied to. It points into itself, so it must not be moved.
type action struct {
	Character
	core.Play
	houseRules   nwod.HouseRules
	comaModifier int
}

func (a *action) begin(r Referee, c Character) {
	a.Character = c.Clone()
	a.Play = core.Play{Whose: &a.Life, Dice: r.Dice}
	a.houseRules = r.HouseRules
}

func (a *action) inNWoD() nwod.Action {
	return nwod.Action{Patient: a.NWoD(), Play: &a.Play, HouseRules: a.houseRules, Unrousable: a.checkRousable()}
}

func (a *action) inSoHL() sohl.Action {
	return sohl.Action{Patient: a.SoHL(), Play: &a.Play, UnderFromTrack: a.UnderFromTrack(), ComaModifier: a.comaModifier}
}

// An Effort is what a healer brings to a roll in either game.
type Effort struct {
	// Healer may be nil.
	Healer  *Character
	Helpers []*Character
	// Pool, unless nil, stands in for the healer's traits, or for their Physician mastery.
	Pool      *int
	Modifier  int
	Willpower bool
	Again     nwod.Again
	Rote      bool
}

// NWoD is the effort as a dice pool uses it.
func (e Effort) NWoD() nwod.Effort {
	effort := nwod.Effort{Pool: e.Pool, Modifier: e.Modifier, Willpower: e.Willpower, Again: e.Again, Rote: e.Rote}
	if e.Healer != nil {
		effort.Healer = &nwod.Healer{Patient: e.Healer.NWoD(), CanAct: e.Healer.CanAct()}
	}
	for _, helper := range e.Helpers {
		effort.Helpers = append(effort.Helpers, &nwod.Healer{Patient: helper.NWoD(), CanAct: helper.CanAct()})
	}
	return effort
}

// SoHL is the effort as a Physician test uses it.
func (e Effort) SoHL() sohl.Effort {
	effort := sohl.Effort{Mastery: e.Pool, Modifier: e.Modifier}
	if e.Healer != nil {
		effort.Healer = new(e.Healer.SoHL())
		effort.CannotAct = !e.Healer.CanAct()
	}
	return effort
}
