package card

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedside/bot/audience"
	"bedside/rules/sohl"
)

// WoundNames gives what each wound is called in the `wound` option: its place, and its number
// unless it is the first and only one there.
func WoundNames(wounds []sohl.Wound) []string {
	names := each(wounds, sohl.Wound.Place)
	for i, number := range sohl.WoundNumbers(wounds) {
		if number > 1 || slices.Contains(names[i+1:], names[i]) {
			names[i] += " " + strconv.Itoa(number)
		}
	}
	return names
}

// WoundLines gives a line for each, such as "left thigh, G4 edged, bleeding".
func WoundLines(wounds []sohl.Wound) []string {
	rows := WoundNames(wounds)
	for i, w := range wounds {
		rows[i] += ", " + w.Nature() + ", " + woundState(w)
	}
	return rows
}

func woundState(w sohl.Wound) string {
	switch {
	case w.Bleeding.Stopping:
		return "bleeding until the next test"
	case w.Bleeds():
		return "bleeding"
	case !w.Treated:
		return "untreated"
	case !w.Clean:
		return fmt.Sprintf("HR %d, badly treated", w.HR)
	}
	return fmt.Sprintf("HR %d", w.HR)
}

// woundsInBrief is for a list: the wounds, or a count of many, and what they have led to.
func woundsInBrief(c *audience.Character) string {
	const mostInFull = 2
	if c.Dead {
		return ""
	}
	text := strings.Join(WoundLines(c.Wounds), "; ")
	if len(c.Wounds) > mostInFull {
		bleeding := len(only(c.Wounds, sohl.Wound.Bleeds))
		untreated := len(only(c.Wounds, sohl.Wound.CanBeTreated))
		text = join(", ", Count(len(c.Wounds), "wound"), when(bleeding > 0, fmt.Sprintf("%d bleeding", bleeding)), when(untreated > 0, fmt.Sprintf("%d untreated", untreated)))
	}
	return join(" · ", text, when(c.BloodLost > 0, "blood lost "+signed(c.BloodLost)), when(c.Infection.Running(), "infected, HR "+healingRate(c.Infection.HR)))
}

// woundLines give a character's wounds, and what those have led to.
func woundLines(c *audience.Character) string {
	blood := counted("Blood lost", c.BloodLost)
	if c.WoundBleeds() {
		blood = join(". ", blood, fmt.Sprintf("Losing %s%s of blood would kill", when(c.BloodLost > 0, "another "), Count(c.BloodToDie(), "point")))
	}
	text := lines(labelled("Wounds", strings.Join(WoundLines(c.Wounds), "\n"+further)), blood)
	if c.Infection.Running() {
		text = lines(text, labelled("Infection HR", healingRate(c.Infection.HR)+when(c.Infection.HR <= 1, lingers)))
	}
	if c.Dead {
		return text
	}
	return lines(text, counted("Weakness", c.Weakness()), labelled("Impairment", strings.Join(each(c.Impairments(), impairment), " · ")))
}

// lingers follows an infection's lowest Healing Rate.
const lingers = " It can't kill, but can last for years, unless a GM rules it cured."

func impairment(i sohl.Impairment) string {
	if i.Penalty == sohl.Unusable {
		return i.Place() + " unusable"
	}
	return i.Place() + " " + signed(-i.Penalty)
}
