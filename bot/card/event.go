package card

import (
	"fmt"
	"strings"

	"bedside/rules"
	"bedside/rules/sohl"
)

var (
	purposes     = [...]string{rules.ToWakeThemselves: "The patient's own roll: "}
	ailmentNames = [...]string{rules.OfComa: "Coma", rules.OfExtendedShock: "Extended Shock"}
	changeWords  = [...]string{rules.Wounded: "Wounded", rules.Bled: "Bleeds", rules.Healed: "Healed", rules.Mended: "Heals", rules.Resized: "Track resized"}
	deaths       = [...]string{
		rules.OfWounds: "dies of their wounds", rules.OfBleeding: "bleeds to death", rules.OfShock: "dies of shock",
		rules.OfFailedComa: "dies without waking", rules.OfFailedExtendedShock: "never rallies, and dies",
	}
)

// describe is an event with all of its working. It holds no user's text.
func describe(event rules.Event) string {
	switch e := event.(type) {
	case rules.Thrown:
		return purposes[e.Purpose] + thrown(e)
	case rules.TrackChanged:
		return changeWords[e.How] + ": " + boxes(e.From) + " → " + boxes(e.To)
	case rules.ShockTested:
		return shockTested(e)
	case rules.Retested:
		return "Shock Re-Test: " + tested(e.Test) + ", " + shockShift(e.From, e.To)
	case rules.CourseRolled:
		return courseRoll(e) + ": " + tested(e.Test) + ", " + courseShift(e)
	case rules.CourseBegan:
		if e.Ailment == rules.OfComa {
			return comaBegan(e)
		}
	}
	return upperFirst(brief(event))
}

// brief is an event in a few plain words, with its dice: the form that history keeps.
func brief(event rules.Event) string {
	switch e := event.(type) {
	case rules.Thrown:
		return lowerFirst(purposes[e.Purpose]) + e.Throw.Result.String() + " (" + poolSize(e.Throw.Pool) + ": " + unbold(faces(e.Throw)) + ")"
	case rules.Unconfirmed:
		return "the patient's confirming roll is skipped: the sheet has no " + TraitNames(e.Missing)
	case rules.TrackStarted:
		return "started a health track of " + Count(e.Boxes, "box")
	case rules.TrackChanged:
		return lowerFirst(changeWords[e.How]) + ", now " + wounds(e.To)
	case rules.AidGathered:
		return fmt.Sprintf("first aid so far: %d of the %d needed", e.Have, e.Need)
	case rules.Stabilized:
		return "stabilised"
	case rules.Became:
		return "now " + strings.ToLower(e.Condition.String())
	case rules.ShockTested:
		if e.Test == nil {
			return fmt.Sprintf("Shock Index %d, no roll, %s", e.Index, shockShift(e.From, e.To))
		}
		return fmt.Sprintf("%s, Shock Index %d, %s", graded(*e.Test), e.Final, shockShift(e.From, e.To))
	case rules.Retested:
		return "Re-Test " + graded(e.Test) + ", " + shockShift(e.From, e.To)
	case rules.CourseBegan:
		return fmt.Sprintf("%s begins at HR %d, due in %v", ailmentNames[e.Ailment], e.Course.HR, e.Course.NextRoll)
	case rules.CourseRolled:
		return courseRoll(e) + " " + graded(e.Test) + ", " + courseShift(e)
	case rules.CourseEnded:
		if e.Ailment == rules.OfComa {
			return fmt.Sprintf("the coma ends after %s, leaving %d weariness", Count(e.Days, "day"), e.Days)
		}
		return "Extended Shock ends"
	case rules.Rested:
		return fmt.Sprintf("rests: weariness %d → %d", e.From, e.To)
	case rules.Died:
		return deaths[e.Cause]
	}
	panic(fmt.Sprintf("no words for %T", event))
}

// Note is what history keeps of some events: plain text, with no names in it.
func Note(lead string, events ...rules.Event) string {
	notes := append(make([]string, 0, 1+len(events)), lead)
	for _, e := range events {
		notes = append(notes, brief(e))
	}
	return join("; ", notes...)
}

// TestNote is what history keeps of a plain d100 test.
func TestNote(t rules.Test) string { return graded(t) }

func graded(t rules.Test) string { return t.Grade.String() + " (" + against(t) + ")" }

func shockTested(e rules.ShockTested) string {
	text := fmt.Sprintf("Shock Value %d + Injury Level %d", e.Wound.ShockValue, e.Wound.InjuryLevel)
	if e.Glancing {
		text += " + 1 glancing"
	}
	text += fmt.Sprintf(" = index %d", e.Index)
	if e.Test == nil {
		return text + ", which needs no roll: " + shockShift(e.From, e.To)
	}
	text = fmt.Sprintf("%s\n%s, index %d → %d", text, tested(*e.Test), e.Index, e.Final)
	if result := e.Final.Shock(); result == e.From && result != e.To {
		text += ", " + result.String() + " again"
	}
	return text + ", " + shockShift(e.From, e.To)
}

func shockShift(from, to sohl.Shock) string {
	switch to {
	case sohl.NoShock:
		return "no shock"
	case from:
		return "still " + to.String()
	}
	return "now " + to.String()
}

func comaBegan(e rules.CourseBegan) string {
	text := fmt.Sprintf("Coma (Injury Level X, Aspect X): 12 − Shock Value %d − Injury Level %d gives HR %d\n🎲 d10 → ",
		e.Wound.ShockValue, e.Wound.InjuryLevel, e.Course.HR)
	if e.Course.HR.Recovered() {
		return text + "slept off in " + e.Course.NextRoll.String()
	}
	return text + "first Course Roll in " + e.Course.NextRoll.String()
}

func courseRoll(e rules.CourseRolled) string {
	if e.Ailment == rules.OfComa {
		return "Course Roll"
	}
	return "Extended Shock roll"
}

func courseShift(e rules.CourseRolled) string {
	text := fmt.Sprintf("HR %d → %s", e.From, signed(int(e.To.HR)))
	if e.Ailment == rules.OfComa && e.To.NextRoll > 0 {
		text += ", next in " + e.To.NextRoll.String()
	}
	return text
}

// TraitNames lists traits, such as "Resolve or Stamina".
func TraitNames(traits []rules.Trait) string { return strings.Join(rules.Words(traits), " or ") }

// upperFirst and lowerFirst are for our own words, which begin with a plain letter.
func upperFirst(text string) string {
	return strings.ToUpper(text[:min(1, len(text))]) + text[min(1, len(text)):]
}

func lowerFirst(text string) string {
	return strings.ToLower(text[:min(1, len(text))]) + text[min(1, len(text)):]
}
