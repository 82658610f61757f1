package card

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
)

// nwodWording words the events of the New World of Darkness. It gives no line for any other.
func nwodWording(event core.Event, s style) wording {
	switch e := event.(type) {
	case nwod.Thrown:
		return thrown(e, s)
	case nwod.Unconfirmed:
		return told("The patient's confirming roll is skipped: the sheet has no %s", TraitNames(e.Missing))
	case nwod.Damaged:
		return unsaid("Takes %d %v", e.Amount, e.Kind)
	case nwod.TrackStarted:
		return unsaid("Started a health track of %s", Count(e.Boxes, "box"))
	case nwod.TrackChanged:
		return unsaid("%s, now %s", trackCauses[e.How], damageCounts(e.To))
	case nwod.StabilizingGathered:
		return told("Stabilising so far: %d of the %d needed", e.Have, e.Need)
	case nwod.BoxSpared:
		return told("Time is bought: no box is lost this minute")
	case nwod.Stabilized:
		return unsaid("Stabilised")
	case nwod.Gathered:
		return told("So far: %d of the %d needed", e.Have, e.Need)
	case nwod.IntensiveCareBegan:
		return told("%s%s, rolled each hour", when(s == brief, "Intensive care begins: "), poolSum(e.Sum, e.Pool))
	case nwod.AttemptsRuled:
		return ruling("Attempts set to %d", e.Count)
	}
	return wording{}
}

// purposes label the throws that a card's headline does not explain.
var purposes = map[nwod.Purpose]string{nwod.ToWakeThemselves: "The patient's own roll: ", nwod.ToGiveIntensiveCare: "Intensive care: ", nwod.ToStayUp: "To stay up: "}

// thrown words a throw of a pool. It never says "0 successes", so that a failure's card cannot be read as a success.
func thrown(e nwod.Thrown, s style) wording {
	t := e.Throw
	r := poolResult(t.Result)
	cameTo := when(t.Successes > 0, Count(t.Successes, "success")+": ") + strong(r.name)
	switch {
	case e.Purpose == nwod.ToHelp && s == brief:
		return told("Help (%s) %s", faces(t), helpGiven(t))
	case e.Purpose == nwod.ToHelp:
		return wording{line: working(poolSum(e.Sum, t.Pool), faces(t), helpGiven(t))}
	// Intensive care's sum was shown when it began, and is the same each hour.
	case s == brief, e.Purpose == nwod.ToGiveIntensiveCare:
		return told("%s%s (%s: %s)", purposes[e.Purpose], r.name, poolSize(t.Pool), faces(t))
	}
	return wording{line: purposes[e.Purpose] + working(poolSum(e.Sum, t.Pool), faces(t), cameTo), result: r}
}

// rouseOfNobody says what a Rouse's result would mean for a patient.
func rouseOfNobody(r nwod.Result, settings rules.Settings) string {
	switch r {
	case nwod.DramaticFailure:
		return "a patient would not wake, and would take 1 bashing."
	case nwod.Failure:
		return "a patient would not wake. Another try is at −1."
	case nwod.Success:
		return fmt.Sprintf("a patient would come round for %v, if their injuries permit.", core.Minutes(settings.AwakeMinutes))
	default:
		return "a patient would wake, and stay up until new damage lands."
	}
}

func helpGiven(t nwod.Throw) string {
	switch {
	case t.Result == nwod.DramaticFailure:
		return "a botch, which costs 4 dice"
	case t.Successes == 0:
		return "adds nothing"
	}
	return "adds " + Count(t.Successes, "die")
}

var trackCauses = [...]string{
	nwod.Struck: "Wounded", nwod.Bled: "Bleeds", nwod.Healed: "Healed", nwod.Mended: "Heals",
	nwod.Resized: "Track resized", nwod.Corrected: "Track corrected", nwod.Downgraded: "Downgraded",
}

// TraitNames lists traits, such as "Resolve or Stamina".
func TraitNames(traits []core.Trait) string { return strings.Join(core.Words(traits), " or ") }

var resultLooks = [...]look{
	nwod.DramaticFailure:    {"💥", 0xD7263D},
	nwod.Failure:            {"❌", 0x8A8F98},
	nwod.Success:            {"✅", 0x2EB872},
	nwod.ExceptionalSuccess: {"🌟", 0xF2C14E},
}

func poolResult(r nwod.Result) result { return result{resultLooks[r], r.String(), r >= nwod.Success} }

// poolSum is the working of a pool, such as "Pool 5 − 1 earlier attempt = 4 dice, 9-again".
func poolSum(terms core.Sum, pool nwod.Pool) string {
	switch {
	case pool.Chance():
		return sum(terms, "Pool") + when(len(terms) > 1, " = "+signed(pool.Size)) + ", so a " + poolSize(pool)
	case len(terms) == 1 && terms[0].Factor == core.FromGiven:
		return "Pool of " + poolSize(pool)
	}
	return sum(terms, "Pool") + " = " + poolSize(pool)
}

// againNames leaves out 10-again, which is the default.
var againNames = map[nwod.Again]string{nwod.NineAgain: "9-again", nwod.EightAgain: "8-again", nwod.NoAgain: "no-again"}

func poolSize(pool nwod.Pool) string {
	size := "chance die"
	if !pool.Chance() {
		size = Count(pool.Size, "die")
	}
	return join(", ", size, againNames[pool.Again], when(pool.Rote, "rote"))
}

// faces lists a throw's dice. A success has a tick as well as emphasis, for plain terminals and files.
func faces(t nwod.Throw) string {
	list := func(label string, dice []int) string {
		shown := each(dice, func(face int) string {
			if t.Pool.Succeeds(face) {
				return strong(strconv.Itoa(face) + "✓")
			}
			return strconv.Itoa(face)
		})
		return when(len(dice) > 0, label+strings.Join(shown, " "))
	}
	return list("", t.First) + list(" · re-rolled ", t.Rerolled) + list(" · added ", t.Added)
}

var boxGlyphs = strings.NewReplacer("*", "■", "X", "☒", "/", "◩", ".", "☐")

// health draws a track, with its counts in words.
func health(t nwod.Track) string { return boxGlyphs.Replace(t.String()) + " " + damageCounts(t) }

// damageCounts puts a health track into words, worst first, such as "2 lethal, 1 bashing".
func damageCounts(t nwod.Track) string {
	var counts string
	for kind := nwod.Aggravated; kind > nwod.NoDamage; kind-- {
		counts = join(", ", counts, when(t.Count(kind) > 0, strconv.Itoa(t.Count(kind))+" "+kind.String()))
	}
	return cmp.Or(counts, "unhurt")
}
