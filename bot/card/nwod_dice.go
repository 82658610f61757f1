package card

import (
	"fmt"
	"strconv"
	"strings"

	"bedside/rules/core"
	"bedside/rules/nwod"
)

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
	case !pool.Chance() && len(terms) == 1 && terms[0].Factor == core.FromGiven:
		return "Pool of " + poolSize(pool)
	case !pool.Chance():
		return sum(terms, "Pool") + " = " + poolSize(pool)
	case len(terms) > 1:
		return fmt.Sprintf("%s = %s, so a %s", sum(terms, "Pool"), signed(pool.Size), poolSize(pool))
	}
	return fmt.Sprintf("%s, so a %s", sum(terms, "Pool"), poolSize(pool))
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
func faces(t nwod.Throw, s style) string {
	var b strings.Builder
	labels := [...]string{"", " · re-rolled ", " · added "}
	for i, group := range [...][]int{t.First, t.Rerolled, t.Added} {
		before := labels[i]
		for _, face := range group {
			shown := strconv.Itoa(face)
			if t.Pool.Succeeds(face) {
				shown += "✓"
			}
			if t.Pool.Succeeds(face) && s.showsSums() {
				shown = s.strong(shown)
			}
			b.WriteString(before + shown)
			before = " "
		}
	}
	return b.String()
}

var boxGlyphs = strings.NewReplacer("*", "■", "X", "☒", "/", "◩", ".", "☐")

// boxes draws a health track.
func boxes(t nwod.Track) string { return boxGlyphs.Replace(t.String()) }

// damageCounts puts a health track into words, worst first, such as "2 lethal, 1 bashing".
func damageCounts(t nwod.Track) string {
	var counts []string
	for kind := nwod.Aggravated; kind > nwod.NoDamage; kind-- {
		if n := t.Count(kind); n > 0 {
			counts = append(counts, strconv.Itoa(n)+" "+kind.String())
		}
	}
	if counts == nil {
		return "unhurt"
	}
	return strings.Join(counts, ", ")
}
