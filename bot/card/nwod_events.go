package card

import (
	"cmp"
	"fmt"
	"strings"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

// nwodWording words the events of the New World of Darkness. It gives no line for any other.
func nwodWording(event core.Event, s style) wording {
	switch e := event.(type) {
	case nwod.Thrown:
		return thrown(e, s)
	case nwod.Unconfirmed:
		return wording{line: fmt.Sprintf("The patient's confirming roll is skipped: the sheet has no %s", TraitNames(e.Missing))}
	case nwod.Damaged:
		return wording{line: fmt.Sprintf("Takes %d %v", e.Amount, e.Kind), inHeadline: true}
	case nwod.TrackStarted:
		return wording{line: fmt.Sprintf("Started a health track of %s", Count(e.Boxes, "box")), inHeadline: true}
	case nwod.TrackChanged:
		return trackChanged(e, s)
	case nwod.StabilizingGathered:
		return wording{line: fmt.Sprintf("Stabilising so far: %d of the %d needed", e.Have, e.Need)}
	case nwod.BoxSpared:
		return wording{line: "Time is bought: no box is lost this minute"}
	case nwod.Stabilized:
		return wording{line: "Stabilised", inHeadline: true}
	case nwod.Gathered:
		return wording{line: fmt.Sprintf("So far: %d of the %d needed", e.Have, e.Need)}
	case nwod.IntensiveCareBegan:
		return wording{line: when(s != onActionCard, "Intensive care begins: ") + poolSum(e.Sum, e.Pool) + ", rolled each hour"}
	case nwod.AttemptsRuled:
		return ruling("Attempts set to %d", e.Count)
	}
	return wording{}
}

// purposes label the throws that a card's headline does not explain.
var purposes = map[nwod.Purpose]string{nwod.ToWakeThemselves: "The patient's own roll", nwod.ToGiveIntensiveCare: "Intensive care"}

// thrown words a throw of a pool. It never says "0 successes", so that a failure's card cannot be read as a success.
func thrown(e nwod.Thrown, s style) wording {
	t := e.Throw
	if e.Purpose == nwod.ToHelp && s.showsSums() {
		return wording{line: s.roll(poolSum(e.Sum, t.Pool), faces(t, s), helpGiven(t))}
	}
	if e.Purpose == nwod.ToHelp {
		return wording{line: fmt.Sprintf("Help (%s) %s", faces(t, s), helpGiven(t))}
	}
	r := poolResult(t.Result)
	var roll string
	switch {
	case !s.showsSums():
		roll = fmt.Sprintf("%s (%s: %s)", r.name, poolSize(t.Pool), faces(t, s))
	case t.Successes > 0:
		roll = s.roll(poolSum(e.Sum, t.Pool), faces(t, s), Count(t.Successes, "success")+": "+s.result(r))
	default:
		roll = s.roll(poolSum(e.Sum, t.Pool), faces(t, s), s.result(r))
	}
	label := cmp.Or(purposes[e.Purpose], when(e.Purpose == nwod.ToStayUp && s.showsSums(), "To stay up"))
	return wording{line: join(": ", label, roll), result: r}
}

// rouseOfNobody says what a Rouse's result would mean for a patient.
func rouseOfNobody(r nwod.Result, settings rules.Settings) string {
	switch r {
	case nwod.DramaticFailure:
		return "**Dramatic Failure**: a patient would not wake, and would take 1 bashing."
	case nwod.Failure:
		return "**Failure**: a patient would not wake. Another try is at −1."
	case nwod.Success:
		return fmt.Sprintf("**Success**: a patient would come round for %v, if their injuries permit.", core.Minutes(settings.AwakeMinutes))
	default:
		return "**Exceptional Success**: a patient would wake, and stay up until new damage lands."
	}
}

func helpGiven(t nwod.Throw) string {
	switch {
	case t.Result == nwod.DramaticFailure:
		return "a botch, which costs 4 dice"
	case t.Successes == 0:
		return "adds nothing"
	}
	return fmt.Sprintf("adds %s", Count(t.Successes, "die"))
}

var trackCauses = [...]string{
	nwod.Struck: "Wounded", nwod.Bled: "Bleeds", nwod.Healed: "Healed", nwod.Mended: "Heals",
	nwod.Resized: "Track resized", nwod.Corrected: "Track corrected", nwod.Downgraded: "Downgraded",
}

func trackChanged(e nwod.TrackChanged, s style) wording {
	shapes := when(s == inTimeline, boxes(e.To))
	return wording{line: join(" ", trackCauses[e.How]+", now", shapes, damageCounts(e.To)), inHeadline: true}
}

// TraitNames lists traits, such as "Resolve or Stamina".
func TraitNames(traits []core.Trait) string { return strings.Join(core.Words(traits), " or ") }

// careRolls gives the throws in an advance's events, all of which are intensive care's.
func careRolls(events store.Events) (throws []nwod.Throw) {
	for _, m := range events {
		if roll, ok := m.Event.(nwod.Thrown); ok {
			throws = append(throws, roll.Throw)
		}
	}
	return throws
}

// hoursOfCare words some of intensive care's rolls as one, with each hour's dice where the style shows working.
func hoursOfCare(throws []nwod.Throw, s style) string {
	var hours []string
	successes := 0
	for _, throw := range throws {
		successes += throw.Successes
		hours = append(hours, strings.ReplaceAll(faces(throw, s), " · added ", " +")+when(throw.Result == nwod.DramaticFailure, ", a botch"))
	}
	care := fmt.Sprintf("Intensive care, %s for %s", poolSize(throws[0].Pool), Count(len(throws), "hour"))
	if s.showsSums() {
		return s.roll(care, strings.Join(hours, " / "), Count(successes, "success"))
	}
	return care + ": " + Count(successes, "success")
}
