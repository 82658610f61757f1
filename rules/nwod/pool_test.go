package nwod_test

import (
	"fmt"
	"math"
	"testing"

	"bedside/rules/nwod"
	"bedside/rules/rulestest"
)

func TestThrow(t *testing.T) {
	type pool = nwod.Pool
	for name, tc := range map[string]struct {
		pool      pool
		faces     string
		successes int
		result    nwod.Result
	}{
		"8 succeeds and 7 does not":          {pool{Size: 3}, "7 8 9", 2, nwod.Success},
		"10-again has no limit":              {pool{Size: 1}, "10 10 10 10 8", 5, nwod.ExceptionalSuccess},
		"four successes are ordinary":        {pool{Size: 4}, "8 8 9 9", 4, nwod.Success},
		"9-again":                            {pool{Size: 2, Again: nwod.NineAgain}, "8 9 9 1", 3, nwod.Success},
		"8-again":                            {pool{Size: 2, Again: nwod.EightAgain}, "7 8 8 7", 2, nwod.Success},
		"no-again":                           {pool{Size: 1, Again: nwod.NoAgain}, "10", 1, nwod.Success},
		"a real 1 just fails":                {pool{Size: 1}, "1", 0, nwod.Failure},
		"rote re-rolls once, before adding":  {pool{Size: 3, Rote: true}, "10 1 2  10 3  4 5", 2, nwod.Success},
		"a chance 9 fails":                   {pool{Size: 0, Again: nwod.EightAgain}, "9", 0, nwod.Failure},
		"a chance 1":                         {pool{Size: -4}, "1", 0, nwod.DramaticFailure},
		"rote does not save a chance 1":      {pool{Rote: true}, "1", 0, nwod.DramaticFailure},
		"a re-rolled chance 1 is no botch":   {pool{Rote: true}, "9 1", 0, nwod.Failure},
		"a re-rolled chance 10 adds a die":   {pool{Rote: true}, "2 10 1", 1, nwod.Success},
		"only 10s count on an added chance":  {pool{}, "10 10 9", 2, nwod.Success},
		"second edition adds no chance die":  {pool{Edition: nwod.SecondEdition}, "10", 1, nwod.Success},
		"second edition still adds to pools": {pool{Size: 1, Edition: nwod.SecondEdition}, "10 8", 2, nwod.Success},
		"no-again holds for a chance die":    {pool{Again: nwod.NoAgain}, "10", 1, nwod.Success},
	} {
		t.Run(name, func(t *testing.T) {
			got := tc.pool.Throw(rulestest.Faces(t, tc.faces))
			if got.Successes != tc.successes || got.Result != tc.result {
				t.Errorf("got %d successes, %v; want %d, %v", got.Successes, got.Result, tc.successes, tc.result)
			}
		})
	}
}

func TestOddsAreThePublishedOnes(t *testing.T) {
	truncated := func(chance float64) string { return fmt.Sprintf("%.2f", math.Floor(chance*1e4+1e-9)/100) }
	for size, want := range map[int][2]string{1: {"30.00", "0.00"}, 5: {"83.19", "2.02"}, 10: {"97.17", "23.39"}} {
		odds := nwod.Pool{Size: size}.Odds()
		best := odds[nwod.ExceptionalSuccess]
		if got := [2]string{truncated(odds[nwod.Success] + best), truncated(best)}; got != want {
			t.Errorf("pool %d: got %v, want %v", size, got, want)
		}
	}
}

func TestThrowsFallAsTheOddsSay(t *testing.T) {
	const throws = 40_000
	dice := rulestest.Seeded(7)
	for _, pool := range []nwod.Pool{
		{Size: 1}, {Size: 5}, {Size: 10}, {}, {Rote: true}, {Edition: nwod.SecondEdition},
		{Size: 4, Again: nwod.EightAgain, Rote: true}, {Size: 7, Again: nwod.NineAgain}, {Size: 9, Again: nwod.NoAgain},
	} {
		var seen nwod.Odds
		for range throws {
			seen[pool.Throw(dice).Result] += 1.0 / throws
		}
		for result, chance := range pool.Odds() {
			if spread := 4*math.Sqrt(chance*(1-chance)/throws) + 1e-4; math.Abs(seen[result]-chance) > spread {
				t.Errorf("%+v: %v came up %.4f of the time, against odds of %.4f", pool, nwod.Result(result), seen[result], chance)
			}
		}
	}
}
