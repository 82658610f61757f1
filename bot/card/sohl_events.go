package card

import (
	"fmt"
	"strings"

	"bedside/rules/core"
	"bedside/rules/sohl"
)

// ailments word each course. The sentence standsAt takes its Healing Rate, and goesOn follows a name.
var ailments = [...]struct {
	name, inSentence, roll, standsAt, goesOn string
}{
	sohl.OfComa:          {"Coma", "the coma", "Course Roll", "The coma is at HR %s.", "{is|are} still in the coma"},
	sohl.OfExtendedShock: {"Extended Shock", "Extended Shock", "Extended Shock roll", "Extended Shock is at HR %s.", "{is|are} still in Extended Shock"},
	sohl.OfInfection:     {"Infection", "the infection", "Infection roll", "The infection is at HR %s.", "{is|are} still infected"},
}

// sohlWording words the events of the Song of Heroic Lands. It gives no line for any other.
func sohlWording(event core.Event, s style) wording {
	switch e := event.(type) {
	case sohl.Test:
		return wording{line: testRoll(e, s), result: testResult(e)}
	case sohl.ShockTested:
		return shockTested(e, s)
	case sohl.Retested:
		return tested("Shock Re-Test", e.Test, shockChange(e.From, e.To), s)
	case sohl.CourseBegan:
		return wording{line: courseBegan(e, s)}
	case sohl.CourseRolled:
		return tested(ailments[e.Ailment].roll, e.Test, rateChange(e), s)
	case sohl.CourseEnded:
		line := fmt.Sprintf("%s ends", ailments[e.Ailment].name)
		if e.Ailment == sohl.OfComa {
			line = fmt.Sprintf("The coma ends after %s, adding %d weariness", Count(e.Days, "day"), e.Days)
		}
		return wording{line: line}
	case sohl.Foreseen:
		rolls := strings.Join(each(e.Rolls, func(roll sohl.CourseRolled) string { return against(roll.Test) }), ", ")
		if e.Dies {
			return wording{line: fmt.Sprintf("Foreseen: will die on day %d of the coma (%s)", e.Last, rolls)}
		}
		return wording{line: fmt.Sprintf("Foreseen: will wake on day %d of the coma (%s)", e.Last, rolls)}
	case sohl.Rested:
		return wording{line: fmt.Sprintf("Rests: weariness %d → %d", e.From, e.To)}
	case sohl.WoundTaken:
		if s == onActionCard {
			return wording{line: fmt.Sprintf("Impact %d gives %v", e.Impact, e.Wound.Level), inHeadline: e.Impact == 0}
		}
		wound := join(" ", e.Wound.String(), when(e.Impact > 0, fmt.Sprintf("(impact %d)", e.Impact)))
		return wording{line: fmt.Sprintf("Wounded: %s", join(", ", wound, when(e.Bleeds, "bleeding")))}
	case sohl.Staunched:
		return tested("Staunching, "+e.Wound.Place(), e.Test, staunchEffects[e.Grade], s)
	case sohl.BloodLossTested:
		return tested("Blood Loss Test, "+e.Wound.Place(), e.Test, bloodLost(e), s)
	case sohl.BloodRegainTested:
		return tested("Regaining blood", e.Test, fmt.Sprintf("%s regained", Count(e.From-e.To, "point")), s)
	case sohl.Treated:
		return tested("Treatment, "+e.Wound.String(), e.Test, treatmentEffect(e), s)
	case sohl.HealingTested:
		return tested("Healing Test, "+e.Wound.Place(), e.Test, levelChange(e.Wound.Level, e.Grade), s)
	case sohl.WoundFestered:
		return wording{line: fmt.Sprintf("Healing Test, %s: untreated, so a Critical Failure with no roll", e.Wound.Place())}
	case sohl.WoundHealed:
		healed := fmt.Sprintf("The %s has healed", e.Wound.Place())
		took := when(e.Days > 0, fmt.Sprintf("after %s", Count(e.Days, "day")))
		harm := when(e.Harm > 0, fmt.Sprintf("leaving lasting harm of %s", signed(-e.Harm)))
		return wording{line: join(", ", healed, took, harm)}
	case sohl.Nursed:
		return tested("Nursing", e.Test, fmt.Sprintf("worth %+d to each Course Roll", e.Bonus), s)
	case sohl.ShockRuled:
		return ruling("Shock set to %v", e.State)
	case sohl.ComaCorrected:
		return ruling("Coma set to HR %d on day %d, with care %s and its next roll in %v", e.Coma.HR, e.Coma.Days(), signed(e.Coma.Care), e.Coma.NextRoll)
	case sohl.WoundRuled:
		if e.Wound.Level == 0 {
			return ruling("The wound in the %s is removed", e.Wound.Place())
		}
		return ruling("Wound set to %s, %s", e.Wound.String(), woundState(e.Wound))
	case sohl.InfectionRuled:
		if e.HR.Recovered() {
			return ruling("Infection cured")
		}
		return ruling("Infection set to HR %d", e.HR)
	case sohl.BleedingStopped:
		return ruling("Bleeding stopped")
	case sohl.HarmRuled:
		if e.Harm.Penalty == 0 {
			return ruling("Lasting harm cleared from the %s", e.Harm.Place())
		}
		return ruling("Lasting harm set to %s", impairment(e.Harm))
	case sohl.BloodRuled:
		return ruling("Blood lost set to %d", e.Lost)
	}
	return wording{}
}

// tested words a d100 test: what it was for, its roll, and its effect.
func tested(name string, t sohl.Test, effect string, s style) wording {
	return wording{line: fmt.Sprintf("%s: %s, %s", name, testRoll(t, s), effect), result: testResult(t)}
}

func shockTested(e sohl.ShockTested, s style) wording {
	var w wording
	change := shockChange(e.From, e.To)
	index := fmt.Sprintf("Shock Value %d + Injury Level %d%s = index %d", e.Trauma.ShockValue, e.Trauma.InjuryLevel, when(e.Glancing, " + 1 glancing"), e.Index)
	switch {
	case e.Test == nil && s.showsSums():
		w.line = fmt.Sprintf("%s, which needs no roll: %s", index, change)
	case e.Test == nil:
		w.line = fmt.Sprintf("Shock Index %d, no roll, %s", e.Index, change)
	case s.showsSums():
		// The same shock a second time makes it worse.
		if e.Final.Shock() == e.From && e.From != e.To {
			change = fmt.Sprintf("%v again, %s", e.From, change)
		}
		moved := when(e.Final != e.Index, fmt.Sprintf("index %d → %d", e.Index, e.Final))
		w.line = s.lines(index, join(", ", "Shock Test: "+testRoll(*e.Test, s), moved, change))
		w.result = testResult(*e.Test)
	default:
		w.line = fmt.Sprintf("%s, Shock Index %d, %s", testRoll(*e.Test, s), e.Final, change)
	}
	return w
}

func shockChange(from, to sohl.Shock) string {
	switch to {
	case sohl.NoShock:
		return "no shock"
	case from:
		return fmt.Sprintf("still %v", to)
	}
	return fmt.Sprintf("now %v", to)
}

func courseBegan(e sohl.CourseBegan, s style) string {
	if e.Ailment == sohl.OfInfection {
		return fmt.Sprintf("Infection begins at HR %d, as an untreated or badly treated wound festers", e.Course.HR)
	}
	if e.Ailment != sohl.OfComa || !s.showsSums() {
		return fmt.Sprintf("%s begins at HR %d, with its first roll in %v", ailments[e.Ailment].name, e.Course.HR, e.Course.NextRoll)
	}
	opening := fmt.Sprintf("Coma: 12 − Shock Value %d − Injury Level %d gives HR %d", e.Trauma.ShockValue, e.Trauma.InjuryLevel, e.Course.HR)
	if e.Course.HR.Recovered() {
		return s.roll(opening, "d10", fmt.Sprintf("slept off in %v", e.Course.NextRoll))
	}
	return s.roll(opening, "d10", fmt.Sprintf("first Course Roll in %v", e.Course.NextRoll))
}

func rateChange(e sohl.CourseRolled) string {
	switch {
	case e.From == e.To.HR:
		return fmt.Sprintf("still HR %d", e.From)
	case e.Ailment == sohl.OfComa && e.To.NextRoll > 0:
		return fmt.Sprintf("HR %d → %d, next in %v", e.From, e.To.HR, e.To.NextRoll)
	}
	return fmt.Sprintf("HR %d → %s", e.From, signed(int(e.To.HR)))
}

var staunchEffects = [...]string{
	sohl.CriticalFailure: "it bleeds on",
	sohl.MarginalFailure: "it bleeds on, and the next try is at +10",
	sohl.MarginalSuccess: "it stops after the next Blood Loss Test",
	sohl.CriticalSuccess: "it stops",
}

func bloodLost(e sohl.BloodLossTested) string {
	lost := "no blood is lost"
	if points := e.Grade.BloodLost(); points > 0 {
		lost = fmt.Sprintf("%s lost, %s", Count(points, "point"), shockChange(e.From, e.To))
	}
	if e.Stopped && e.To != sohl.Dead {
		return fmt.Sprintf("%s, and the bleeding stops", lost)
	}
	return lost
}

func treatmentEffect(e sohl.Treated) string {
	switch {
	case e.HR > sohl.RecoveryHR:
		return "healed outright"
	case e.Bleeds:
		return fmt.Sprintf("HR %d, and the surgery leaves it bleeding", e.HR)
	case !e.Grade.Succeeded() && !sohl.InfectionHR(e.HR).Recovered():
		return fmt.Sprintf("HR %d, and it can still become infected", e.HR)
	}
	return fmt.Sprintf("HR %d", e.HR)
}

func levelChange(from sohl.Level, grade sohl.Grade) string {
	if to := from.After(grade); to != from {
		return fmt.Sprintf("%v → %v", from, to)
	}
	return fmt.Sprintf("still %v", from)
}
