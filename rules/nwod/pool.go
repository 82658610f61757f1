package nwod

import "bedside/rules/dice"

// An Edition decides whether a chance die's 10 adds a die.
type Edition uint8

// The editions.
const (
	FirstEdition Edition = iota
	SecondEdition
)

// Editions lists every Edition.
var Editions = []Edition{FirstEdition, SecondEdition}

func (e Edition) String() string { return [...]string{"1e", "2e"}[e] }

// Again says which faces add a die.
type Again uint8

// The kinds of again. The zero value is the usual one.
const (
	TenAgain Again = iota
	NineAgain
	EightAgain
	NoAgain
)

// Agains lists every Again.
var Agains = []Again{TenAgain, NineAgain, EightAgain, NoAgain}

func (a Again) String() string { return [...]string{"10", "9", "8", "none"}[a] }

// A Result grades a throw.
type Result uint8

// The results, worst first.
const (
	DramaticFailure Result = iota
	Failure
	Success
	ExceptionalSuccess
)

func (r Result) String() string {
	return [...]string{"Dramatic Failure", "Failure", "Success", "Exceptional Success"}[r]
}

const exceptional = 5

func resultOf(successes int) Result {
	switch {
	case successes >= exceptional:
		return ExceptionalSuccess
	case successes > 0:
		return Success
	}
	return Failure
}

// A Pool is a handful of d10s about to be thrown.
type Pool struct {
	Size    int     `cbor:"1,keyasint,omitzero"`
	Again   Again   `cbor:"2,keyasint,omitzero"`
	Rote    bool    `cbor:"3,keyasint,omitzero"`
	Edition Edition `cbor:"4,keyasint,omitzero"`
}

// Chance reports whether the pool has shrunk to a chance die.
func (p Pool) Chance() bool { return p.Size <= 0 }

// Succeeds reports whether a face is a success in this pool.
func (p Pool) Succeeds(face int) bool { return face == 10 || face >= 8 && !p.Chance() }

func (p Pool) adds(face int) bool {
	if p.Chance() {
		return face == 10 && p.Again != NoAgain && p.Edition == FirstEdition
	}
	return p.Again != NoAgain && face >= 10-int(p.Again)
}

// botches and rerolls apply to a face of the first throw, never to a re-rolled or added die.
func (p Pool) botches(face int) bool { return p.Chance() && face == 1 }
func (p Pool) rerolls(face int) bool { return p.Rote && !p.Succeeds(face) && !p.botches(face) }

// A Throw is a pool as it fell.
type Throw struct {
	Pool      Pool   `cbor:"1,keyasint"`
	First     []int  `cbor:"2,keyasint"`
	Rerolled  []int  `cbor:"3,keyasint,omitzero"`
	Added     []int  `cbor:"4,keyasint,omitzero"`
	Successes int    `cbor:"5,keyasint,omitzero"`
	Result    Result `cbor:"6,keyasint,omitzero"`
}

// Throw draws the first throw, then rote re-rolls, then added dice.
func (p Pool) Throw(from dice.Source) Throw {
	t := Throw{Pool: p, First: make([]int, max(p.Size, 1))}
	owed := 0
	draw := func() int {
		face := from.Roll(dice.D10)
		if p.Succeeds(face) {
			t.Successes++
		}
		if p.adds(face) {
			owed++
		}
		return face
	}
	for i := range t.First {
		t.First[i] = draw()
	}
	for _, face := range t.First {
		if p.rerolls(face) {
			t.Rerolled = append(t.Rerolled, draw())
		}
	}
	for len(t.Added) < owed {
		t.Added = append(t.Added, draw())
	}
	t.Result = resultOf(t.Successes)
	if p.botches(t.First[0]) {
		t.Result = DramaticFailure
	}
	return t
}

// Odds holds the chance, from 0 to 1, of each [Result].
type Odds [ExceptionalSuccess + 1]float64

// Odds solves the pool exactly, face by face, with the rules that [Pool.Throw] uses.
func (p Pool) Odds() Odds {
	var odds Odds
	for face := 1; face <= 10; face++ {
		if p.botches(face) {
			odds[DramaticFailure] += 0.1
		}
	}
	// Only counts below an Exceptional Success are tracked. Its chance is whatever is left over.
	var die [exceptional]float64
	for n := range die {
		die[n] = p.scores(n, true)
	}
	total := [exceptional]float64{1}
	for range max(p.Size, 1) {
		var next [exceptional]float64
		for have, chance := range total {
			for more := range exceptional - have {
				next[have+more] += chance * die[more]
			}
		}
		total = next
	}
	for successes, chance := range total {
		odds[resultOf(successes)] += chance
	}
	odds[ExceptionalSuccess] = max(0, 1-odds[Failure]-odds[Success])
	odds[Failure] -= odds[DramaticFailure]
	return odds
}

// scores is the chance that one die, with all that it adds, gives exactly n successes.
func (p Pool) scores(n int, first bool) float64 {
	var chance float64
	for face := 1; face <= 10; face++ {
		switch {
		case first && p.rerolls(face):
			chance += p.scores(n, false)
		case p.adds(face):
			if n > 0 {
				chance += p.scores(n-1, false)
			}
		case p.Succeeds(face) && n == 1, !p.Succeeds(face) && n == 0:
			chance++
		}
	}
	return chance / 10
}
