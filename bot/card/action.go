package card

import (
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/nwod"
)

// An Action is something that was done to one character.
type Action struct {
	// Heading names it in the title, such as "Rouse Patient". It is ours, not a user's.
	Heading string
	Patient *Figure
	// Healer is nil unless a character made the roll.
	Healer *Figure
	Was    rules.Condition
	Events []rules.Event
}

// Card gives the result and what it means, then the next step, then the working.
func (a Action) Card() command.Message {
	l, result := conditionLooks[a.Patient.Condition()], ""
	working := make([]string, len(a.Events))
	for i, event := range a.Events {
		// The story tells of a death and of stabilising.
		switch event.(type) {
		case rules.Died, rules.Stabilized:
			continue
		}
		working[i] = describe(event)
		if own, name := resultOf(event); result == "" && name != "" {
			l, result, working[i] = own, name, rolledBy(a.Healer)+working[i]
			if i > 0 { // only a wound comes before its roll
				a.Heading += " · Stay up"
			}
		}
	}
	m := l.card(Escape(a.Patient.Name) + " · " + join(": ", a.Heading, result))
	m.Body = paragraphs(join("\n", story(a.Patient, a.Was, a.Events), NextStep(a.Patient)), join("\n", working...))
	m.Fields = a.Patient.fields()
	return m
}

func rolledBy(healer *Figure) string {
	if healer == nil {
		return ""
	}
	return Bold(healer.Name) + ": "
}

// resultOf gives the look and name of an event's roll, if it has one.
func resultOf(event rules.Event) (look, string) {
	var test *rules.Test
	switch e := event.(type) {
	case rules.Thrown:
		return resultLooks[e.Throw.Result], e.Throw.Result.String()
	case rules.ShockTested:
		test = e.Test
	case rules.Retested:
		test = &e.Test
	case rules.CourseRolled:
		test = &e.Test
	}
	if test == nil {
		return look{}, ""
	}
	return gradeLooks[test.Grade], test.Grade.String()
}

// Stranger is Rouse Patient for a patient who is not on record.
func Stranger(e rules.Thrown, healer *Figure, awake rules.Minutes) command.Message {
	m := resultLooks[e.Throw.Result].card("Rouse Patient: " + e.Throw.Result.String())
	meaning := [...]string{
		nwod.DramaticFailure:    "The patient does not wake, and takes 1 bashing.",
		nwod.Failure:            "The patient does not wake. Another try is at −1.",
		nwod.Success:            "The patient comes round for " + awake.String() + ", if their injuries permit.",
		nwod.ExceptionalSuccess: "The patient wakes, and stays up until new damage lands.",
	}[e.Throw.Result]
	m.Body = paragraphs(meaning, rolledBy(healer)+thrown(e))
	return m
}

// Pool is a plain roll of a dice pool.
func Pool(e rules.Thrown) command.Message {
	m := resultLooks[e.Throw.Result].card(e.Throw.Result.String())
	m.Body = thrown(e)
	return m
}

// Test is a plain d100 test.
func Test(t rules.Test) command.Message {
	m := gradeLooks[t.Grade].card(t.Grade.String())
	m.Body = tested(t)
	return m
}
