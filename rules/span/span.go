// Package span reads a stretch of time as people type it: "1h30", "half an hour", "2d6 minutes".
// It respells the text as a list of counts and units, and refuses what can be read two ways.
package span

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"bedside/rules/core"
	"bedside/rules/dice"
)

// maxLength is the most characters that a typed span may have.
const maxLength = 200

const unitNames = "minutes, hours, days, weeks, months or years"

var (
	errUnreadable = errors.New("it should be exact numbers or dice, each with a unit: " + unitNames)
	errMonths     = errors.New("its `m` could mean months (type `mo`) or minutes (type `min`)")
)

// A Span is what was understood: the whole time, and the dice that went into it.
type Span struct {
	Total core.Minutes
	Rolls []Roll
}

// Read gives a span of 1 minute to [core.MaxAdvance]. It draws dice only once the text is
// known to be good however they fall. An error is a clause that repeats none of the text.
func Read(typed string, from dice.Source) (Span, error) {
	fixed, rolls, err := readParts(typed)
	count := 0
	for _, roll := range rolls {
		count += len(roll.Faces)
	}
	minutes := math.Round(fixed)
	switch {
	case err != nil:
		return Span{}, err
	case count > maxDice:
		return Span{}, errDice
	case minutes > float64(core.MaxAdvance-throw(rolls, loaded(maxSides))):
		return Span{}, errors.New("the limit is 3,650 days at a time, however any dice fall")
	case !isWhole(fixed) || minutes == 0 && throw(rolls, loaded(1)) == 0:
		return Span{}, errors.New("it must come to whole minutes, and to 1 at least")
	}
	return Span{Total: core.Minutes(minutes) + throw(rolls, from), Rolls: rolls}, nil
}

// Longest gives the most that a span could come to, and draws no dice. It refuses just what [Read] does.
func Longest(typed string) (core.Minutes, error) {
	span, err := Read(typed, loaded(maxSides))
	return span.Total, err
}

// isWhole allows for the rounding of fractions, since 0.1h must be 6 minutes and not nearly.
func isWhole(count float64) bool { return math.Abs(count-math.Round(count)) < 1e-7 }

// The lengths of the units, in minutes.
const (
	second = 1.0 / 60
	hour   = float64(core.Hour)
	day    = float64(core.Day)
	week   = 7 * day
	month  = 30 * day
	year   = 365 * day
)

var units = map[string]float64{
	"s": second, "sec": second, "secs": second, "second": second, "seconds": second,
	"m": 1, "mn": 1, "min": 1, "mins": 1, "minute": 1, "minutes": 1,
	"h": hour, "hr": hour, "hrs": hour, "hour": hour, "hours": hour,
	"d": day, "day": day, "days": day,
	"w": week, "wk": week, "wks": week, "week": week, "weeks": week,
	"fortnight": 2 * week, "fortnights": 2 * week,
	"mo": month, "mos": month, "mth": month, "mths": month, "month": month, "months": month,
	"y": year, "yr": year, "yrs": year, "year": year, "years": year,
}

var (
	// partPattern finds a count and the word for its unit.
	partPattern = regexp.MustCompile(`^(` + countPattern + `) ?([a-z]+)`)
	joiner      = regexp.MustCompile(`^[ ,]*(?:and |plus |& ?)?(?:\+ ?)?`)
	// A rate, such as "2 hours a day", is no sum.
	rate     = regexp.MustCompile(`^ an? `)
	capitalM = regexp.MustCompile(`[\d ]M\b`)
)

// readParts adds up the fixed parts of a text, in minutes, and lists its dice, which have yet to be rolled.
func readParts(typed string) (fixed float64, throws []Roll, err error) {
	if utf8.RuneCountInString(typed) > maxLength {
		return 0, nil, errors.New("it is longer than 200 characters")
	}
	rest := respell(inDigits(typed), spellings)
	for _, refusal := range refusals {
		if refusal.pattern.MatchString(rest) {
			return 0, nil, errors.New(refusal.text)
		}
	}
	var unitWords []string
	for {
		match := throwPattern.FindStringSubmatch(rest)
		if match != nil {
			roll, err := readThrow(match)
			if err != nil {
				return 0, nil, err
			}
			throws = append(throws, roll)
			unitWords = append(unitWords, match[4])
		} else {
			match = partPattern.FindStringSubmatch(rest)
			if match == nil || units[match[2]] == 0 {
				return 0, nil, errUnreadable
			}
			fixed += readCount(match[1]) * units[match[2]]
			unitWords = append(unitWords, match[2])
		}
		rest = rest[len(match[0]):]
		switch {
		case rest == "":
			return fixed, throws, checkMonths(dice.Plain(typed), unitWords)
		case rate.MatchString(rest):
			return 0, nil, errUnreadable
		}
		rest = joiner.ReplaceAllString(rest, "")
	}
}

// checkMonths refuses an "m" that stands where months would, or is a capital among small letters. One after hours is minutes.
func checkMonths(typed string, unitWords []string) error {
	loneCapital := len(unitWords) > 1 && capitalM.MatchString(typed) && typed != strings.ToUpper(typed)
	isLong := func(word string) bool { return units[word] >= day }
	var before float64
	for i, word := range unitWords {
		likeMonths := loneCapital || before == year || slices.ContainsFunc(unitWords[i:], isLong)
		if word == "m" && before != hour && likeMonths {
			return errMonths
		}
		before = units[word]
	}
	return nil
}
