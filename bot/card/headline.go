package card

import (
	"cmp"
	"fmt"
	"slices"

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
	if isEdit(part) {
		return editNews(who, part)
	}
	if news := who.and(blowNews(who, part), correctionNews(who, part), majorNews(who, part)); news != "" {
		return news
	}
	return minorNews(who, part)
}

// blowNews tells of the damage that a blow or a healer's Dramatic Failure has dealt, or is "".
func blowNews(who subject, part *audience.Part) string {
	if blow, struck := store.Find[nwod.Damaged](part.Events); struck {
		return who.and(who.says("%s takes %d %v.", blow.Amount, blow.Kind), when(part.After.StayingUp(), who.says("%s is still on their feet, barely.")))
	}
	roll := leadersThrow(part.Events)
	botchHurts := roll.Purpose == nwod.ToRouse || roll.Purpose == nwod.ToGiveFirstAid
	if botchHurts && roll.Throw.Result == nwod.DramaticFailure && part.After.Track != part.Before.Track {
		return who.says("%s takes 1 bashing%s.", when(part.After.Rousable(), ", and does not wake"))
	}
	return ""
}

// plight says how a character is, and for a bleeder how grave that is.
func plight(c *audience.Character) string {
	if c.LosingBlood() {
		return majorNews(one(c), &audience.Part{Before: c, After: c})
	}
	return State(c)
}

// majorNews tells of a character's wounds, bleeding or change of condition, or is "".
func majorNews(who subject, part *audience.Part) string {
	wounds, condition := woundNews(who, part), conditionNews(who, part)
	// A roll that could have killed comes before any news of wounds.
	for _, ailment := range [...]sohl.Ailment{sohl.OfComa, sohl.OfExtendedShock} {
		if rolledFor(ailment, part) {
			return sentences(cmp.Or(condition, courseNews(who, part, ailment)), wounds)
		}
	}
	return who.and(wounds, condition)
}

// conditionNews tells of a change of condition, or of bleeding out, or is "".
func conditionNews(who subject, part *audience.Part) string {
	c := part.After
	was, now := part.Before.Condition(), c.Condition()
	died, dies := store.Find[core.Died](part.Events)
	stabilised := store.Has[nwod.Stabilized](part.Events)
	awakeInShock := now == rules.Incapacitated || now == rules.Stunned
	switch {
	case dies:
		return who.says(deaths[died.Cause].headline)
	case c.BleedingOut():
		return bleedingOut(who, c.MinutesToLive())
	case stabilised && (c.WoundBleeds() || part.Before.WoundBleeds()):
		return who.says("%s {is|are} no longer bleeding out.")
	case stabilised:
		return who.says("%s {stops|stop} bleeding, and {is|are} stable.")
	case now == was:
		return ""
	case was == rules.Dead:
		return sentences(who.says("%s {lives|live} again."), who.says(conditions[now].is()))
	case now == rules.BrieflyAwake:
		return who.says("%s {comes|come} round, but only for %v.", c.BriefFor)
	case now == rules.Unconscious && was < now:
		return who.says(conditions[now].goesOn)
	case now == rules.Awake && was == rules.InTorpor:
		return who.says("%s {wakes|wake} from Torpor.")
	case now == rules.Awake && was == rules.InComa:
		return who.says("%s {wakes|wake} from the coma.")
	case now == rules.Awake && part.Before.Shock != sohl.NoShock:
		return who.says("%s {shakes|shake} off the shock.")
	case awakeInShock && was <= rules.Unconscious:
		return who.says("%s {comes|come} round, %v.", c.Shock)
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
	triedToWake := roll.Purpose == nwod.ToRouse || roll.Purpose == nwod.ToWakeThemselves
	trackChanged := c.Track != part.Before.Track
	switch {
	case triedToWake && roll.Throw.Result >= nwod.Success:
		return who.says("%s stirs, but does not wake.")
	case triedToWake:
		return who.says("%s does not wake.")
	case onlyTheSheet(part.Events) && store.Has[store.Added](part.Events):
		return who.says("%s joins the campaign.")
	case roll.Purpose == nwod.ToGiveFirstAid && !trackChanged:
		return who.says("%s needs more first aid.")
	case now == rules.Awake && c.Infection.Running():
		return who.says("%s {is|are} still infected.")
	case now == rules.Awake && len(c.Wounds) > 0:
		return who.says("%s {has|have} %s.", Count(len(c.Wounds), "wound"))
	case c.StayingUp():
		return who.says("%s {is|are} still on their feet, barely.")
	case now == rules.Awake && trackChanged && c.Track.Marked() == 0:
		return who.says("%s {is|are} unhurt.")
	case now == rules.Awake && trackChanged:
		return who.says("%s now has %s.", damageCounts(c.Track))
	}
	return who.says(cmp.Or(conditions[now].goesOn, conditions[now].is()))
}

func leadersThrow(events store.Events) nwod.Thrown {
	for _, moment := range events {
		if thrown, ok := moment.Event.(nwod.Thrown); ok && thrown.Purpose != nwod.ToHelp {
			return thrown
		}
	}
	return nwod.Thrown{}
}

// State is a sentence that gives a character's condition.
func State(c *audience.Character) string {
	return one(c).says(conditions[c.Condition()].is())
}

// InvitesARouse leaves out a patient of Heroic Lands alone, whose table has no such roll. The command still works on them.
func InvitesARouse(c *audience.Character) bool { return c.Rousable() && c.Game() != core.SoHL }

// NextStep says, for a refusal, what can be done for a character now. It is "" if all is well,
// or if the host lacks the command.
func NextStep(c *audience.Character, host core.Game) string {
	hasNWoD := host.Overlaps(core.NWoD)
	hasSoHL := host.Overlaps(core.SoHL)
	mayRouse := hasNWoD && InvitesARouse(c)
	typed := func(command string) string { return Code(command, c.Name, "") }
	switch now := c.Condition(); {
	case now == rules.Dead:
		return fmt.Sprintf("Only a GM's %s changes that.", typed("/ruling revive character:"))
	case now == rules.InTorpor:
		return fmt.Sprintf("A GM ends it with %s.", typed("/ruling wake character:"))
	case hasNWoD && c.BleedingOut():
		return fmt.Sprintf("Next: stop the bleeding with %s.", typed("/stabilize patient:"))
	case hasSoHL && c.WoundBleeds():
		return fmt.Sprintf("Next: stop the bleeding with %s.", typed("/wound staunch patient:"))
	case c.LosingBlood():
		return fmt.Sprintf("Next: a GM stops the bleeding with %s.", typed("/ruling stable character:"))
	case hasSoHL && now == rules.InComa:
		return fmt.Sprintf("Next: a GM moves it on with %s.", typed("/coma-advance character:"))
	case now == rules.InExtendedShock:
		return fmt.Sprintf("Next: a GM brings its roll with %s.", typed("/time advance span:4h character:"))
	case now == rules.Unconscious && c.Shock == sohl.Unconscious:
		retest := fmt.Sprintf("Next: a Shock Re-Test in %v.", c.RetestIn)
		return sentences(retest, when(mayRouse, "A Rouse can wake them briefly."))
	case now == rules.InComa, now == rules.Unconscious && !mayRouse:
		return "Next: let time pass."
	case now == rules.Unconscious:
		return fmt.Sprintf("Next: %s, or let time pass.", typed("/rouse patient:"))
	case hasNWoD && c.StayingUp():
		return fmt.Sprintf("Next: %s on each of their turns.", typed("/stay-up character:"))
	case hasSoHL && (now == rules.Incapacitated || now == rules.Stunned):
		return fmt.Sprintf("Next: a Re-Test at the end of their next turn, with %s.", typed("/shock retest character:"))
	case hasSoHL && slices.ContainsFunc(c.Wounds, sohl.Wound.CanBeTreated):
		return fmt.Sprintf("Next: %s.", typed("/wound treat patient:"))
	}
	return ""
}
