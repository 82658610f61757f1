package card

import (
	"cmp"
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// story is a sentence that says what a part means at the table.
func story(part *audience.Part) string {
	return Bold(part.After.Name) + " " + cmp.Or(news(part), lesserNews(part)) + "."
}

// news is what matters enough for a headline, or "".
func news(part *audience.Part) string { return join(", and ", woundNews(part), turningPoint(part)) }

// turningPoint tells of a change of condition, or of bleeding, and is otherwise "".
func turningPoint(part *audience.Part) string {
	c := part.After
	was, now := part.Before.Condition(), c.Condition()
	if died, ok := store.Find[rules.Died](part.Events); ok {
		return deaths[died.Cause]
	}
	switch {
	case c.Bleeding():
		return "is bleeding out, with " + Count(c.MinutesToLive(), "minute") + " to live"
	case store.Has[rules.Stabilized](part.Events) && (c.WoundBleeds() || part.Before.WoundBleeds()):
		return "is no longer bleeding out"
	case store.Has[rules.Stabilized](part.Events):
		return "stops bleeding, and is stable"
	case now == was:
		return ""
	case was == rules.Dead:
		return "lives again, and " + conditions[now].is
	case now == rules.BrieflyAwake:
		return "comes round, but only for " + c.BriefFor.String()
	case now == rules.Unconscious && was < now:
		return conditions[now].goesOn
	case now == rules.Awake && was == rules.InComa:
		return "wakes from the coma"
	case now == rules.Awake && part.Before.Shock != sohl.NoShock:
		return "shakes off the shock"
	case now > rules.BrieflyAwake && now < rules.Awake && was <= rules.Unconscious:
		return "comes round, " + c.Shock.String()
	}
	return conditions[now].begins
}

// lesserNews is for a part that left the condition as it was.
func lesserNews(part *audience.Part) string {
	c := part.After
	roll := leadersThrow(part.Events)
	tried := roll.Purpose == rules.ToRouse || roll.Purpose == rules.ToWakeThemselves
	switch {
	case tried && roll.Throw.Result >= nwod.Success:
		return "stirs, but does not wake"
	case tried:
		return "does not wake"
	case onlyTheSheet(part.Events) && store.Has[store.Added](part.Events):
		return "joins the campaign"
	case onlyTheSheet(part.Events):
		return "has been edited"
	case roll.Purpose == rules.ToGiveFirstAid && c.Track == part.Before.Track:
		return "needs more first aid"
	case c.Condition() == rules.Awake && c.Infection.Running():
		return "is still infected"
	case c.Condition() == rules.Awake && len(c.Wounds) > 0:
		return "has " + Count(len(c.Wounds), "wound")
	case c.StayingUp():
		return "is still on their feet, barely"
	case c.Condition() == rules.Awake && c.Track != part.Before.Track && c.Track.Wounds() == 0:
		return "is unhurt"
	case c.Condition() == rules.Awake && c.Track != part.Before.Track:
		return "now has " + wounds(c.Track)
	}
	return cmp.Or(conditions[c.Condition()].goesOn, conditions[c.Condition()].is)
}

// courseNews tells of the first course that runs on at another rate, and is otherwise "".
func courseNews(part *audience.Part) string {
	for _, ailment := range rules.Ailments {
		was, now := part.Before.Course(ailment), part.After.Course(ailment)
		if !was.Running() || !now.Running() || was.HR == now.HR {
			continue
		}
		way := "rises"
		if now.HR < was.HR {
			way = "falls"
		}
		return fmt.Sprintf("%s's %s HR %s to %d.", Bold(part.After.Name), ailmentNames[ailment], way, now.HR)
	}
	return ""
}

func leadersThrow(events store.Events) rules.Thrown {
	for _, moment := range events {
		if thrown, ok := moment.Event.(rules.Thrown); ok && thrown.Purpose != rules.ToHelp {
			return thrown
		}
	}
	return rules.Thrown{}
}

// State is a sentence that gives a character's condition.
func State(c *audience.Character) string {
	return Bold(c.Name) + " " + conditions[c.Condition()].is + "."
}

// NextStep says, for a refusal, what can be done for a character now, or nothing if all is well.
func NextStep(c *audience.Character) string {
	line := func(before string) string { return Code(before, c.Name, "") }
	switch now := c.Condition(); {
	case now == rules.Dead:
		return "Only a GM's " + line("/ruling revive character:") + " changes that."
	case c.Bleeding():
		return "Next: stop the bleeding with " + line("/stabilize patient:") + "."
	case c.WoundBleeds():
		return "Next: stop the bleeding with " + line("/wound staunch patient:") + "."
	case now == rules.InComa:
		return "Next: a GM moves it on with " + line("/coma-advance character:") + "."
	case now == rules.InExtendedShock:
		return "Next: a GM brings its roll with " + line("/time advance span:4h character:") + "."
	case now == rules.Unconscious && c.Shock == sohl.Unconscious && InvitesARouse(c):
		return "Next: a Shock Re-Test in " + c.RetestIn.String() + ". A Rouse can wake them briefly."
	case now == rules.Unconscious && c.Shock == sohl.Unconscious:
		return "Next: a Shock Re-Test in " + c.RetestIn.String() + "."
	case now == rules.Unconscious && !InvitesARouse(c):
		return "Next: let time pass."
	case now == rules.Unconscious:
		return "Next: " + line("/rouse patient:") + ", or let time pass."
	case c.StayingUp():
		return "Next: " + line("/stay-up character:") + " on each of their turns."
	case now == rules.Incapacitated || now == rules.Stunned:
		return "Next: a Re-Test at the end of their next turn, with " + line("/shock retest character:") + "."
	case slices.ContainsFunc(c.Wounds, rules.Wound.CanBeTreated):
		return "Next: " + line("/wound treat patient:") + "."
	}
	return ""
}
