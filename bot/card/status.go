package card

import (
	"cmp"
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// Status is one character's card.
func Status(c *audience.Character) command.Message { return lookOf(c).card(plight(c), statusLines(c)) }

// statusLines are all that the audience may know.
func statusLines(c *audience.Character) string {
	// The coma's roll, the wake time and bleeding out each have their own place on the card.
	next, _ := nextDue(c)
	hasItsOwnPlace := next == sohl.ToComaRoll || next == nwod.ToWakeByRuling || next == nwod.ToBleedOut
	return lines(
		labelled("Condition", condition(c)+when(c.Condition() == rules.InComa, " (Injury Level X, Aspect X)")),
		stateLines(c),
		when(c.Secrets.Injuries != nwod.NormalInjuries, "Injuries (GM only): "+c.Secrets.Injuries.String()),
		when(c.Secrets.WakeIn > 0, "Wakes (GM only): in "+c.Secrets.WakeIn.String()),
		when(len(c.Secrets.Foreseen) > 0, "Foreseen (GM only): "+Count(len(c.Secrets.Foreseen), "Course Roll")),
		when(!hasItsOwnPlace, labelled("Due next", dueNext(c))),
		when(c.SceneChannel != 0, "Scene: "+MentionChannel(c.SceneChannel)),
		when(c.Difference > 0, "Ahead of the clock: "+c.Difference.String()),
		when(c.Difference < 0, "Behind the clock: "+(-c.Difference).String()),
		sheetLines(c),
		when(c.Played(), "Player: "+Person(c.Player)),
		when(c.NotifyOff, "Notify: off"))
}

// stateAfter says where an action has left a character. That they are awake is said only where it is news.
func stateAfter(part *audience.Part) string {
	now := condition(part.After)
	isNews := now != "**Awake**" || part.Before.Condition() != rules.Awake
	return lines(when(isNews, labelled("Condition", now)), stateLines(part.After))
}

// stateLines give a character's injuries and care, each only where it applies.
func stateLines(c *audience.Character) string {
	var track, coma, extendedShock string
	if c.Track.Boxes > 0 {
		track = labelled("Health", join(" · ", health(c.Track), when(!c.Dead, penalty(c))))
	}
	if c.Coma.Running() {
		coma = lines(labelled("Coma HR", healingRate(c.Coma.HR)), labelled("Days in coma", signed(c.Coma.Days())), comaWait(c.Coma.Course))
	}
	if c.ExtendedShock.Running() {
		extendedShock = labelled("Extended Shock HR", healingRate(c.ExtendedShock.HR))
	}
	return lines(track, counted("Rouse attempts", c.Attempts), coma, extendedShock, labelled("Care", care(c)), counted("Weariness", c.Weariness), woundLines(c))
}

// penalty is a track's wound penalty, or "" if there is none.
func penalty(c *audience.Character) string {
	return when(c.Forecast().WoundPenalty() > 0, signed(-c.Forecast().WoundPenalty()))
}

// comaWait gives the wait for a coma's roll or, where it is slept off, for its end. One just short of whole days
// reads "in 3 days, less 5 minutes".
func comaWait(coma sohl.Course) string {
	wait := coma.NextRoll
	value := after(wait)
	if short := core.Day - wait%core.Day; wait > core.Day && short <= core.Hour {
		value = fmt.Sprintf("in %v, less %v", wait+short, short)
	}
	if coma.HR.Recovered() {
		return labelled("Coma ends", value)
	}
	return labelled("Next Course Roll", value)
}

// condition is the character's condition, and then whatever else holds beneath it.
func condition(c *audience.Character) string {
	now := c.Condition()
	if now == rules.Dead {
		return "**Dead**"
	}
	state := strong(now.String()) + when(now == rules.BrieflyAwake, ", for "+c.BriefFor.String())
	down := now <= rules.Unconscious
	awakeInShock := c.Shock == sohl.Stunned || c.Shock == sohl.Incapacitated
	return join(", ",
		state,
		when(c.Coma.Running() && now != rules.InComa, "in a coma"),
		when(c.BleedingOut() && now != rules.BleedingOut, "bleeding out"),
		when(c.ExtendedShock.Running() && now != rules.InExtendedShock, "in Extended Shock"),
		when(down && c.KnockedOut && !c.KeptUp, "knocked out"),
		when(down && c.Stable && !c.Torpor, "stable"),
		when(down && c.RuledOut() && !c.Torpor, when(now != rules.Unconscious, "unconscious ")+"by the GM's ruling"),
		when(c.Shock == sohl.Unconscious && c.InOrdinaryShock(), "in shock"),
		when(awakeInShock && now < rules.Incapacitated, c.Shock.String()),
		when(now == rules.InExtendedShock && c.Shock == sohl.Unconscious, "unconscious"),
		when(!down && c.KeptUp, "until new damage lands"),
		when(c.StayingUp(), "rolling Stamina each turn to stay up"),
	)
}

func sheetLines(c *audience.Character) string {
	var text string
	for _, trait := range rules.Traits {
		if value, known := c.Sheet.Get(trait); known && trait != nwod.Health {
			text = join(" · ", text, trait.String()+" "+signed(value))
		}
	}
	kind := nwod.KindOf(&c.Sheet)
	return labelled("Sheet", join(" · ", text, when(kind != nwod.Mortal, kind.String())))
}

// Standing is a character in a list of the hurt: how they are, their track, and what falls due next.
func Standing(c *audience.Character) string {
	state := when(c.Condition() != rules.Awake, c.Condition().String())
	if hr := cmp.Or(c.Coma.HR, c.ExtendedShock.HR); hr > 0 {
		state += ", HR " + healingRate(hr)
	}
	if c.Track.Marked() > 0 && !c.Dead {
		state = join(" · ", join(" ", state, health(c.Track)), when(c.Condition() > rules.Unconscious, penalty(c)))
	}
	all := join(" · ", state, when(c.StayingUp(), "must roll to stay up"), when(c.IntensiveCare.Running(), "in intensive care"), woundsInBrief(c), dueInAList(c))
	return cmp.Or(all, c.Condition().String())
}

// RosterRow is a character in the list of everyone, which names each.
func RosterRow(c *audience.Character) Row {
	return Row{Text: lookOf(c).symbol + " " + Bold(c.Name) + ": " + join(" · ", c.Condition().String(), when(c.Played(), Person(c.Player)))}
}
