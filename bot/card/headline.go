package card

import (
	"cmp"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/core"

	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// headline says, in a sentence or two, what happened to a character.
func headline(part *audience.Part) string {
	who := one(part.After)
	return cmp.Or(who.and(blowNews(who, part), majorNews(who, part)), minorNews(who, part))
}

// blowNews tells of the damage that a blow or a healer's Dramatic Failure has dealt, or is "".
func blowNews(who subject, part *audience.Part) string {
	if blow, struck := store.Find[nwod.Damaged](part.Events); struck {
		return who.says("%s {takes|each take} %d %v.", blow.Amount, blow.Kind)
	}
	roll := leadersThrow(part.Events)
	botchHurts := roll.Purpose == nwod.ToRouse || roll.Purpose == nwod.ToGiveFirstAid
	if botchHurts && roll.Throw.Result == nwod.DramaticFailure && part.After.Track != part.Before.Track {
		return who.says("%s takes 1 bashing.")
	}
	return ""
}

// plight says how a character is, and for a bleeder how grave that is.
func plight(c *audience.Character) string {
	if c.LosingBlood() {
		return majorNews(one(c), unchanged(c))
	}
	return State(c)
}

// majorNews tells of a character's wounds, bleeding or change of condition, or is "".
func majorNews(who subject, part *audience.Part) string {
	condition := conditionNews(who, part)
	if part.After.Dead {
		return condition
	}
	// A roll that could have killed comes before any news of wounds.
	course := cmp.Or(courseNews(who, part, sohl.OfComa), courseNews(who, part, sohl.OfExtendedShock))
	news := sentences(when(condition == "", course), who.and(woundNews(who, part), condition))
	return cmp.Or(news, courseNews(who, part, sohl.OfInfection))
}

// conditionNews tells of a change of condition, or of bleeding out, or is "".
func conditionNews(who subject, part *audience.Part) string {
	c := part.After
	was, now := part.Before.Condition(), c.Condition()
	died, dies := store.Find[core.Died](part.Events)
	switch {
	case dies:
		return who.says(deaths[died.Cause].headline)
	case c.BleedingOut():
		return bleedingOut(who, c.MinutesToLive())
	case store.Has[nwod.Stabilized](part.Events):
		return who.says("%s {is|are} no longer bleeding out.")
	case now == was:
		return ""
	case was == rules.Dead:
		return sentences(who.says("%s {lives|live} again."), who.says(conditions[now].is()))
	case now == rules.BrieflyAwake:
		return who.says("%s {comes|come} round, but only for %v.", c.BriefFor)
	case now == rules.Awake:
		return who.says(cmp.Or(conditions[was].ends, conditions[now].begins))
	case now > was:
		return who.says("%s {is|are} now %s.", conditions[now].word)
	}
	return who.says(cmp.Or(conditions[now].begins, conditions[now].is()))
}

func bleedingOut(who subject, minutesToLive int) string {
	return who.says("%s {is|are} bleeding out, with %s to live.", Count(minutesToLive, "minute"))
}

// minorNews is the headline for a character whose condition has not changed.
func minorNews(who subject, part *audience.Part) string {
	c := part.After
	now := c.Condition()
	roll := leadersThrow(part.Events)
	switch {
	case roll.Purpose == nwod.ToRouse, roll.Purpose == nwod.ToWakeThemselves:
		return who.says("%s %sdoes not wake.", when(roll.Throw.Result >= nwod.Success, "stirs, but "))
	case store.Has[nwod.Gathered](part.Events) && roll.Purpose == nwod.ToGiveFirstAid:
		return who.says("%s needs more first aid.")
	case c.StayingUp():
		return who.says("%s is still on their feet, barely.")
	case now == rules.Awake && len(c.Wounds) > 0:
		return who.says("%s has %s.", Count(len(c.Wounds), "wound"))
	case now == rules.Awake && c.Track != part.Before.Track:
		return who.says("%s: now %s.", damageCounts(c.Track))
	}
	return who.says("%s is %s%s.", when(now != rules.Awake, "still "), conditions[now].word)
}

func leadersThrow(events store.Events) nwod.Thrown {
	for _, m := range events {
		if thrown, ok := m.Event.(nwod.Thrown); ok && thrown.Purpose != nwod.ToHelp {
			return thrown
		}
	}
	return nwod.Thrown{}
}

// State is a sentence that gives a character's condition.
func State(c *audience.Character) string {
	return one(c).says(conditions[c.Condition()].is())
}

// unchanged is the part of one to whom nothing has happened.
func unchanged(c *audience.Character) *audience.Part { return &audience.Part{Before: c, After: c} }
