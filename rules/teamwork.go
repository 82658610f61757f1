package rules

import (
	"fmt"

	"bedside/rules/nwod"
)

// MostHelpers is how many may help with one roll.
const MostHelpers = 3

// botchedHelpDice is what a helper's Dramatic Failure takes from the leader's pool.
const botchedHelpDice = 4

// HelperError is the reason why one of an [Effort]'s helpers cannot roll.
type HelperError struct {
	Place int
	Err   error
}

func (e HelperError) Error() string { return fmt.Sprintf("helper %d: %v", e.Place+1, e.Err) }

// helpersRolls gets each helper's roll ready. Willpower, again and rote are the leader's alone.
func (r Referee) helpersRolls(e Effort, aggravated, attempts int) (rolls []Roll, err error) {
	if err := within("the count of helpers", len(e.Helpers), 0, MostHelpers); err != nil {
		return nil, err
	}
	for place, helper := range e.Helpers {
		roll, err := r.medicineRoll(Effort{Healer: helper, Modifier: e.Modifier}, aggravated, attempts)
		if err != nil {
			return nil, HelperError{place, err}
		}
		rolls = append(rolls, roll)
	}
	return rolls, nil
}

// throwWithHelp throws the helpers' pools, and then the leader's with what they have added or cost.
func (a *action) throwWithHelp(purpose Purpose, roll Roll) nwod.Throw {
	added, cost := 0, 0
	for _, help := range roll.Help {
		throw := a.throw(ToHelp, help)
		added += throw.Successes
		if throw.Result == nwod.DramaticFailure {
			cost += botchedHelpDice
		}
	}
	roll.Sum = roll.Sum.plus(FromHelp, added).plus(FromBotchedHelp, -cost)
	roll.Pool.Size = roll.Sum.Total()
	return a.throw(purpose, roll)
}
