package card

import (
	"fmt"

	"bedside/bot/card/chart"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/rules/sohl"
)

// The likely range holds 8 courses in 10, and the chart runs until 99 in 100 are over.
const (
	likelyFrom, likelyTo = 0.1, 0.9
	chartedTo            = 0.99
)

// endings says how a coma or Extended Shock ends, and when.
func endings(p sohl.Prognosis) string {
	mean := fmt.Sprintf("%.1f days", p.MeanDays())
	if p.Ailment == sohl.OfExtendedShock {
		mean = fmt.Sprintf("%.1f hours", p.MeanDays()*24)
	}
	return lines(labelled("Wakes", percent(p.InTheEnd().Recovers)), labelled("Dies", percent(p.InTheEnd().Dies)),
		labelled("Mean length", mean), labelled("Likely range (8 in 10)", likelyLength(p)))
}

func likelyLength(p sohl.Prognosis) string {
	soonest, latest := p.Within(likelyFrom), p.Within(likelyTo)
	if soonest == latest {
		return soonest.String()
	}
	return soonest.String() + " to " + latest.String()
}

// withChart adds the chart of one course to its card.
func withChart(m command.Message, p sohl.Prognosis) (command.Message, error) {
	bands := chart.Course{Under: "Infected", Well: "Clear"}
	step, last := core.Day, sohl.ClearsWithin
	summary := fmt.Sprintf("It clears within %v with a chance of %s.", sohl.ClearsWithin, percent(p.EndsWell()))
	if p.Ailment != sohl.OfInfection {
		bands = chart.Course{Under: "In the coma", Well: "Awake"}
		step, last = p.Step, p.Within(chartedTo)+p.Step
		summary = fmt.Sprintf("In the end the patient wakes with a chance of %s, and dies with a chance of %s. Likely length: %s.",
			percent(p.InTheEnd().Recovers), percent(p.InTheEnd().Dies), likelyLength(p))
	}
	if p.Ailment == sohl.OfExtendedShock {
		bands.Under = "In shock"
	}
	bands.DaysPerStep = float64(step) / float64(core.Day)
	for at := core.Minutes(0); at <= last; at += step {
		by := p.By(at)
		bands.Awake = append(bands.Awake, by.Recovers)
		bands.Dead = append(bands.Dead, by.Dies)
	}
	png, err := chart.PNG(bands)
	m.Image = "prognosis.png"
	altText := fmt.Sprintf("A chart of the odds in %s as time passes. %s", ailments[p.Ailment].inSentence, summary)
	m.Files = []command.File{{Name: m.Image, Data: png, AltText: altText}}
	return m, err
}
