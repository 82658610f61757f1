package sohl

import (
	"cmp"
	"slices"

	"bedside/rules/core"
	"bedside/rules/dice"
)

// A ForeseenRoll is the dice of a Course Roll that a GM has seen ahead of time.
type ForeseenRoll struct {
	Test int `cbor:"1,keyasint" json:"d100"`
	// Days is the d10 that gives the days until the next roll, or 0 where the coma was to end.
	Days int `cbor:"2,keyasint,omitzero" json:"d10,omitzero"`
}

const (
	// MostForeseen is the most rolls that one look ahead keeps. It is far more than any coma takes, and bounds an export.
	MostForeseen = 100
	// MostForeseenRead is the most that a character may hold, as an export of the second release can.
	MostForeseenRead = 1000
)

// Foreseen is how a coma will go, as things stand. It is secret.
type Foreseen struct {
	Rolls []CourseRolled `cbor:"1,keyasint,omitempty"`
	// First is the day of the coma on which the first roll falls, and Last that on which it ends.
	First int  `cbor:"2,keyasint"`
	Last  int  `cbor:"3,keyasint"`
	Dies  bool `cbor:"4,keyasint,omitzero"`
}

// Dice counts the dice of all the foreseen rolls.
func (e Foreseen) Dice() (count int) {
	for _, roll := range e.Rolls {
		count += roll.Dice()
	}
	return count
}

// Foresee rolls a coma's dice to its end, and keeps them for its Course Rolls. It changes nothing else.
// Dice that were foreseen before stay, unless entered ones take their place.
func Foresee(a Action) error {
	if !a.Coma.Running() {
		return core.ErrBarred
	}
	future := Action{Patient: Patient{Life: new(*a.Life), InjuryState: new(*a.InjuryState), Secrets: new(*a.Secrets), Lifeless: a.Lifeless}}
	future.Wounds = slices.Clone(a.Wounds)
	future.Play = &core.Play{Whose: future.Life, Dice: a.Dice}
	e := Foreseen{First: int((a.Coma.Spent + a.Coma.NextRoll) / core.Day)}
	for future.Coma.Running() {
		future.Coma.Spent += future.Coma.NextRoll
		future.Coma.NextRoll = 0
		e.Last = future.Coma.Days()
		future.runCourse(OfComa)
	}
	e.Dies = future.Dead
	a.Secrets.Foreseen = nil
	for _, event := range future.Events {
		if rolled, ok := event.(CourseRolled); ok {
			e.Rolls = append(e.Rolls, rolled)
			a.Secrets.Foreseen = append(a.Secrets.Foreseen, ForeseenRoll{rolled.Test.Roll, int(rolled.To.NextRoll / core.Day)})
		}
	}
	a.Secrets.Foreseen = a.Secrets.Foreseen[:min(len(a.Secrets.Foreseen), MostForeseen)]
	a.Tell(e)
	return nil
}

// comaDice gives the dice for a coma's next Course Roll, and uses up any that were foreseen for it.
func (a Action) comaDice() dice.Source {
	if len(a.Secrets.Foreseen) == 0 {
		return a.Dice
	}
	next := a.Secrets.Foreseen[0]
	a.Secrets.Foreseen = append([]ForeseenRoll(nil), a.Secrets.Foreseen[1:]...)
	return dice.Decided(a.Dice, map[dice.Die]int{dice.D100: next.Test, ComaDie: next.Days})
}

func checkForeseen(rolls []ForeseenRoll) error {
	err := core.Within("the count of foreseen rolls", len(rolls), 0, MostForeseenRead)
	for _, roll := range rolls {
		err = cmp.Or(err, core.Within("a foreseen d100", roll.Test, 1, int(dice.D100)), core.Within("a foreseen d10", roll.Days, 0, int(ComaDie)))
	}
	return err
}
