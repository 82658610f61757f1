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
func woundNews(name string, part *audience.Part) string {
	was, c := part.Before, part.After
	taken, struck := store.Find[sohl.WoundTaken](part.Events)
	treatment, wasTreated := store.Find[sohl.Treated](part.Events)
	healed, anyHealed := store.Find[sohl.WoundHealed](part.Events)
	ruled, harmIsRuled := store.Find[sohl.HarmRuled](part.Events)
	switch {
	case c.Dead:
		return ""
	case struck && taken.Bleeds:
		return fmt.Sprintf("%s is bleeding from the %s.", name, taken.Wound.Place())
	case struck:
		return fmt.Sprintf("%s is wounded in the %s.", name, taken.Wound.Place())
	case wasTreated && treatment.Bleeds:
		return fmt.Sprintf("%s is bleeding after failed surgery.", name)
	case wasTreated && !anyHealed:
		return fmt.Sprintf("%s is treated for the wound in the %s, at HR %d.", name, treatment.Wound.Place(), treatment.HR)
	case c.Infection.Running() && !was.Infection.Running():
		return fmt.Sprintf("%s has an infection.", name)
	case c.Infection.Running() && slices.ContainsFunc(part.Events, beginsInfection):
		return fmt.Sprintf("%s is infected again.", name)
	case anyHealed && len(was.Wounds)-len(c.Wounds) > 1:
		return fmt.Sprintf("%s is healed of %d wounds.", name, len(was.Wounds)-len(c.Wounds))
	case anyHealed && healed.Harm > 0:
		return fmt.Sprintf("%s is healed of the wound in the %s, with lasting harm of %s.", name, healed.Wound.Place(), signed(-healed.Harm))
	case anyHealed:
		return fmt.Sprintf("%s is healed of the wound in the %s.", name, healed.Wound.Place())
	case was.Infection.Running() && !c.Infection.Running():
		return fmt.Sprintf("%s is clear of the infection.", name)
	case c.WoundBleeds() || was.WoundBleeds():
		return sentences(bleedingNews(name, was, c), nextTry(part))
	case harmIsRuled && ruled.Harm.Penalty == 0:
		return fmt.Sprintf("%s has no lasting harm in the %s.", name, ruled.Harm.Place())
	case harmIsRuled:
		return fmt.Sprintf("%s has lasting harm of %s in the %s.", name, signed(-ruled.Harm.Penalty), ruled.Harm.Place())
	case c.Nursing.Now && !was.Nursing.Now:
		return fmt.Sprintf("%s has a nurse, worth %+d.", name, c.Nursing.Bonus)
	case c.IntensiveCare.Running() && !was.IntensiveCare.Running():
		return fmt.Sprintf("%s is in intensive care.", name)
	}
	return ""
}

func beginsInfection(m rules.Moment) bool {
	began, ok := m.Event.(sohl.CourseBegan)
	return ok && began.Ailment == sohl.OfInfection
}

// bleedingNews says where the blood comes from, since the same card can also tell of bleeding out.
func bleedingNews(name string, was, c *audience.Character) string {
	goesOn := func(w sohl.Wound) bool { return w.Bleeds() && !w.Bleeding.Stopping }
	switch {
	case !c.WoundBleeds():
		return fmt.Sprintf("%s stops bleeding from %s.", name, bleedingPlaces(was))
	case !slices.ContainsFunc(c.Wounds, goesOn):
		return fmt.Sprintf("%s will stop bleeding from %s after one more Blood Loss Test.", name, bleedingPlaces(c))
	case was.WoundBleeds():
		return fmt.Sprintf("%s is still bleeding from %s.", name, bleedingPlaces(c))
	}
	return fmt.Sprintf("%s is bleeding from %s.", name, bleedingPlaces(c))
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
func correctionNews(name string, part *audience.Part) string {
	ruled, ok := store.Find[sohl.WoundRuled](part.Events)
	if !ok {
		return ""
	}
	w := ruled.Wound
	if w.Level == 0 {
		return fmt.Sprintf("%s's wound in the %s is removed.", name, w.Place())
	}
	place := w.Place()
	if i := slices.Index(part.After.Wounds, w); i >= 0 {
		place = WoundNames(part.After.Wounds)[i]
	}
	return fmt.Sprintf("%s's wound in the %s is set to %s, %s.", name, place, w.Nature(), woundState(w))
}

func rolledFor(ailment sohl.Ailment, part *audience.Part) bool {
	return slices.ContainsFunc(part.Events, func(m rules.Moment) bool {
		roll, ok := m.Event.(sohl.CourseRolled)
		return ok && roll.Ailment == ailment
	})
}

// courseNews tells where its rolls have left a course that goes on, or is "".
func courseNews(name string, part *audience.Part, ailment sohl.Ailment) string {
	was, now := part.Before.Course(ailment), part.After.Course(ailment)
	goesOn := ailments[ailment].goesOn
	switch {
	case !was.Running() || !now.Running() || !rolledFor(ailment, part):
		return ""
	case now.HR > was.HR:
		return fmt.Sprintf("%s %s, and the HR rises to %d.", name, goesOn, now.HR)
	case now.HR < was.HR:
		return fmt.Sprintf("%s %s, and the HR falls to %d.", name, goesOn, now.HR)
	}
	return fmt.Sprintf("%s %s, at HR %d.", name, goesOn, now.HR)
}
