package card

import (
	"cmp"
	"strconv"
	"strings"

	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/sohl"
	"bedside/store"
)

// A Figure is a character as one audience may know them. Cards show nothing else of a
// character, and only a scene's Sight makes one.
type Figure struct {
	// Name is not yet escaped.
	Name string
	rules.Character
}

// Status is one character's card. The owner is 0 for a character of the GM's.
func Status(f *Figure, owner store.UserID) command.Message {
	m := conditionLooks[f.Condition()].card(Escape(f.Name))
	m.Body, m.Fields = NextStep(f), f.fields()
	if f.Secrets.Injuries != rules.NormalInjuries {
		m.Fields = addField(m.Fields, "Injuries (GM only)", f.Secrets.Injuries.String(), true)
	}
	if f.Secrets.WakeIn > 0 {
		m.Fields = addField(m.Fields, "Wakes (GM only)", "in "+f.Secrets.WakeIn.String(), true)
	}
	if next, _ := f.NextDue(); next != rules.ToComaRoll { // which has a field of its own
		m.Fields = addField(m.Fields, "Due next", f.dueNext(), false)
	}
	if f.Lead > 0 {
		m.Fields = addField(m.Fields, "Ahead of the clock", f.Lead.String(), true)
	}
	m.Fields = addField(m.Fields, "Sheet", f.sheet(), false)
	if owner != 0 {
		m.Fields = addField(m.Fields, "Player", Mention(owner), true)
	}
	return m
}

// Sheet is the status card after a change to the sheet, with the working of whatever followed.
func Sheet(f *Figure, owner store.UserID, heading string, events []rules.Event) command.Message {
	m := Status(f, owner)
	m.Title += " · " + heading
	for _, event := range events {
		m.Body = join("\n", m.Body, describe(event))
	}
	return m
}

func addField(fields []command.Field, name, value string, inline bool) []command.Field {
	if value == "" {
		return fields
	}
	return append(fields, command.Field{Name: name, Value: value, Inline: inline})
}

// fields say where the character stands, each only where it applies.
func (f *Figure) fields() []command.Field {
	fields := addField(make([]command.Field, 0, 4), "Condition", f.condition(), false)
	add := func(applies bool, name string, value func() string) {
		if applies {
			fields = addField(fields, name, value(), name != "Health")
		}
	}
	number := func(n int) func() string { return func() string { return signed(n) } }
	rate := func(c rules.Course) func() string {
		return func() string { return strconv.Itoa(int(c.HR)) + " " + gauge(c.HR) }
	}
	coma := f.Coma.Running()
	add(f.Track.Boxes > 0, "Health", func() string { return boxes(f.Track) + " " + wounds(f.Track) })
	add(f.Attempts > 0, "Rouse attempts", number(f.Attempts))
	add(coma, "Coma HR", rate(f.Coma.Course))
	add(coma, "Days in coma", number(f.Coma.Days()))
	add(coma, "Next Course Roll", f.nextCourseRoll)
	add(f.Coma.Care != 0, "Care", number(f.Coma.Care))
	add(f.ExtendedShock.Running(), "Extended Shock HR", rate(f.ExtendedShock))
	add(f.Weariness > 0, "Weariness", number(f.Weariness))
	return fields
}

// nextCourseRoll counts in days, as a coma does: the days that must pass to bring the roll.
func (f *Figure) nextCourseRoll() string {
	wait := f.Coma.NextRoll
	text := "in " + wait.String()
	if wait > rules.Day && wait%rules.Day != 0 {
		text = "in " + (wait - wait%rules.Day + rules.Day).String() + ", less " + (rules.Day - wait%rules.Day).String()
	}
	if f.Coma.HR.Recovered() {
		text += " (none is needed: they wake then)"
	}
	return text
}

// condition is the character's condition, and then whatever else holds beneath it.
func (f *Figure) condition() string {
	now := f.Condition()
	text := "**" + now.String() + "**"
	also := func(holds bool, detail string) {
		if holds && now != rules.Dead {
			text += ", " + detail
		}
	}
	down := now <= rules.Unconscious
	also(now == rules.BrieflyAwake, "for "+f.BriefFor.String())
	also(f.Bleeding() && now != rules.BleedingOut, "bleeding out")
	also(f.ExtendedShock.Running() && now != rules.InExtendedShock, "in Extended Shock")
	also(down && f.KnockedOut && !f.KeptUp, "knocked out")
	also(down && f.Stable, "stable")
	also(down && f.RuledOutFor > 0, "by the GM's ruling")
	also(f.Shock == sohl.Unconscious && f.InOrdinaryShock(), "in shock")
	also(f.Shock != sohl.NoShock && f.Shock < sohl.Unconscious && now < rules.Incapacitated, f.Shock.String())
	also(now == rules.InExtendedShock && f.Shock == sohl.Unconscious, "unconscious")
	also(!down && f.KeptUp, "until new damage lands")
	also(f.StayingUp(), "rolling Stamina each turn to stay up")
	return text
}

func (f *Figure) sheet() string {
	var parts []string
	for _, trait := range rules.Traits {
		if value, known := f.Sheet.Get(trait); known && trait != rules.Health {
			parts = append(parts, trait.String()+" "+strconv.Itoa(value))
		}
	}
	if f.Sheet.Undying {
		parts = append(parts, "not mortal")
	}
	return strings.Join(parts, " · ")
}

// Line is a character in a list: who, how they are, and what falls due next.
func (f *Figure) Line() string {
	state := f.Condition().String()
	if hr := cmp.Or(f.Coma.HR, f.ExtendedShock.HR); hr > 0 {
		state += ", HR " + strconv.Itoa(int(hr)) + " " + gauge(hr)
	}
	return conditionLooks[f.Condition()].symbol + " " + Bold(f.Name) + ": " + join(" · ", state, f.dueNext())
}

// RosterLine is a character in the list of everyone.
func RosterLine(name string, condition rules.Condition, owner store.UserID) string {
	line := conditionLooks[condition].symbol + " " + Bold(name) + ": " + condition.String()
	if owner != 0 {
		line += " · " + Mention(owner)
	}
	return line
}
