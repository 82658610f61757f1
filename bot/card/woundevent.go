package card

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/sohl"
	"bedside/store"
)

// A woundTest is one of the d100 tests that wounds and nursing bring.
type woundTest struct {
	rules.Test
	name, result string
}

var staunchResults = [...]string{
	sohl.CriticalFailure: "it bleeds on", sohl.MarginalFailure: "it bleeds on, and the next try is at +10",
	sohl.MarginalSuccess: "it stops after the next Blood Loss Test", sohl.CriticalSuccess: "it stops",
}

func asWoundTest(event rules.Event) (test woundTest, is bool) {
	switch e := event.(type) {
	case rules.Staunched:
		return woundTest{e.Test, "Staunching, " + e.Wound.Place(), staunchResults[e.Grade]}, true
	case rules.BloodLossTested:
		return woundTest{e.Test, "Blood Loss Test, " + e.Wound.Place(), bloodLost(e)}, true
	case rules.BloodRegainTested:
		return woundTest{e.Test, "Regaining blood", Count(e.From-e.To, "point") + " regained"}, true
	case rules.Treated:
		return woundTest{e.Test, "Treatment, " + e.Wound.String(), treated(e)}, true
	case rules.HealingTested:
		return woundTest{e.Test, "Healing Test, " + e.Wound.Place(), levelShift(e.Wound.Level, e.Grade)}, true
	case rules.Nursed:
		return woundTest{e.Test, "Nursing", fmt.Sprintf("worth %+d to each Course Roll", e.Bonus)}, true
	}
	return woundTest{}, false
}

func bloodLost(e rules.BloodLossTested) string {
	text := "no blood is lost"
	if points := e.Grade.BloodLost(); points > 0 {
		text = Count(points, "point") + " lost, " + shockShift(e.From, e.To)
	}
	if e.Stopped && e.To != sohl.Dead {
		text += ", and the bleeding stops"
	}
	return text
}

func treated(e rules.Treated) string {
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

func levelShift(from sohl.Level, grade sohl.Grade) string {
	if to := from.After(grade); to != from {
		return from.String() + " → " + to.String()
	}
	return "still " + from.String()
}

// woundBrief is brief for the events of wounds and care, and "" for any other.
func woundBrief(event rules.Event) string {
	if test, is := asWoundTest(event); is {
		return test.name + ": " + graded(test.Test) + ", " + test.result
	}
	switch e := event.(type) {
	case rules.WoundTaken:
		text := "wounded: " + e.Wound.String()
		if e.Impact > 0 {
			text += fmt.Sprintf(" (impact %d)", e.Impact)
		}
		if e.Bleeds {
			text += ", bleeding"
		}
		return text
	case rules.WoundFestered:
		return "Healing Test, " + e.Wound.Place() + ": untreated, so a Critical Failure with no roll"
	case rules.WoundHealed:
		text := "the " + e.Wound.Place() + " has healed"
		if e.Days > 0 {
			text += ", after " + Count(e.Days, "day")
		}
		if e.Harm > 0 {
			text += ", leaving lasting harm of " + signed(-e.Harm)
		}
		return text
	case rules.Gathered:
		return fmt.Sprintf("so far: %d of the %d needed", e.Have, e.Need)
	case rules.IntensiveCareBegan:
		return "intensive care begins: " + hourlyPool(e)
	case rules.CareEnded:
		return "care ends"
	}
	return ""
}

func hourlyPool(e rules.IntensiveCareBegan) string {
	return poolSum(e.Sum, e.Pool) + ", rolled each hour"
}

// woundRuling is brief for the GM's word on wounds, and "" for any other event.
func woundRuling(event rules.Event) string {
	switch e := event.(type) {
	case rules.WoundRuled:
		if e.Wound.Level == 0 {
			return "the wound in the " + e.Wound.Place() + " is removed"
		}
		return "wound set to " + e.Wound.String() + ", " + woundState(e.Wound)
	case rules.InfectionRuled:
		if e.HR.Recovered() {
			return "infection cured"
		}
		return fmt.Sprintf("infection set to HR %d", e.HR)
	case rules.BloodRuled:
		return fmt.Sprintf("blood lost set to %d", e.Lost)
	}
	return ""
}

func woundHeading(event rules.Event) string {
	switch event.(type) {
	case rules.WoundTaken:
		return "Wound"
	case rules.Staunched:
		return "Staunch"
	case rules.Treated:
		return "Treat"
	case rules.Nursed:
		return "Nurse"
	case rules.CareEnded:
		return "Care ended"
	}
	return ""
}

// woundNews is the weightiest thing that a part did to a living character's wounds or care, or "".
func woundNews(part *audience.Part) string {
	was, c := part.Before, part.After
	taken, struck := store.Find[rules.WoundTaken](part.Events)
	treatment, wasTreated := store.Find[rules.Treated](part.Events)
	healed, anyHealed := store.Find[rules.WoundHealed](part.Events)
	switch {
	case c.Dead:
		return ""
	case struck && taken.Bleeds:
		return "is bleeding from the " + taken.Wound.Place()
	case struck:
		return "is wounded in the " + taken.Wound.Place()
	case wasTreated && treatment.Bleeds:
		return "is bleeding after failed surgery"
	case wasTreated && !anyHealed:
		return fmt.Sprintf("is treated for the wound in the %s, at HR %d", treatment.Wound.Place(), treatment.HR)
	case c.Infection.Running() && !was.Infection.Running():
		return "has an infection"
	case c.Infection.Running() && infectedAgain(part.Events):
		return "is infected again"
	case anyHealed && len(was.Wounds)-len(c.Wounds) > 1:
		return "is healed of " + Count(len(was.Wounds)-len(c.Wounds), "wound")
	case anyHealed && healed.Harm > 0:
		return "is healed of the wound in the " + healed.Wound.Place() + ", with lasting harm of " + signed(-healed.Harm)
	case anyHealed:
		return "is healed of the wound in the " + healed.Wound.Place()
	case was.Infection.Running() && !c.Infection.Running():
		return "is clear of the infection"
	case c.WoundBleeds() || was.WoundBleeds():
		return bleedingNews(was, c)
	case c.Nursing.Now && !was.Nursing.Now:
		return fmt.Sprintf("has a nurse, worth %+d", c.Nursing.Bonus)
	case c.IntensiveCare.Running() && !was.IntensiveCare.Running():
		return "is in intensive care"
	}
	return ""
}

func infectedAgain(events store.Events) bool {
	return slices.ContainsFunc(events, func(m rules.Moment) bool {
		began, ok := m.Event.(rules.CourseBegan)
		return ok && began.Ailment == rules.OfInfection
	})
}

// bleedingNews says where the blood comes from, since the same card can tell of other bleeding that
// stops or goes on.
func bleedingNews(was, c *audience.Character) string {
	goesOn := func(w rules.Wound) bool { return w.Bleeds() && !w.Bleeding.Stopping }
	switch {
	case !c.WoundBleeds():
		return "stops bleeding from " + bleedingPlaces(was)
	case !slices.ContainsFunc(c.Wounds, goesOn):
		return "will stop bleeding from " + bleedingPlaces(c) + " after one more Blood Loss Test"
	case was.WoundBleeds():
		return "is still bleeding from " + bleedingPlaces(c)
	}
	return "is bleeding from " + bleedingPlaces(c)
}

// bleedingPlaces is for one with a wound that bleeds.
func bleedingPlaces(c *audience.Character) string {
	var places []string
	for i, name := range WoundNames(c.Wounds) {
		if c.Wounds[i].Bleeds() {
			places = append(places, name)
		}
	}
	if len(places) > 1 {
		return Count(len(places), "wound")
	}
	return "the " + places[0]
}
