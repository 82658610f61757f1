package rules

import (
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

const (
	willpowerDice = 3
	unskilledDice = 3
)

// An Effort is what goes into a dice pool before the patient's penalties.
type Effort struct {
	// Healer brings Dexterity + Medicine, and their own wounds. It may be nil.
	Healer *Character
	// Helpers roll first, each from their own sheet.
	Helpers []*Character
	// Pool, unless nil, stands in for the roller's traits, or for their Physician mastery.
	Pool      *int
	Modifier  int
	Willpower bool
	Again     nwod.Again
	Rote      bool
}

// sum works the effort out. The two traits come from the sheet, unless Pool stands in.
func (e Effort) sum(sheet Sheet, attribute, other Trait) (Sum, error) {
	var sum Sum
	if e.Pool != nil {
		if err := PoolRange.check("the pool", *e.Pool); err != nil {
			return nil, err
		}
		sum = Sum{{Factor: FromGiven, Value: *e.Pool}}
	} else {
		if err := sheet.Require(attribute, other); err != nil {
			return nil, err
		}
		sum = sheet.sum(attribute, other)
		if other == Medicine && sheet.value(Medicine) == 0 {
			sum = sum.plus(FromUnskilled, -unskilledDice)
		}
	}
	if e.Healer != nil {
		sum = sum.plus(FromWounds, -e.Healer.Track.Penalty())
	}
	if e.Willpower {
		sum = sum.plus(FromWillpower, willpowerDice)
	}
	return sum.plus(FromModifier, e.Modifier), PoolModifierRange.check("the modifier", e.Modifier)
}

// A Roll is a pool that is ready to be thrown.
type Roll struct {
	Sum  Sum
	Pool nwod.Pool
	// Help is the helpers' rolls, which are still to change the pool.
	Help []Roll
}

func (r Referee) ready(sum Sum, e Effort) (Roll, error) {
	pool := nwod.Pool{Size: sum.Total(), Again: e.Again, Rote: e.Rote, Edition: r.Edition}
	return Roll{Sum: sum, Pool: pool}, within("the count of dice in the pool", max(pool.Size, 1), 1, PoolRange.Max)
}

// medicineRoll gets a healer's roll ready, less a patient's penalties.
func (r Referee) medicineRoll(e Effort, aggravated, attempts int) (Roll, error) {
	return r.healersRoll(e, Dexterity, aggravated, attempts)
}

// healersRoll is medicineRoll with any attribute.
func (r Referee) healersRoll(e Effort, attribute Trait, aggravated, attempts int) (Roll, error) {
	var sheet Sheet
	switch {
	case e.Healer == nil && e.Pool == nil:
		return Roll{}, ErrNoPool
	case e.Healer != nil && !e.Healer.CanAct():
		return Roll{}, ErrHealerCannotAct
	case e.Healer != nil:
		sheet = e.Healer.Sheet
	}
	sum, err := e.sum(sheet, attribute, Medicine)
	if err != nil {
		return Roll{}, err
	}
	roll, err := r.ready(sum.plus(FromAggravated, -aggravated).plus(FromAttempts, -attempts), e)
	if err != nil {
		return Roll{}, err
	}
	roll.Help, err = r.helpersRolls(e, aggravated, attempts)
	return roll, err
}

func (r Referee) throw(purpose Purpose, roll Roll) Thrown {
	return Thrown{Purpose: purpose, Sum: roll.Sum, Throw: roll.Pool.Throw(r.Dice)}
}

func (a *action) throw(purpose Purpose, roll Roll) nwod.Throw {
	thrown := a.referee.throw(purpose, roll)
	a.tell(thrown)
	return thrown.Throw
}

// throwOwn rolls the character's own traits, with nothing added or taken off.
func (a *action) throwOwn(purpose Purpose, of ...Trait) nwod.Throw {
	sum := a.Sheet.sum(of...)
	return a.throw(purpose, Roll{Sum: sum, Pool: nwod.Pool{Size: sum.Total(), Edition: a.referee.Edition}})
}

// RollPool makes a plain roll that affects nobody.
func (r Referee) RollPool(e Effort) (Thrown, error) {
	roll, err := r.medicineRoll(e, 0, 0)
	if err != nil {
		return Thrown{}, err
	}
	return r.throw(PlainRoll, roll), nil
}

// RollTest makes a plain d100 test that affects nobody.
func (r Referee) RollTest(target int) (Test, error) {
	if err := TargetRange.check("the target", target); err != nil {
		return Test{}, err
	}
	return r.test(Sum{{Factor: FromGiven, Value: target}}), nil
}

func (r Referee) test(sum Sum) Test { return Test{sum, sohl.RollTest(sum.Total(), r.Dice)} }

// testSum finishes the sum of any of a character's d100 tests.
func (c *Character) testSum(sum Sum, modifier int) Sum {
	return sum.plus(FromModifier, modifier).plus(FromFatigue, -c.Fatigue())
}
