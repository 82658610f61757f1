package rules

import (
	"cmp"

	"bedside/rules/dice"
	"bedside/rules/sohl"
)

// A ForeseenRoll is the dice of a Course Roll that a GM has seen ahead of time.
type ForeseenRoll struct {
	Test int `cbor:"1,keyasint" json:"d100"`
	// Wait is the d10 that follows, or 0 where the coma was to end.
	Wait int `cbor:"2,keyasint,omitzero" json:"d10,omitzero"`
}

// mostForeseen is far more rolls than any coma takes.
const mostForeseen = 1000

// Foreseen is how a coma will go, as things stand. It is secret.
type Foreseen struct {
	Rolls []CourseRolled `cbor:"1,keyasint,omitempty"`
	// First is the day of the coma on which the first roll falls, and Last that on which it ends.
	First int  `cbor:"2,keyasint"`
	Last  int  `cbor:"3,keyasint"`
	Dies  bool `cbor:"4,keyasint,omitzero"`
}

// Dice counts those of all the rolls.
func (e Foreseen) Dice() (count int) {
	for _, roll := range e.Rolls {
		count += roll.Dice()
	}
	return count
}

// Foresee rolls a coma's dice to its end, and keeps them for its Course Rolls. It changes nothing else.
// Dice that were foreseen before stay, unless entered ones take their place.
func (r Referee) Foresee(c Character) (Effect, error) {
	if !c.Coma.Running() {
		return Effect{}, c.barred()
	}
	future := r.begin(c)
	e := Foreseen{First: int((c.Coma.Spent + c.Coma.NextRoll) / Day)}
	for future.Coma.Running() {
		future.Coma.Spent += future.Coma.NextRoll
		future.Coma.NextRoll = 0
		e.Last = future.Coma.Days()
		future.runCourse(OfComa)
	}
	e.Dies = future.Dead
	a := r.begin(c)
	a.Secrets.Foreseen = nil
	for _, event := range future.events {
		if roll, ok := event.(CourseRolled); ok {
			e.Rolls = append(e.Rolls, roll)
			a.Secrets.Foreseen = append(a.Secrets.Foreseen, ForeseenRoll{roll.Test.Roll, int(roll.To.NextRoll / Day)})
		}
	}
	a.tell(e)
	return a.done()
}

// comaDice gives the dice for a coma's next Course Roll, and uses up any that were foreseen for it.
func (a *action) comaDice() dice.Source {
	if len(a.Secrets.Foreseen) == 0 {
		return a.referee.Dice
	}
	next := a.Secrets.Foreseen[0]
	a.Secrets.Foreseen = cloned(a.Secrets.Foreseen[1:])
	return dice.Decided(a.referee.Dice, map[dice.Die]int{dice.D100: next.Test, sohl.ComaDie: next.Wait})
}

func checkForeseen(rolls []ForeseenRoll) error {
	err := within("the count of foreseen rolls", len(rolls), 0, mostForeseen)
	for _, roll := range rolls {
		err = cmp.Or(err, within("a foreseen d100", roll.Test, 1, int(dice.D100)), within("a foreseen d10", roll.Wait, 0, int(sohl.ComaDie)))
	}
	return err
}
