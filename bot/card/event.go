package card

import (
	"cmp"
	"fmt"
	"strings"

	"bedside/rules"
	"bedside/rules/sohl"
	"bedside/store"
)

var (
	ailmentNames = [...]string{rules.OfComa: "Coma", rules.OfExtendedShock: "Extended Shock", rules.OfInfection: "Infection"}
	courseRolls  = [...]string{rules.OfComa: "Course Roll", rules.OfExtendedShock: "Extended Shock roll", rules.OfInfection: "Infection roll"}
	trackWords   = [...]string{rules.Wounded: "wounded", rules.Bled: "bleeds", rules.Healed: "healed", rules.Mended: "heals", rules.Resized: "track resized", rules.Corrected: "track corrected", rules.Downgraded: "downgraded"}
	deaths       = [...]string{
		rules.OfWounds: "dies of their wounds", rules.OfBleeding: "bleeds to death", rules.OfShock: "dies of shock",
		rules.OfFailedComa: "dies without waking", rules.OfFailedExtendedShock: "never rallies, and dies",
		rules.OfBloodLoss: "dies of blood loss", rules.OfFailedInfection: "dies of the infection",
	}
	purposes = map[rules.Purpose]string{
		rules.ToRouse: "Rouse", rules.ToStabilize: "Stabilize", rules.ToStayUp: "Stay up", rules.ToWakeThemselves: "Own roll",
		rules.ToGiveFirstAid: "First aid", rules.ToGiveIntensiveCare: "Intensive care",
	}
)

// brief is an event in a few plain words, with its dice, as history shows it. Every event that
// belongs to the rules or to a character has one. Only a Note's holds users' text.
func brief(event rules.Event) string {
	switch e := event.(type) {
	case rules.Thrown:
		if e.Purpose == rules.ToHelp {
			return "help (" + unbold(faces(e.Throw)) + ") " + helped(e.Throw)
		}
		return join(": ", whoseRoll(e, "the patient's own roll"), e.Throw.Result.String()+" ("+poolSize(e.Throw.Pool)+": "+unbold(faces(e.Throw))+")")
	case rules.Unconfirmed:
		return "the patient's confirming roll is skipped: the sheet has no " + TraitNames(e.Missing)
	case rules.Damaged:
		return fmt.Sprintf("takes %d %v", e.Amount, e.Kind)
	case rules.TrackStarted:
		return "started a health track of " + Count(e.Boxes, "box")
	case rules.TrackChanged:
		return trackWords[e.How] + ", now " + wounds(e.To)
	case rules.StabilizingGathered:
		return fmt.Sprintf("stabilising so far: %d of the %d needed", e.Have, e.Need)
	case rules.BoxSpared:
		return "time is bought: no box is lost this minute"
	case rules.Foreseen:
		return "foreseen: " + foreseenEnd(e) + " (" + strings.Join(each(e.Rolls, func(roll rules.CourseRolled) string { return against(roll.Test) }), ", ") + ")"
	case store.CarerLost:
		return careCalled(e) + " ends, for want of its carer"
	case rules.Stabilized:
		return "stabilised"
	case rules.Became:
		return "now " + strings.ToLower(e.Condition.String())
	case rules.LeadCancelled:
		return fmt.Sprintf("was %v ahead of the clock, and is now back in the present", e.Lead)
	case rules.Test:
		return graded(e)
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
		return courseRolls[e.Ailment] + " " + graded(e.Test) + ", " + courseShift(e)
	case rules.CourseEnded:
		if e.Ailment == rules.OfComa {
			return fmt.Sprintf("the coma ends after %s, adding %d weariness", Count(e.Days, "day"), e.Days)
		}
		return ailmentNames[e.Ailment] + " ends"
	case rules.Rested:
		return fmt.Sprintf("rests: weariness %d → %d", e.From, e.To)
	case rules.Died:
		return deaths[e.Cause]
	case store.Added:
		return "added"
	case store.Edited:
		return "edited"
	case store.Removed:
		return "removed"
	case store.TimePassed:
		return e.Span.String() + " passed"
	case store.Stopped:
		return "stopped early"
	case store.CaughtUp:
		return "time that an undo left unlived passed"
	case store.SpanRolled:
		return spanRolled(e)
	case store.Note:
		return e.Text
	}
	return cmp.Or(ruling(event), woundBrief(event))
}

// ruling is brief for the GM's rulings, and "" for any other event.
func ruling(event rules.Event) string {
	switch e := event.(type) {
	case rules.InjuriesRuled:
		return "waking is " + e.Injuries.String()
	case rules.WakeRuled:
		if e.In > 0 {
			return "wakes in " + e.In.String()
		}
		return "woken"
	case rules.PutUnder:
		if e.For > 0 {
			return "put under for " + e.For.String()
		}
		return "put under"
	case rules.AttemptsRuled:
		return fmt.Sprintf("attempts set to %d", e.Count)
	case rules.Revived:
		return "revived"
	case rules.ShockRuled:
		return "shock set to " + e.State.String()
	case rules.ComaCorrected:
		return fmt.Sprintf("coma set to HR %d on day %d, with care %s and its next roll in %v", e.Coma.HR, e.Coma.Days(), signed(e.Coma.Care), e.Coma.NextRoll)
	}
	return woundRuling(event)
}

// working is an event with all of its sums. It holds no user's text.
func working(event rules.Event, mark marker) string {
	if test, is := asWoundTest(event); is {
		return test.name + ": " + tested(test.Test, mark) + ", " + test.result
	}
	switch e := event.(type) {
	case rules.Thrown:
		return join(": ", whoseRoll(e, "The patient's own roll"), thrown(e, mark))
	case rules.TrackChanged:
		return upperFirst(trackWords[e.How]) + ": " + boxes(e.From) + " → " + boxes(e.To)
	case rules.Test:
		return tested(e, mark)
	case rules.ShockTested:
		return shockTested(e, mark)
	case rules.Retested:
		return "Shock Re-Test: " + tested(e.Test, mark) + ", " + shockShift(e.From, e.To)
	case rules.CourseRolled:
		return courseRolls[e.Ailment] + ": " + tested(e.Test, mark) + ", " + courseShift(e)
	case rules.CourseBegan:
		if e.Ailment == rules.OfComa {
			return comaBegan(e)
		}
	case store.SpanRolled:
		return "🎲 " + spanRolled(e)
	}
	return upperFirst(brief(event))
}

// resultOf gives the look and name of an event's roll, if it has one.
func resultOf(event rules.Event) (look, string) {
	var test *rules.Test
	switch e := event.(type) {
	case rules.Thrown:
		if e.Purpose == rules.ToHelp {
			break
		}
		return resultLooks[e.Throw.Result], e.Throw.Result.String()
	case rules.ShockTested:
		test = e.Test
	case rules.Retested:
		test = &e.Test
	case rules.CourseRolled:
		test = &e.Test
	case interface{ AsTest() rules.Test }:
		test = new(e.AsTest())
	}
	if test == nil {
		return look{}, ""
	}
	return gradeLooks[test.Grade], test.Grade.String()
}

// whoseRoll names a throw that its card's heading does not, given the words for the patient's own.
func whoseRoll(e rules.Thrown, words string) string {
	if e.Purpose == rules.ToWakeThemselves {
		return words
	}
	if e.Purpose == rules.ToGiveIntensiveCare {
		return purposes[e.Purpose]
	}
	return ""
}

func graded(t rules.Test) string { return t.Grade.String() + " (" + against(t) + ")" }

func shockTested(e rules.ShockTested, mark marker) string {
	text := fmt.Sprintf("Shock Value %d + Injury Level %d", e.Wound.ShockValue, e.Wound.InjuryLevel)
	if e.Glancing {
		text += " + 1 glancing"
	}
	text += fmt.Sprintf(" = index %d", e.Index)
	if e.Test == nil {
		return text + ", which needs no roll: " + shockShift(e.From, e.To)
	}
	text = fmt.Sprintf("%s\n%s, index %d → %d", text, tested(*e.Test, mark), e.Index, e.Final)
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
	text := fmt.Sprintf("Coma: 12 − Shock Value %d − Injury Level %d gives HR %d\n🎲 d10 → ", e.Wound.ShockValue, e.Wound.InjuryLevel, e.Course.HR)
	if e.Course.HR.Recovered() {
		return text + "slept off in " + e.Course.NextRoll.String()
	}
	return text + "first Course Roll in " + e.Course.NextRoll.String()
}

func courseShift(e rules.CourseRolled) string {
	if e.From == e.To.HR {
		return fmt.Sprintf("still HR %d", e.From)
	}
	text := fmt.Sprintf("HR %d → %s", e.From, signed(int(e.To.HR)))
	if e.Ailment == rules.OfComa && e.To.NextRoll > 0 {
		text += ", next in " + e.To.NextRoll.String()
	}
	return text
}

// TraitNames lists traits, such as "Resolve or Stamina".
func TraitNames(traits []rules.Trait) string { return strings.Join(rules.Words(traits), " or ") }

// upperFirst is for our own words, which begin with a plain letter.
func upperFirst(text string) string {
	first := min(1, len(text))
	return strings.ToUpper(text[:first]) + text[first:]
}
