package card

import (
	"fmt"
	"math"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/sohl"
)

func percent(chance float64) string { return fmt.Sprintf("%.1f%%", 100*chance) }

// likelihood writes an estimate in whole points, and never as a certainty.
func likelihood(c *rules.Chance) string {
	points := math.Round(100 * c.Share)
	switch {
	case c.Margin == 0:
		return percent(c.Share)
	case points == 0:
		return "under 1%"
	case points == 100:
		return "over 99%"
	}
	return fmt.Sprintf("about %.0f%%", points)
}

// WhatIf gives the odds of a coma that nobody is in.
func WhatIf(p sohl.Prognosis, healingBase, hr int) (command.Message, error) {
	m := Notice(fmt.Sprintf("📈 A new coma: %s to live.", percent(p.EndsWell())), fmt.Sprintf("It opens at HR %d, with Healing Base %d and no fatigue.", hr, healingBase), endings(p))
	return withChart(m, p)
}

// Odds gives the odds of a patient who is not bleeding out.
func Odds(o audience.Odds) (command.Message, error) {
	m := Notice(oddsHeadline(o), oddsLines(o)...)
	if o.Sole != nil && o.Lives != nil {
		m.Body = lines(endings(o.Sole.Prognosis), m.Body)
	}
	m.Body = lines(m.Body, infectionOdds(o), RetestOdds(o))
	if o.Sole == nil {
		return m, nil
	}
	return withChart(m, o.Sole.Prognosis)
}

func infectionOdds(o audience.Odds) string {
	if o.Clears == nil {
		return when(o.Recurs && o.Lives != nil, "The infection comes back for as long as a wound is untreated, so treat it first.")
	}
	return fmt.Sprintf("Clears: %s within %v%s", likelihood(o.Clears), sohl.ClearsWithin, when(o.Lives != nil, ", if they live"))
}

// RetestOdds gives the chance of each thing that a patient's coming Re-Test can lead to, or is "" if there is none.
func RetestOdds(o audience.Odds) string {
	retest := o.Retest
	if retest == nil {
		return ""
	}
	text := lines(fmt.Sprintf("**The coming Re-Test: %s to improve**", percent(retest.Improves)), sum(retest.Sum, "")+" = "+signed(retest.Sum.Total()))
	for i, recovery := range retest.Recoveries {
		text = lines(text, labelled(recoveryName(recovery), percent(retest.Chances[i])))
	}
	if o.WoundBleeds {
		return lines(text, "⚠️ It waits until the bleeding stops, and more lost blood will worsen it.")
	}
	return lines(text, when(retest.From == sohl.Stunned, "Once any time passes, the stunned recover with no roll."))
}

func recoveryName(r sohl.Recovery) string {
	switch {
	case r.Coma:
		return "Coma"
	case r.ExtendedHR > 0:
		return fmt.Sprintf("Extended Shock at HR %d", r.ExtendedHR)
	}
	return [...]string{"No shock", "Stunned", "Incapacitated", "Unconscious"}[r.Shock]
}

func oddsHeadline(o audience.Odds) string {
	name := Bold(o.Name)
	switch {
	case o.Withheld:
		return fmt.Sprintf("📈 %s is the GM's, so only a GM is shown these odds.", name)
	case o.WoundBleeds:
		return fmt.Sprintf("📈 %s is bleeding: %s to live, if nobody helps.", name, likelihood(o.Lives))
	case o.Lives != nil:
		return fmt.Sprintf("📈 %s: %s to live.", name, likelihood(o.Lives))
	case o.Recurs:
		return fmt.Sprintf("📈 %s: the infection comes back for as long as a wound is untreated, so treat it first.", name)
	case o.Clears != nil:
		return fmt.Sprintf("📈 %s: %s to clear the infection within %v.", name, likelihood(o.Clears), sohl.ClearsWithin)
	}
	return fmt.Sprintf("📈 %s: the stun wears off as soon as any time passes.", name)
}

func oddsLines(o audience.Odds) (rows []string) {
	for _, course := range o.Courses {
		rows = append(rows, courseStanding(course, o.ComaDays), nextRoll(course))
	}
	if o.Sole != nil && o.Sole.EndsWell() < 1-1e-9 {
		rows = append(rows, nursingOdds(o.Sole))
	}
	if o.Lives != nil && o.Lives.Margin > 0 {
		rows = append(rows, "The chance to live counts all that ails them, with no further help. "+accuracy(o.Lives))
	}
	if o.Clears != nil && o.Clears.Margin > 0 {
		rows = append(rows, "The chance to clear counts the strength that they regain. "+accuracy(o.Clears))
	}
	if (o.Clears != nil || o.Recurs) && o.Lives == nil {
		rows = append(rows, "An infection does not kill, but no wound heals while it lasts.")
	}
	if o.Clears != nil && o.MayBeInfected {
		rows = append(rows, "A wound that has not been treated well can start another infection.")
	}
	return rows
}

func accuracy(c *rules.Chance) string {
	return fmt.Sprintf("It is an estimate, and may be off by %.0f%% either way.", math.Round(100*max(c.Margin, rules.GoodMargin)))
}

func courseStanding(c rules.RunningCourse, comaDays int) string {
	standsAt := fmt.Sprintf(ailments[c.Ailment].standsAt, healingRate(c.HR))
	lasted := fmt.Sprintf("It has lasted %s so far.", Count(comaDays, "day"))
	return sentences(standsAt, when(c.Ailment == sohl.OfComa && comaDays > 0, lasted))
}

func nextRoll(c rules.RunningCourse) string {
	switch {
	case c.HR.Recovered():
		return fmt.Sprintf("It ends %s, with no roll.", after(c.NextRoll))
	case c.Sum == nil:
		return fmt.Sprintf("Its next roll is %s.", after(c.NextRoll))
	}
	return fmt.Sprintf("Its next roll is %s, against %s.", after(c.NextRoll), sum(c.Sum, ""))
}

// nursingOdds gives a nursed patient's odds without their nurse, and anyone else's odds with one.
func nursingOdds(sole *rules.SoleCourse) string {
	if sole.Nursed {
		return fmt.Sprintf("Without their nurse, the chance would be %s.", percent(sole.Otherwise[0].Share))
	}
	chances := each(sole.Otherwise, func(c rules.NursedChance) string { return fmt.Sprintf("%s at %+d", percent(c.Share), c.Bonus) })
	return fmt.Sprintf("With a nurse, the chance would be %s.", series(chances, " or "))
}
