package audience

import (
	"bedside/rules"
	"bedside/store"
)

// Odds are a patient's, as far as an audience may know them.
type Odds struct {
	rules.Odds
	// Name is not yet escaped.
	Name      string
	Condition rules.Condition
	// Withheld is true where there are odds, but they would give away the sheet of one of the GM's own.
	Withheld bool
}

// Odds gives those of a patient whom the audience knows. Of the GM's own, players get only the minutes
// left to one who is bleeding out, and the odds of a coma that stands alone. Which they get depends
// on nothing secret.
func (a *Audience) Odds(c *store.Character) Odds {
	known := a.Character(c)
	odds := Odds{Name: known.Name, Condition: known.Condition()}
	switch {
	case a.sees(known.gmsOwn):
		odds.Odds = c.Odds()
	case known.InAComaAlone():
		odds.Odds = c.Odds()
		odds.Courses[0].Sum = nil
	default:
		odds.MinutesToLive = known.MinutesToLive()
		odds.WoundBleeds = known.WoundBleeds()
		odds.Withheld = known.HasOdds()
	}
	return odds
}
