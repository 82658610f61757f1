package nwod

import (
	"cmp"

	"bedside/rules/core"
	"bedside/rules/dice"
)

// MostHelpers is how many may help with one roll.
const MostHelpers = 3

// The dice that are added to a pool, or taken from it.
const (
	willpowerDice = 3
	unskilledDice = 3
	// botchedHelpDice is what a helper's Dramatic Failure takes from the leader's pool.
	botchedHelpDice = 4
)

// A Healer is a character who rolls for a patient.
type Healer struct {
	Patient
	CanAct bool
}

// An Effort is what goes into a dice pool before the patient's penalties.
type Effort struct {
	// Healer brings their traits and their own wound penalty. It may be nil.
	Healer *Healer
	// Helpers roll first, each from their own sheet.
	Helpers []*Healer
	// Pool, unless nil, stands in for the roller's traits.
	Pool      *int
	Modifier  int
	Willpower bool
	Again     Again
	Rote      bool
}

// sum works out the size of the effort's pool. The two traits come from the sheet, unless Pool stands in.
func (e Effort) sum(sheet core.Sheet, attribute, other core.Trait) (core.Sum, error) {
	var sum core.Sum
	if e.Pool != nil {
		if err := PoolRange.Check("the pool", *e.Pool); err != nil {
			return nil, err
		}
		sum = core.Sum{{Factor: core.FromGiven, Value: *e.Pool}}
	} else {
		if err := sheet.Require(attribute, other); err != nil {
			return nil, err
		}
		sum = sheet.Sum(attribute, other)
		if other == Medicine && sheet.Value(Medicine) == 0 {
			sum = sum.Plus(core.FromUnskilled, -unskilledDice)
		}
	}
	if e.Healer != nil {
		sum = sum.Plus(core.FromWoundPenalty, -e.Healer.WoundPenalty())
	}
	if e.Willpower {
		sum = sum.Plus(core.FromWillpower, willpowerDice)
	}
	return sum.Plus(core.FromModifier, e.Modifier), PoolModifierRange.Check("the modifier", e.Modifier)
}

// A Roll is a pool that is ready to be thrown.
type Roll struct {
	Sum  core.Sum
	Pool Pool
	// Help is the helpers' rolls, which are still to change the pool.
	Help []Roll
}

// ready makes a roll of a sum, unless it has too many dice.
func (h HouseRules) ready(sum core.Sum, e Effort) (Roll, error) {
	pool := Pool{Size: sum.Total(), Again: e.Again, Rote: e.Rote, Edition: h.Edition}
	return Roll{Sum: sum, Pool: pool}, core.Within("the count of dice in the pool", max(pool.Size, 1), 1, PoolRange.Max)
}

// healersRoll gets a roll of an attribute + Medicine ready, less a patient's aggravated boxes and Rouse attempts.
func (h HouseRules) healersRoll(e Effort, attribute core.Trait, aggravated, attempts int) (Roll, error) {
	var sheet core.Sheet
	switch {
	case e.Healer == nil && e.Pool == nil:
		return Roll{}, core.ErrNoPool
	case e.Healer != nil && !e.Healer.CanAct:
		return Roll{}, core.ErrHealerCannotAct
	case e.Healer != nil:
		sheet = e.Healer.Sheet
	}
	sum, err := e.sum(sheet, attribute, Medicine)
	if err != nil {
		return Roll{}, err
	}
	roll, err := h.ready(sum.Plus(core.FromAggravated, -aggravated).Plus(core.FromAttempts, -attempts), e)
	if err := cmp.Or(err, core.Within("the count of helpers", len(e.Helpers), 0, MostHelpers)); err != nil {
		return Roll{}, err
	}
	for place, helper := range e.Helpers {
		// Willpower, again and rote are the leader's alone.
		help, err := h.healersRoll(Effort{Healer: helper, Modifier: e.Modifier}, Dexterity, aggravated, attempts)
		if err != nil {
			return Roll{}, HelperError{place, err}
		}
		roll.Help = append(roll.Help, help)
	}
	return roll, nil
}

func (r Roll) throw(play *core.Play, purpose Purpose) Throw {
	throw := r.Pool.Throw(play.Dice)
	play.Tell(Thrown{Purpose: purpose, Sum: r.Sum, Throw: throw})
	return throw
}

// throwWithHelp throws the helpers' pools, and then the leader's with what they have added or cost.
func throwWithHelp(play *core.Play, purpose Purpose, roll Roll) Throw {
	added, cost := 0, 0
	for _, help := range roll.Help {
		throw := help.throw(play, ToHelp)
		added += throw.Successes
		if throw.Result == DramaticFailure {
			cost += botchedHelpDice
		}
	}
	roll.Sum = roll.Sum.Plus(core.FromHelp, added).Plus(core.FromBotchedHelp, -cost)
	roll.Pool.Size = roll.Sum.Total()
	return roll.throw(play, purpose)
}

// throwPlain throws as many dice as a sum comes to, with nothing added or taken off.
func (a Action) throwPlain(purpose Purpose, sum core.Sum) Throw {
	return Roll{Sum: sum, Pool: Pool{Size: sum.Total(), Edition: a.Edition}}.throw(a.Play, purpose)
}

// RollPool makes a plain roll that affects nobody.
func (h HouseRules) RollPool(e Effort, from dice.Source) (Thrown, error) {
	roll, err := h.healersRoll(e, Dexterity, 0, 0)
	if err != nil {
		return Thrown{}, err
	}
	return Thrown{Purpose: PlainRoll, Sum: roll.Sum, Throw: roll.Pool.Throw(from)}, nil
}
