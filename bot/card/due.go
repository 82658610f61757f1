package card

import (
	"bedside/rules"
	"bedside/rules/sohl"
)

var countdownWords = [...]string{
	rules.ToBleed: "loses a box", rules.ToMend: "heals a wound", rules.ToRelapse: "goes under again",
	rules.ToComeRound: "the GM's ruling ends", rules.ToWakeByRuling: "wakes by the GM's ruling", rules.ToRetest: "Shock Re-Test",
	rules.ToExtendedShockRoll: "Extended Shock roll", rules.ToComaRoll: "Course Roll", rules.ToBeRested: "fully rested",
}

// dueNext says what time will bring first, if anything.
func (f *Figure) dueNext() string {
	next, in := f.NextDue()
	words := countdownWords[next]
	switch {
	case in == 0:
		return ""
	case next == rules.ToRetest && f.Shock == sohl.Stunned:
		return "recovers as soon as time passes"
	case next == rules.ToRetest && f.Shock == sohl.Incapacitated:
		return words + " as soon as time passes"
	case next == rules.ToMend && f.Sheet.Undying, next == rules.ToComaRoll && f.Coma.HR.Recovered():
		words = "wakes"
	}
	return words + " in " + in.String()
}
