package card

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/sohl"
	"bedside/store"
)

// woundNews tells the most important thing that happened to a living character's wounds or care, or is "".
func woundNews(who subject, part *audience.Part) string {
	was, c := part.Before, part.After
	taken, struck := store.Find[sohl.WoundTaken](part.Events)
	treatment, wasTreated := store.Find[sohl.Treated](part.Events)
	healed, anyHealed := store.Find[sohl.WoundHealed](part.Events)
	ruled, harmIsRuled := store.Find[sohl.HarmRuled](part.Events)
	switch {
	case c.Dead:
		return ""
	case struck && taken.Bleeds:
		return who.says("%s {is|are} bleeding from the %s.", taken.Wound.Place())
	case struck:
		return who.says("%s {is|are} wounded in the %s.", taken.Wound.Place())
	case wasTreated && treatment.Bleeds:
		return who.says("%s {is|are} bleeding after failed surgery.")
	case wasTreated && !anyHealed:
		return who.says("%s {is|are} treated for the wound in the %s, at HR %d.", treatment.Wound.Place(), treatment.HR)
	case c.Infection.Running() && !was.Infection.Running():
		return who.says("%s {has|have} an infection.")
	case c.Infection.Running() && slices.ContainsFunc(part.Events, beginsInfection):
		return who.says("%s {is|are} infected again.")
	case anyHealed && len(was.Wounds)-len(c.Wounds) > 1:
		return who.says("%s {is|are} healed of %d wounds.", len(was.Wounds)-len(c.Wounds))
	case anyHealed && healed.Harm > 0:
		return who.says("%s {is|are} healed of the wound in the %s, with lasting harm of %s.", healed.Wound.Place(), signed(-healed.Harm))
	case anyHealed:
		return who.says("%s {is|are} healed of the wound in the %s.", healed.Wound.Place())
	case was.Infection.Running() && !c.Infection.Running():
		return who.says("%s {is|are} clear of the infection.")
	case c.WoundBleeds() || was.WoundBleeds():
		return sentences(bleedingNews(who, was, c), nextTry(part))
	case harmIsRuled && ruled.Harm.Penalty == 0:
		return who.says("%s {has|have} no lasting harm in the %s.", ruled.Harm.Place())
	case harmIsRuled:
		return who.says("%s {has|have} lasting harm of %s in the %s.", signed(-ruled.Harm.Penalty), ruled.Harm.Place())
	case c.Nursing.Now && !was.Nursing.Now:
		return who.says("%s {has|have} a nurse, worth %+d.", c.Nursing.Bonus)
	case c.IntensiveCare.Running() && !was.IntensiveCare.Running():
		return who.says("%s {is|are} in intensive care.")
	}
	return ""
}

func beginsInfection(m rules.Moment) bool {
	began, ok := m.Event.(sohl.CourseBegan)
	return ok && began.Ailment == sohl.OfInfection
}

// bleedingNews says where the blood comes from, since the same card can also tell of bleeding out.
func bleedingNews(who subject, was, c *audience.Character) string {
	goesOn := func(w sohl.Wound) bool { return w.Bleeds() && !w.Bleeding.Stopping }
	switch {
	case !c.WoundBleeds():
		return who.says("%s {stops|stop} bleeding from %s.", bleedingPlaces(was))
	case !slices.ContainsFunc(c.Wounds, goesOn):
		return who.says("%s still {bleeds|bleed} from %s until one more Blood Loss Test%s.", bleedingPlaces(c), when(c.BloodToDie() <= sohl.CriticalFailure.BloodLost(), ", which could kill"))
	case was.WoundBleeds():
		return who.says("%s {is|are} still bleeding from %s.", bleedingPlaces(c))
	}
	return who.says("%s {is|are} bleeding from %s.", bleedingPlaces(c))
}

// bleedingPlaces names the wound that bleeds, or counts them. The character must have at least one.
func bleedingPlaces(c *audience.Character) string {
	if n := countOf(c.Wounds, sohl.Wound.Bleeds); n > 1 {
		return Count(n, "wound")
	}
	return "the " + WoundNames(c.Wounds)[slices.IndexFunc(c.Wounds, sohl.Wound.Bleeds)]
}

// nextTry says when a failed staunching can be tried again, or is "".
func nextTry(part *audience.Part) string {
	tried, ok := store.Find[sohl.Staunched](part.Events)
	if !ok || tried.Grade.Succeeded() {
		return ""
	}
	for _, w := range part.After.Wounds {
		if w.Description == tried.Wound && w.Bleeding.Tried {
			return fmt.Sprintf("The next try comes in %v, after a Blood Loss Test.", w.Bleeding.NextTest)
		}
	}
	return ""
}

// correctionNews says which wound a GM has set, and to what, or is "".
func correctionNews(who subject, part *audience.Part) string {
	ruled, ok := store.Find[sohl.WoundRuled](part.Events)
	if !ok {
		return ""
	}
	w := ruled.Wound
	if w.Level == 0 {
		return who.says("%s's wound in the %s is removed.", w.Place())
	}
	place := w.Place()
	if i := slices.Index(part.After.Wounds, w); i >= 0 {
		place = WoundNames(part.After.Wounds)[i]
	}
	return who.says("%s's wound in the %s is set to %s, %s.", place, w.Nature(), woundState(w))
}

func rolledFor(ailment sohl.Ailment, part *audience.Part) bool {
	return slices.ContainsFunc(part.Events, func(m rules.Moment) bool {
		roll, ok := m.Event.(sohl.CourseRolled)
		return ok && roll.Ailment == ailment
	})
}

// courseNews tells where its rolls have left a course that goes on, or is "".
func courseNews(who subject, part *audience.Part, ailment sohl.Ailment) string {
	was, now := part.Before.Course(ailment), part.After.Course(ailment)
	goesOn := ailments[ailment].goesOn
	switch {
	case !was.Running() || !now.Running() || !rolledFor(ailment, part):
		return ""
	case now.HR > was.HR:
		return who.says("%s "+goesOn+", and the HR rises to %d.", now.HR)
	case now.HR < was.HR:
		return who.says("%s "+goesOn+", and the HR falls to %d.", now.HR)
	}
	return who.says("%s "+goesOn+", at HR %d.", now.HR)
}
