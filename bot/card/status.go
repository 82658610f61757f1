package card

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// Status is one character's card.
func Status(c *audience.Character) command.Message {
	m := lookOf(c).card(State(c))
	if c.LosingBlood() {
		m = lookOf(c).card(headline(&audience.Part{Before: c, After: c}))
	}
	m.Fields = statusFields(c)
	if c.Condition() == rules.InComa {
		m.Fields[0].Value += " (Injury Level X, Aspect X)"
	}
	return m
}

type fields []command.Field

// add leaves out a field that has no value. An inline one may share its row.
func (f *fields) add(name, value string, inline bool) {
	if value != "" {
		*f = append(*f, command.Field{Name: name, Value: value, Inline: inline})
	}
}

// addNumber leaves out a 0.
func (f *fields) addNumber(name string, n int) {
	if n != 0 {
		f.add(name, signed(n), true)
	}
}

// standingFields say where a character stands, each only where it applies.
func standingFields(c *audience.Character) fields {
	f := make(fields, 0, 4)
	f.add("Condition", condition(c), false)
	if c.Track.Boxes > 0 {
		f.add("Health", health(c), false)
	}
	f.addNumber("Rouse attempts", c.Attempts)
	if c.Coma.Running() {
		f.add("Coma HR", healingRate(c.Coma.HR), true)
		f.add("Days in coma", strconv.Itoa(c.Coma.Days()), true)
		name, wait := comaWait(c.Coma.Course)
		f.add(name, wait, true)
	}
	f.add("Care", care(c), true)
	if c.ExtendedShock.Running() {
		f.add("Extended Shock HR", healingRate(c.ExtendedShock.HR), true)
	}
	f.addNumber("Weariness", c.Weariness)
	f.addWounds(c)
	return f
}

// statusFields are all that the audience may know.
func statusFields(c *audience.Character) fields {
	f := standingFields(c)
	if c.Secrets.Injuries != nwod.NormalInjuries {
		f.add("Injuries (GM only)", c.Secrets.Injuries.String(), true)
	}
	if c.Secrets.WakeIn > 0 {
		f.add("Wakes (GM only)", "in "+c.Secrets.WakeIn.String(), true)
	}
	if len(c.Secrets.Foreseen) > 0 {
		f.add("Foreseen (GM only)", Count(len(c.Secrets.Foreseen), "Course Roll"), true)
	}
	// The coma's roll, the wake time and bleeding out each have their own place on the card.
	if next, _ := nextDue(c); next != sohl.ToComaRoll && next != nwod.ToWakeByRuling && next != nwod.ToBleedOut {
		f.add("Due next", dueNext(c), false)
	}
	if c.SceneChannel != 0 {
		f.add("Scene", MentionChannel(c.SceneChannel), true)
	}
	if c.Difference > 0 {
		f.add("Ahead of the clock", c.Difference.String(), true)
	}
	if c.Difference < 0 {
		f.add("Behind the clock", (-c.Difference).String(), true)
	}
	f.add("Sheet", sheet(c.Sheet), false)
	if c.Player.User != 0 {
		f.add("Player", Person(c.Player), true)
	}
	if c.NotifyOff {
		f.add("Notify", "off", true)
	}
	return f
}

// comaWait gives the wait for a coma's roll or, where it is slept off, for its end. One just short of whole days
// reads "in 3 days, less 5 minutes".
func comaWait(coma sohl.Course) (name, value string) {
	wait := coma.NextRoll
	value = after(wait)
	if short := core.Day - wait%core.Day; wait > core.Day && short <= core.Hour {
		value = fmt.Sprintf("in %v, less %v", wait+short, short)
	}
	if coma.HR.Recovered() {
		return "Coma ends", value
	}
	return "Next Course Roll", value
}

// condition is the character's condition, and then whatever else holds beneath it.
func condition(c *audience.Character) string {
	now := c.Condition()
	if now == rules.Dead {
		return "**Dead**"
	}
	state := "**" + now.String() + "**"
	if now == rules.BrieflyAwake {
		state = fmt.Sprintf("**%v**, for %v", now, c.BriefFor)
	}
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

func sheet(s core.Sheet) string {
	var parts []string
	for _, trait := range rules.Traits {
		if value, known := s.Get(trait); known && trait != nwod.Health {
			parts = append(parts, trait.String()+" "+strconv.Itoa(value))
		}
	}
	if kind := nwod.KindOf(&s); kind != nwod.Mortal {
		parts = append(parts, kind.String())
	}
	return strings.Join(parts, " · ")
}

// health is a track, its counts in words and its wound penalty.
func health(c *audience.Character) string {
	penalty := c.WoundPenalty()
	return join(" · ", boxes(c.Track)+" "+damageCounts(c.Track), when(penalty > 0 && !c.Dead, signed(-penalty)))
}

// Standing is a character in a list of the hurt: how they are, their track, and what falls due next.
func Standing(c *audience.Character) string {
	state := c.Condition().String()
	if hr := cmp.Or(c.Coma.HR, c.ExtendedShock.HR); hr > 0 {
		state += ", HR " + healingRate(hr)
	}
	if c.Track.Marked() > 0 && !c.Dead {
		state += " " + health(c)
	}
	return join(" · ", state, when(c.StayingUp(), "must roll to stay up"), woundsInBrief(c), dueInAList(c))
}

// RosterRow is a character in the list of everyone.
func RosterRow(c *audience.Character) Row {
	return Row{Of: c, Text: join(" · ", c.Condition().String(), when(c.Played(), Person(c.Player)))}
}
