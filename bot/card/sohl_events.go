package card

import (
	"cmp"
	"fmt"
	"strings"

	"bedside/rules/core"
	"bedside/rules/sohl"
)

// ailments word each course. The sentence standsAt takes its Healing Rate, and goesOn follows a name.
var ailments = [...]struct {
	name, roll, standsAt, goesOn string
}{
	sohl.OfComa:          {"Coma", "Course Roll", "The coma is at HR %s.", "{is|are} still in the coma"},
	sohl.OfExtendedShock: {"Extended Shock", "Extended Shock roll", "Extended Shock is at HR %s.", "{is|are} still in Extended Shock"},
	sohl.OfInfection:     {"Infection", "Infection roll", "The infection is at HR %s.", "{is|are} still infected"},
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
		if e.Ailment == sohl.OfComa {
			return told("The coma ends after %s, adding %d weariness", Count(e.Days, "day"), e.Days)
		}
		return told("%s ends", ailments[e.Ailment].name)
	case sohl.Foreseen:
		rolls := each(e.Rolls, func(roll sohl.CourseRolled) string { return against(roll.Test) })
		return told("Foreseen: %s (%s)", fate(e), strings.Join(rolls, ", "))
	case sohl.Rested:
		return told("Rests: weariness %d → %d", e.From, e.To)
	case sohl.WoundTaken:
		if s == withWorking {
			return wording{line: fmt.Sprintf("Impact %d gives %v", e.Impact, e.Wound.Level), inHeadline: e.Impact == 0}
		}
		return told("Wounded: %v%s%s", e.Wound, when(e.Impact > 0, fmt.Sprintf(" (impact %d)", e.Impact)), when(e.Bleeds, ", bleeding"))
	case sohl.Staunched:
		return tested("Staunching, "+e.Wound.Place(), e.Test, staunchEffects[e.Grade], s)
	case sohl.BloodLossTested:
		return tested("Blood Loss Test, "+e.Wound.Place(), e.Test, bloodLost(e), s)
	case sohl.BloodRegainTested:
		return tested("Regaining blood", e.Test, fmt.Sprintf("%s regained", Count(e.From-e.To, "point")), s)
	case sohl.Treated:
		return tested("Treatment, "+e.Wound.String(), e.Test, treatmentEffect(e), s)
	case sohl.HealingTested:
		return tested("Healing Test, "+e.Wound.Place(), e.Test, fromTo(e.Wound.Level.String(), e.Wound.Level.After(e.Grade).String()), s)
	case sohl.WoundFestered:
		return told("Healing Test, %s: untreated, so a Critical Failure with no roll", e.Wound.Place())
	case sohl.WoundHealed:
		took := when(e.Days > 0, ", after "+Count(e.Days, "day"))
		return told("The %s has healed%s%s", e.Wound.Place(), took, when(e.Harm > 0, ", leaving lasting harm of "+signed(-e.Harm)))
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
	change := shockChange(e.From, e.To)
	index := fmt.Sprintf("Shock Value %d + Injury Level %d%s = index %d", e.Trauma.ShockValue, e.Trauma.InjuryLevel, when(e.Glancing, " + 1 glancing"), e.Index)
	switch {
	case e.Test == nil:
		return told("%s, which needs no roll: %s", index, change)
	case s == brief:
		return told("%s, Shock Index %d, %s", testRoll(*e.Test, s), e.Final, change)
	}
	// The same shock a second time makes it worse.
	again := when(e.Final.Shock() == e.From && e.From != e.To, e.From.String()+" again")
	moved := when(e.Final != e.Index, fmt.Sprintf("index %d → %d", e.Index, e.Final))
	return tested(index+"\nShock Test", *e.Test, join(", ", moved, again, change), s)
}

func shockChange(from, to sohl.Shock) string {
	switch to {
	case sohl.NoShock:
		return "no shock"
	case from:
		return "still " + to.String()
	}
	return "now " + to.String()
}

func courseBegan(e sohl.CourseBegan, s style) string {
	hr, wait := e.Course.HR, e.Course.NextRoll
	if e.Ailment == sohl.OfInfection {
		return fmt.Sprintf("Infection begins at HR %d, as an untreated or badly treated wound festers", hr)
	}
	if e.Ailment != sohl.OfComa || s == brief {
		return fmt.Sprintf("%s begins at HR %d, with its first roll in %v", ailments[e.Ailment].name, hr, wait)
	}
	opening := fmt.Sprintf("Coma: 12 − Shock Value %d − Injury Level %d gives HR %d", e.Trauma.ShockValue, e.Trauma.InjuryLevel, hr)
	next := cmp.Or(when(hr.Recovered(), "slept off in "), "first Course Roll in ")
	return working(opening, "d10", next+wait.String())
}

func rateChange(e sohl.CourseRolled) string {
	next := when(e.Ailment == sohl.OfComa && e.To.NextRoll > 0, ", next in "+e.To.NextRoll.String())
	return "HR " + fromTo(signed(int(e.From)), signed(int(e.To.HR))) + next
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
	return lost + when(e.Stopped && e.To != sohl.Dead, ", and the bleeding stops")
}

func treatmentEffect(e sohl.Treated) string {
	if e.HR > sohl.RecoveryHR {
		return "healed outright"
	}
	mayFester := !e.Grade.Succeeded() && !sohl.InfectionHR(e.HR).Recovered()
	risk := cmp.Or(when(e.Bleeds, ", and the surgery leaves it bleeding"), when(mayFester, ", and it can still become infected"))
	return fmt.Sprintf("HR %d%s", e.HR, risk)
}

// fromTo shows a value before and after a roll.
func fromTo(was, now string) string {
	if was == now {
		return "still " + now
	}
	return was + " → " + now
}

// fate is how a foreseen coma ends.
func fate(e sohl.Foreseen) string {
	return fmt.Sprintf("will %s on day %d of the coma", cmp.Or(when(e.Dies, "die"), "wake"), e.Last)
}

var gradeLooks = [...]look{
	sohl.CriticalFailure: {"⛔", 0xA4133C},
	sohl.MarginalFailure: {"🔻", 0xE8833A},
	sohl.MarginalSuccess: {"🔼", 0x3E92CC},
	sohl.CriticalSuccess: {"💎", 0x2EC4B6},
}

func testResult(t sohl.Test) result {
	return result{gradeLooks[t.Grade], t.Grade.String(), t.Grade.Succeeded()}
}

// testRoll gives a d100 test's roll and result, and the sum of its target if the style shows sums.
func testRoll(t sohl.Test, s style) string {
	if s == brief {
		return fmt.Sprintf("%v (%s)", t.Grade, against(t))
	}
	total := t.Sum.Total()
	isWorkedOut := len(t.Sum) > 1 || t.Sum[0].Times > 0
	target := sum(t.Sum, "Target") + when(isWorkedOut, " = "+signed(total)) + when(total != t.Target, ", held to "+signed(t.Target))
	return working(target, against(t), strong(t.Grade.String()))
}

func against(t sohl.Test) string { return fmt.Sprintf("%d against %d", t.Roll, t.Target) }

// healingRate gives a Healing Rate and its gauge, which is empty at death and full at recovery.
func healingRate(hr sohl.HR) string {
	filled := int(min(max(hr, 0), sohl.RecoveryHR))
	return fmt.Sprintf("%d %s%s", hr, strings.Repeat("▰", filled), strings.Repeat("▱", int(sohl.RecoveryHR)-filled))
}
