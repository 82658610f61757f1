package card

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// woundNews tells the most important thing that happened to a living character's wounds or care, or is "".
func woundNews(who subject, part *audience.Part) string {
	was, c := part.Before, part.After
	taken, struck := store.Find[sohl.WoundTaken](part.Events)
	treatment, wasTreated := store.Find[sohl.Treated](part.Events)
	healed := eventsOf[sohl.WoundHealed](part.Events)
	switch {
	case struck:
		return who.says("%s {is|are} wounded in the %s%s.", taken.Wound.Place(), when(taken.Bleeds, ", and bleeding"))
	case wasTreated && healed == nil:
		return who.says("%s {is|are} treated for the wound in the %s, at HR %d%s.", treatment.Wound.Place(), treatment.HR, when(treatment.Bleeds, ", but is left bleeding"))
	case c.Infection.Running() && !was.Infection.Running():
		return who.says("%s {has|have} an infection.")
	case len(healed) > 1:
		return who.says("%s {is|are} healed of %d wounds.", len(healed))
	case healed != nil:
		return who.says("%s {is|are} healed of the wound in the %s%s.", healed[0].Wound.Place(), when(healed[0].Harm > 0, ", with lasting harm of "+signed(-healed[0].Harm)))
	case was.Infection.Running() && !c.Infection.Running():
		return who.says("%s {is|are} clear of the infection.")
	case c.WoundBleeds():
		return bleedingNews(who, c)
	case was.WoundBleeds():
		return who.says("%s {stops|stop} bleeding from %s.", bleedingPlaces(was))
	case c.Nursing.Now && !was.Nursing.Now:
		return who.says("%s {has|have} a nurse, worth %+d.", c.Nursing.Bonus)
	case store.Has[nwod.IntensiveCareBegan](part.Events):
		return who.says("%s {is|are} in intensive care.")
	}
	return ""
}

// bleedingNews says where the blood comes from, since the same card can also tell of bleeding out.
// If that wound's try at staunching is spent, it says when the next comes.
func bleedingNews(who subject, c *audience.Character) string {
	flowing := only(c.Wounds, func(w sohl.Wound) bool { return w.Bleeds() && !w.Bleeding.Stopping })
	if len(flowing) == 0 {
		return who.says("%s still {bleeds|bleed} from %s until one more Blood Loss Test%s.", bleedingPlaces(c), when(c.BloodToDie() <= sohl.CriticalFailure.BloodLost(), ", which could kill"))
	}
	nextTry := fmt.Sprintf(" The next try comes in %v, after a Blood Loss Test.", flowing[0].Bleeding.NextTest)
	return who.says("%s {is|are} bleeding from %s.%s", bleedingPlaces(c), when(len(flowing) == 1 && flowing[0].Bleeding.Tried, nextTry))
}

// bleedingPlaces names the wound that bleeds, or counts them. The character must have at least one.
func bleedingPlaces(c *audience.Character) string {
	if n := len(only(c.Wounds, sohl.Wound.Bleeds)); n > 1 {
		return Count(n, "wound")
	}
	return "the " + WoundNames(c.Wounds)[slices.IndexFunc(c.Wounds, sohl.Wound.Bleeds)]
}

// courseNews tells where its rolls have left a course that goes on, or is "".
func courseNews(who subject, part *audience.Part, ailment sohl.Ailment) string {
	now := part.After.Course(ailment)
	isItsRoll := func(roll sohl.CourseRolled) bool { return roll.Ailment == ailment }
	if !now.Running() || !slices.ContainsFunc(eventsOf[sohl.CourseRolled](part.Events), isItsRoll) {
		return ""
	}
	return who.says("%s "+ailments[ailment].goesOn+", at HR %d.", now.HR)
}
