package nwod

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
