package card

import (
	"fmt"

	"bedside/bot/chart"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/nwod"
)

// The likely range holds 8 courses in 10, and the chart runs until 99 in 100 are over.
const (
	likelyFrom, likelyTo = 0.1, 0.9
	chartedTo            = 0.99
)

func percent(chance float64) string { return fmt.Sprintf("%.1f%%", 100*chance) }

// WhatIf gives the odds of a coma that nobody is in.
func WhatIf(p rules.Prognosis, healingBase, hr int) (command.Message, error) {
	return course(p, "What if", fmt.Sprintf("A new coma at HR %d, with Healing Base %d and no fatigue.", hr, healingBase))
}

// Course gives a patient's odds from where they are now. Given two, the first must be
// the coma's, and the second Extended Shock's.
func Course(f *Figure, p []rules.Prognosis) (command.Message, error) {
	now := f.Course(p[0].Ailment)
	lines := []string{fmt.Sprintf("%s at HR %d %s, from now on.", ailmentNames[p[0].Ailment], now.HR, gauge(now.HR))}
	if days := f.Coma.Days(); days > 0 {
		lines[0] += " It has lasted " + Count(days, "day") + " so far."
	}
	if !now.HR.Recovered() {
		lines = append(lines, "Next roll: "+sum(f.CourseSum(p[0].Ailment, now.HR, 0), "")+", in "+now.NextRoll.String()+".")
	}
	if len(p) > 1 {
		lines = append(lines, "⚠️ These figures cover the coma alone. Extended Shock runs beside it, and by itself kills "+
			percent(p[1].InTheEnd().Dies)+" of the time.")
	}
	if f.Bleeding() {
		lines = append(lines, "⚠️ They hold only if the bleeding is stopped.")
	}
	return course(p[0], Escape(f.Name), join("\n", lines...))
}

func course(p rules.Prognosis, who, body string) (command.Message, error) {
	m := Notice("📈 "+who+" · Prognosis", body)
	end, unit, scale := p.InTheEnd(), "days", 1.0
	bands := chart.Course{DaysPerStep: float64(p.Step) / float64(rules.Day), Under: "In the coma"}
	if p.Ailment == rules.OfExtendedShock {
		unit, scale, bands.Under = "hours", 24, "In shock"
	}
	likely := p.Within(likelyFrom).String()
	if latest := p.Within(likelyTo).String(); latest != likely {
		likely += " to " + latest
	}
	m.Fields = []command.Field{
		{Name: "Wakes", Value: percent(end.Recovers), Inline: true},
		{Name: "Dies", Value: percent(end.Dies), Inline: true},
		{Name: "Mean length", Value: fmt.Sprintf("%.1f %s", p.MeanDays()*scale, unit), Inline: true},
		{Name: "Likely range (8 in 10)", Value: likely, Inline: true},
	}
	for at, last := rules.Minutes(0), p.Within(chartedTo)+p.Step; at <= last; at += p.Step {
		by := p.By(at)
		bands.Awake, bands.Dead = append(bands.Awake, by.Recovers), append(bands.Dead, by.Dies)
	}
	png, err := chart.PNG(bands)
	m.Image, m.Files = "prognosis.png", []command.File{{Name: "prognosis.png", Data: png}}
	return m, err
}

// RouseOdds gives the chance of each result of a Rouse. The patient and the healer may be nil.
func RouseOdds(roll rules.Roll, patient, healer *Figure, settings rules.Settings) command.Message {
	odds, title := roll.Pool.Odds(), "📈 Odds of a Rouse"
	lines := []string{rolledBy(healer) + poolSum(roll.Sum, roll.Pool)}
	if patient != nil {
		title = "📈 " + Escape(patient.Name) + " · Odds of a Rouse"
		harm := map[rules.Condition]string{rules.Dead: "kill them", rules.BleedingOut: "start them bleeding out"}[patient.AfterBotchedRouse()]
		if harm != "" && roll.Pool.Chance() {
			lines = append(lines, "⚠️ **A Dramatic Failure would "+harm+".** More dice would rule it out.")
		} else if harm != "" {
			lines = append(lines, "⚠️ This roll is safe, but once the pool falls to 0, a Dramatic Failure would "+harm+".")
		}
	}
	if settings.PatientRoll == rules.Confirms {
		lines = append(lines, "An ordinary Success must then be confirmed by the patient's own roll.")
	}
	m := Notice(title, lines...)
	for result := nwod.ExceptionalSuccess; ; result-- {
		m.Fields = append(m.Fields, command.Field{Name: resultLooks[result].symbol + " " + result.String(), Value: percent(odds[result]), Inline: true})
		if result == nwod.DramaticFailure {
			return m
		}
	}
}
