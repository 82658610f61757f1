package card

import (
	"fmt"
	"slices"
	"strings"

	"bedside/bot/audience"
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
	return course(p, "A new coma", fmt.Sprintf("At HR %d, with Healing Base %d and no fatigue.", hr, healingBase))
}

// Course gives the odds of a patient who is ailing, from where they are now. It needs the whole sheet,
// and shows none of it that is withheld.
func Course(c *audience.Character, whole *rules.Character) (command.Message, error) {
	var p []rules.Prognosis
	for _, ailment := range rules.Ailments {
		if odds, err := whole.Prognosis(ailment); err == nil {
			p = append(p, odds)
		}
	}
	now := c.Course(p[0].Ailment)
	lines := []string{fmt.Sprintf("%s at HR %d %s, from now on.", ailmentNames[p[0].Ailment], now.HR, gauge(now.HR))}
	if days := c.Coma.Days(); days > 0 {
		lines[0] += " It has lasted " + Count(days, "day") + " so far."
	}
	if !now.HR.Recovered() && !c.SheetWithheld {
		lines = append(lines, "Next roll: "+sum(c.CourseSum(p[0].Ailment, now.HR, 0), "")+", "+after(now.NextRoll)+".")
	}
	if !now.HR.Recovered() {
		lines = append(lines, nursesWorth(whole, p[0].Ailment))
	}
	for _, other := range p[1:] {
		lines = append(lines, "⚠️ These figures cover "+ailmentInASentence[p[0].Ailment]+" alone. "+ailmentNames[other.Ailment]+
			" runs beside it, and by itself kills "+percent(other.InTheEnd().Dies)+" of the time.")
	}
	if c.BloodLost > 0 {
		lines = append(lines, "These figures take it that no blood is regained.")
	}
	if slices.ContainsFunc(c.Wounds, func(w rules.Wound) bool { return !w.Clean }) {
		lines = append(lines, "These figures leave out any infection that is yet to begin.")
	}
	if c.LosingBlood() {
		lines = append(lines, "⚠️ They hold only if the bleeding is stopped.")
	}
	return course(p[0], Bold(c.Name), join("\n", lines...))
}

var ailmentInASentence = [...]string{rules.OfComa: "the coma", rules.OfExtendedShock: "Extended Shock", rules.OfInfection: "the infection"}

// nursesWorth gives the odds without the nurse that there is, or with some that there might be.
func nursesWorth(c *rules.Character, a rules.Ailment) string {
	if c.Nursing.Now {
		return fmt.Sprintf("With the nurse's %+d: %s to live. Without: %s.", c.Nursing.Bonus, percent(c.ChanceWithNursing(a, c.Nursing.Bonus)), percent(c.ChanceWithNursing(a, 0)))
	}
	return "With a nurse: " + strings.Join(each([]int{1, 3, 5}, func(bonus int) string {
		return fmt.Sprintf("%s at %+d", percent(c.ChanceWithNursing(a, bonus)), bonus)
	}), ", ") + "."
}

func course(p rules.Prognosis, who, body string) (command.Message, error) {
	end := p.InTheEnd()
	m := Notice("📈 "+who+": "+percent(end.Recovers)+" to live.", body)
	unit := "days"
	scale := 1.0
	bands := chart.Course{DaysPerStep: float64(p.Step) / float64(rules.Day), Under: "In the coma", Well: "Awake"}
	recovers := "Wakes"
	switch p.Ailment {
	case rules.OfExtendedShock:
		unit = "hours"
		scale = 24
		bands.Under = "In shock"
	case rules.OfInfection:
		recovers = "Recovers"
		bands.Under = "Infected"
		bands.Well = "Clear"
	}
	likely := p.Within(likelyFrom).String()
	if latest := p.Within(likelyTo).String(); latest != likely {
		likely += " to " + latest
	}
	m.Fields = []command.Field{
		{Name: recovers, Value: percent(end.Recovers), Inline: true},
		{Name: "Dies", Value: percent(end.Dies), Inline: true},
		{Name: "Mean length", Value: fmt.Sprintf("%.1f %s", p.MeanDays()*scale, unit), Inline: true},
		{Name: "Likely range (8 in 10)", Value: likely, Inline: true},
	}
	for at, last := rules.Minutes(0), p.Within(chartedTo)+p.Step; at <= last; at += p.Step {
		by := p.By(at)
		bands.Awake = append(bands.Awake, by.Recovers)
		bands.Dead = append(bands.Dead, by.Dies)
	}
	png, err := chart.PNG(bands)
	m.Image = "prognosis.png"
	altText := fmt.Sprintf("A chart of the odds in %s as time passes. In the end the patient %s with a chance of %s, and dies with a chance of %s. Likely length: %s.",
		ailmentInASentence[p.Ailment], strings.ToLower(recovers), percent(end.Recovers), percent(end.Dies), likely)
	m.Files = []command.File{{Name: m.Image, Data: png, AltText: altText}}
	return m, err
}

// RouseOdds gives the chance of each result of a Rouse. The patient and the healer may be nil.
func RouseOdds(roll rules.Roll, patient, healer *audience.Character, settings rules.Settings) command.Message {
	odds := roll.Pool.Odds()
	rouse := "A Rouse"
	lines := []string{poolSum(roll.Sum, roll.Pool)}
	if healer != nil {
		lines[0] = Bold(healer.Name) + ": " + lines[0]
	}
	if patient != nil {
		rouse = "A Rouse of " + Bold(patient.Name)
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
	m := Notice("📈 "+rouse+" succeeds "+percent(odds[nwod.Success]+odds[nwod.ExceptionalSuccess])+" of the time.", lines...)
	for result := nwod.ExceptionalSuccess; ; result-- {
		m.Fields = append(m.Fields, command.Field{Name: resultLooks[result].symbol + " " + result.String(), Value: percent(odds[result]), Inline: true})
		if result == nwod.DramaticFailure {
			return m
		}
	}
}
