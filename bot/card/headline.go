package card

import (
	"cmp"
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/game"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// headline says, in a sentence or two, what happened to a character.
func headline(part *audience.Part) string {
	name := Bold(part.After.Name)
	if isEdit(part) {
		return editNews(name, part)
	}
	if news := sentences(correctionNews(name, part), majorNews(name, part)); news != "" {
		return news
	}
	return minorNews(name, part)
}

// majorNews tells of a character's wounds, bleeding or change of condition, or is "".
func majorNews(name string, part *audience.Part) string {
	wounds, condition := woundNews(name, part), conditionNews(name, part)
	// A roll that could have killed comes before any news of wounds.
	for _, ailment := range [...]sohl.Ailment{sohl.OfComa, sohl.OfExtendedShock} {
		if rolledFor(ailment, part) {
			return sentences(cmp.Or(condition, courseNews(name, part, ailment)), wounds)
		}
	}
	return sentences(wounds, condition)
}

// conditionNews tells of a change of condition, or of bleeding out, or is "".
func conditionNews(name string, part *audience.Part) string {
	c := part.After
	was, now := part.Before.Condition(), c.Condition()
	died, dies := store.Find[core.Died](part.Events)
	stabilised := store.Has[nwod.Stabilized](part.Events)
	awakeInShock := now == rules.Incapacitated || now == rules.Stunned
	switch {
	case dies:
		return fmt.Sprintf(deaths[died.Cause].headline, name)
	case c.BleedingOut():
		return bleedingOut(name, c.MinutesToLive())
	case stabilised && (c.WoundBleeds() || part.Before.WoundBleeds()):
		return fmt.Sprintf("%s is no longer bleeding out.", name)
	case stabilised:
		return fmt.Sprintf("%s stops bleeding, and is stable.", name)
	case now == was:
		return ""
	case was == rules.Dead:
		return sentences(fmt.Sprintf("%s lives again.", name), State(c))
	case now == rules.BrieflyAwake:
		return fmt.Sprintf("%s comes round, but only for %v.", name, c.BriefFor)
	case now == rules.Unconscious && was < now:
		return fmt.Sprintf(conditions[now].goesOn, name)
	case now == rules.Awake && was == rules.InTorpor:
		return fmt.Sprintf("%s wakes from Torpor.", name)
	case now == rules.Awake && was == rules.InComa:
		return fmt.Sprintf("%s wakes from the coma.", name)
	case now == rules.Awake && part.Before.Shock != sohl.NoShock:
		return fmt.Sprintf("%s shakes off the shock.", name)
	case awakeInShock && was <= rules.Unconscious:
		return fmt.Sprintf("%s comes round, %v.", name, c.Shock)
	}
	return fmt.Sprintf(cmp.Or(conditions[now].begins, conditions[now].is), name)
}

func bleedingOut(name string, minutesToLive int) string {
	return fmt.Sprintf("%s is bleeding out, with %s to live.", name, Count(minutesToLive, "minute"))
}

// minorNews is the headline for a character whose condition has not changed.
func minorNews(name string, part *audience.Part) string {
	c := part.After
	now := c.Condition()
	roll := leadersThrow(part.Events)
	triedToWake := roll.Purpose == nwod.ToRouse || roll.Purpose == nwod.ToWakeThemselves
	trackChanged := c.Track != part.Before.Track
	switch {
	case triedToWake && roll.Throw.Result >= nwod.Success:
		return fmt.Sprintf("%s stirs, but does not wake.", name)
	case triedToWake:
		return fmt.Sprintf("%s does not wake.", name)
	case onlyTheSheet(part.Events) && store.Has[store.Added](part.Events):
		return fmt.Sprintf("%s joins the campaign.", name)
	case roll.Purpose == nwod.ToGiveFirstAid && !trackChanged:
		return fmt.Sprintf("%s needs more first aid.", name)
	case now == rules.Awake && c.Infection.Running():
		return fmt.Sprintf("%s is still infected.", name)
	case now == rules.Awake && len(c.Wounds) > 0:
		return fmt.Sprintf("%s has %s.", name, Count(len(c.Wounds), "wound"))
	case c.StayingUp():
		return fmt.Sprintf("%s is still on their feet, barely.", name)
	case now == rules.Awake && trackChanged && c.Track.Marked() == 0:
		return fmt.Sprintf("%s is unhurt.", name)
	case now == rules.Awake && trackChanged:
		return fmt.Sprintf("%s now has %s.", name, damageCounts(c.Track))
	}
	return fmt.Sprintf(cmp.Or(conditions[now].goesOn, conditions[now].is), name)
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
	return fmt.Sprintf(conditions[c.Condition()].is, Bold(c.Name))
}

// NextStep says, for a refusal, what can be done for a character now. It is "" if all is well,
// or if the host lacks the command.
func NextStep(c *audience.Character, host game.Game) string {
	hasNWoD := host.Overlaps(game.NWoD)
	hasSoHL := host.Overlaps(game.SoHL)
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
