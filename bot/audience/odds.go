package audience

import (
	"bedside/rules"
	"bedside/store"
)

// Odds are a patient's chances, as far as an audience may know them.
type Odds struct {
	rules.Odds
	// Name is not yet escaped.
	Name string
	// Withheld is true where there are odds, but they would give away the sheet of one of the GM's own.
	Withheld bool
}

// Odds gives the odds of a patient whom the audience may know. Of the GM's own, players get only the
// odds of a coma that stands alone, or the minutes left to one who is bleeding out. Which of those they
// get depends on nothing secret.
func (a *Audience) Odds(c *store.Character) Odds {
	known := a.Character(c)
	odds := Odds{Name: known.Name}
	switch {
	case a.sees(!known.played):
		odds.Odds = known.whole.Odds()
	case known.whole.InAComaAlone():
		odds.Odds = known.apparent.Odds()
		// The roll's working would show the sheet.
		odds.Courses[0].Sum = nil
	default:
		odds.MinutesToLive = known.MinutesToLive()
		odds.WoundBleeds = known.WoundBleeds()
		odds.Withheld = known.whole.HasOdds()
	}
	return odds
}
