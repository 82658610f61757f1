package card

import (
	"fmt"
	"math"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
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

var inTime = "within " + rules.ClearsWithin.String()

// WhatIf gives the odds of a coma that nobody is in.
func WhatIf(p rules.Prognosis, healingBase, hr int) (command.Message, error) {
	m := Notice("📈 A new coma: "+percent(p.EndsWell())+" to live.", fmt.Sprintf("It opens at HR %d, with Healing Base %d and no fatigue.", hr, healingBase))
	m.Fields = endings(p)
	return withChart(m, p)
}

// Odds gives those of a patient who is not bleeding out.
func Odds(o audience.Odds) (command.Message, error) {
	m := Notice("📈 "+Bold(o.Name)+oddsHeadline(o), oddsLines(o)...)
	if o.Sole != nil && o.Lives != nil {
		m.Fields = endings(o.Sole.Prognosis)
	}
	m.Fields = slices.Concat(m.Fields, infectionOdds(o), RetestOdds(o))
	if o.Sole == nil {
		return m, nil
	}
	return withChart(m, o.Sole.Prognosis)
}

func infectionOdds(o audience.Odds) []command.Field {
	if o.Clears == nil {
		return nil
	}
	clears := upperFirst(likelihood(o.Clears)) + " " + inTime
	if o.Lives != nil {
		clears += ", if they live"
	}
	return []command.Field{{Name: "Clears", Value: clears, Inline: true}}
}

func oddsHeadline(o audience.Odds) string {
	switch {
	case o.Withheld:
		return " is the GM's, so only a GM is shown these odds."
	case o.WoundBleeds:
		return " is bleeding: " + likelihood(o.Lives) + " to live, if nobody helps."
	case o.Lives != nil:
		return ": " + likelihood(o.Lives) + " to live."
	case o.Clears != nil:
		return ": " + likelihood(o.Clears) + " to clear the infection " + inTime + "."
	}
	return ": the stun wears off as soon as any time passes."
}

func oddsLines(o audience.Odds) (lines []string) {
	if o.Withheld && o.Condition == rules.Unconscious && !o.WoundBleeds {
		return []string{"Give `pool` or `healer` for the odds of a Rouse."}
	}
	for _, course := range o.Courses {
		lines = append(lines, courseStanding(course, o.ComaDays), nextRoll(course))
	}
	if o.Sole != nil && o.Sole.EndsWell() < 1-1e-9 {
		lines = append(lines, nursesWorth(o.Sole))
	}
	if o.Lives != nil && o.Lives.Margin > 0 {
		lines = append(lines, "The chance to live counts all that ails them, with no further help. "+goodTo(o.Lives))
	}
	if o.Clears != nil && o.Clears.Margin > 0 {
		lines = append(lines, "The chance to clear counts the strength that they regain. "+goodTo(o.Clears))
	}
	if o.Clears != nil && o.Lives == nil {
		lines = append(lines, "An infection does not kill, but no wound heals while it lasts.")
	}
	if o.Clears != nil && o.MayBeInfected {
		lines = append(lines, "A wound that has not been treated well can start another infection.")
	}
	return lines
}

func goodTo(c *rules.Chance) string {
	return fmt.Sprintf("It is good to %.0f points.", math.Round(100*max(c.Margin, rules.GoodMargin)))
}

var ailmentInASentence = [...]string{rules.OfComa: "the coma", rules.OfExtendedShock: "Extended Shock", rules.OfInfection: "the infection"}

func courseStanding(c rules.RunningCourse, comaDays int) string {
	text := fmt.Sprintf("%s is at HR %d %s.", upperFirst(ailmentInASentence[c.Ailment]), c.HR, gauge(c.HR))
	if c.Ailment == rules.OfComa && comaDays > 0 {
		text += " It has lasted " + Count(comaDays, "day") + " so far."
	}
	return text
}

func nextRoll(c rules.RunningCourse) string {
	switch {
	case c.HR.Recovered():
		return "It ends " + after(c.NextRoll) + ", with no roll."
	case c.Sum == nil:
		return "Its next roll is " + after(c.NextRoll) + "."
	}
	return "Its next roll is " + after(c.NextRoll) + ", against " + sum(c.Sum, "") + "."
}

// nursesWorth gives the odds without the nurse that there is, or with some that there might be.
func nursesWorth(sole *rules.SoleCourse) string {
	if sole.Nursed {
		return "Without their nurse, the chance would be " + percent(sole.Otherwise[0].Share) + "."
	}
	chances := each(sole.Otherwise, func(c rules.NursedChance) string { return fmt.Sprintf("%s at %+d", percent(c.Share), c.Bonus) })
	return "With a nurse, the chance would be " + series(chances, " or ") + "."
}
