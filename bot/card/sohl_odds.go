package card

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/card/chart"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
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
	rest := lines(
		estimated("The chance to live counts all that ails them, with no further help.", o.Lives),
		estimated("The chance to clear counts the strength that they regain.", o.Clears),
		when((o.Clears != nil || o.Recurs) && o.Lives == nil, "An infection does not kill, but no wound heals while it lasts."),
		when(o.Clears != nil && o.MayBeInfected, "A wound that has not been treated well can start another infection."),
		infectionOdds(o),
		RetestOdds(o))
	if o.Sole == nil {
		return Notice(oddsHeadline(o), courseLines(o), rest), nil
	}
	m := Notice(oddsHeadline(o), endings(o.Sole.Prognosis), courseLines(o), nursingOdds(o.Sole), rest)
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
	text := lines("**The coming Re-Test: "+percent(retest.Improves)+" to improve**", sum(retest.Sum, "")+" = "+signed(retest.Sum.Total()))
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
	who := subject{name: "📈 " + Bold(o.Name)}
	switch {
	case o.Withheld:
		return who.says("%s is the GM's, so only a GM is shown these odds.")
	case o.WoundBleeds:
		return who.says("%s is bleeding: %s to live, if nobody helps.", likelihood(o.Lives))
	case o.Lives != nil:
		return who.says("%s: %s to live.", likelihood(o.Lives))
	case o.Recurs:
		return who.says("%s: the infection comes back for as long as a wound is untreated, so treat it first.")
	case o.Clears != nil:
		return who.says("%s: %s to clear the infection within %v.", likelihood(o.Clears), sohl.ClearsWithin)
	}
	return who.says("%s: the stun wears off as soon as any time passes.")
}

// estimated says what an estimate counts, and its margin. It is "" for an exact chance, or for none.
func estimated(counts string, c *rules.Chance) string {
	if c == nil || c.Margin == 0 {
		return ""
	}
	return fmt.Sprintf("%s It is an estimate, and may be off by %.0f%% either way.", counts, math.Round(100*max(c.Margin, rules.GoodMargin)))
}

// courseLines say where each of a patient's courses stands, and what comes next in it.
func courseLines(o audience.Odds) (text string) {
	for _, c := range o.Courses {
		lasted := when(c.Ailment == sohl.OfComa && o.ComaDays > 0, " It has lasted "+Count(o.ComaDays, "day")+" so far.")
		text = lines(text, fmt.Sprintf(ailments[c.Ailment].standsAt, healingRate(c.HR))+lasted, nextRoll(c))
	}
	return text
}

func nextRoll(c rules.RunningCourse) string {
	if c.HR.Recovered() {
		return "It ends " + after(c.NextRoll) + ", with no roll."
	}
	return fmt.Sprintf("Its next roll is %s.", join(", against ", after(c.NextRoll), sum(c.Sum, "")))
}

// nursingOdds gives a nursed patient's odds without their nurse, and anyone else's odds with one. It is "" if all will be well.
func nursingOdds(sole *rules.SoleCourse) string {
	if sole.EndsWell() >= 1-1e-9 {
		return ""
	}
	if sole.Nursed {
		return fmt.Sprintf("Without their nurse, the chance would be %s.", percent(sole.Otherwise[0].Share))
	}
	chances := each(sole.Otherwise, func(c rules.NursedChance) string { return fmt.Sprintf("%s at %+d", percent(c.Share), c.Bonus) })
	return fmt.Sprintf("With a nurse, the chance would be %s.", series(chances, " or "))
}

// The likely range holds 8 courses in 10, and the chart runs until 99 in 100 are over.
const (
	likelyFrom, likelyTo = 0.1, 0.9
	chartedTo            = 0.99
)

// endings says how a coma or Extended Shock ends, and when. It is "" for an infection.
func endings(p sohl.Prognosis) string {
	if !p.Ailment.CanKill() {
		return ""
	}
	mean := fmt.Sprintf("%.1f days", p.MeanDays())
	if p.Ailment == sohl.OfExtendedShock {
		mean = fmt.Sprintf("%.1f hours", p.MeanDays()*24)
	}
	likely := slices.Compact([]core.Minutes{p.Within(likelyFrom), p.Within(likelyTo)})
	end := p.InTheEnd()
	return lines("Wakes: "+percent(end.Recovers), "Dies: "+percent(end.Dies), "Mean length: "+mean, "Likely range (8 in 10): "+strings.Join(core.Words(likely), " to "))
}

// withChart adds the chart of one course to its card.
func withChart(m command.Message, p sohl.Prognosis) (command.Message, error) {
	bands := chart.Course{Under: ailments[p.Ailment].name, Well: "Clear", Unit: "Days"}
	step, last, unit := core.Day, sohl.ClearsWithin, core.Day
	if p.Ailment.CanKill() {
		bands.Well = "Awake"
		step, last = p.Step, p.Within(chartedTo)+p.Step
	}
	if step < core.Day {
		bands.Unit, unit = "Hours", core.Hour
	}
	bands.UnitsPerStep = int(step / unit)
	for at := core.Minutes(0); at <= last; at += step {
		by := p.By(at)
		bands.Awake = append(bands.Awake, by.Recovers)
		bands.Dead = append(bands.Dead, by.Dies)
	}
	png, err := chart.PNG(bands)
	m.Image = "prognosis.png"
	altText := bands.Under + ": a chart of the odds as time passes. It ends well with a chance of " + percent(p.EndsWell()) + "."
	m.Files = []command.File{{Name: m.Image, Data: png, AltText: altText}}
	return m, err
}
