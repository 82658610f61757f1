package span

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"strings"
	"time"

	"bedside/rules/core"
	"bedside/rules/dice"
)

// ShortestInterval is the least real time between a running clock's ticks.
const ShortestInterval = 5 * time.Second

var (
	paceSpellings = []row{
		when(`(?i)^(?:once +)?(?:every|each) +|\.$`, ""),
		when(`(?i)\b(?:daily|nightly)$`, "day"),
		when(`(?i)\b(hour|week|fortnight|month)ly$`, "$1"),
	}
	// pacePattern finds how many times, in every how many, of which unit: "twice a day", "3 times a week", "other day", "3rd day".
	pacePattern = regexp.MustCompile(`^(?:(?:(once|twice|thrice)|([1-9]\d*) ?(?:times|x)) (?:an? |per |each |every )?)?` +
		`(?:(other|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth) |([1-9]\d*)(?:st|nd|rd|th) )?` +
		`(second|minute|hour|day|week|fortnight|month|year)$`)
	paceWords = map[string]float64{
		"twice": 2, "thrice": 3,
		"other": 2, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10,
	}
)

// ReadInterval reads a stretch of real time: a pace such as "daily", "third day" or "twice a day",
// or else a span with no dice, which may have seconds. It may begin with "every".
func ReadInterval(typed string) (time.Duration, error) {
	minutes, err := readMinutes(typed)
	seconds := math.Round(minutes * 60)
	switch {
	case err != nil:
		return 0, err
	case seconds < ShortestInterval.Seconds():
		return 0, errors.New("the least is 5 seconds")
	case minutes > float64(core.MaxAdvance):
		return 0, errors.New("the limit is 3,650 days")
	case !isWhole(minutes * 60):
		return 0, errors.New("it must come to whole seconds")
	}
	return time.Duration(seconds) * time.Second, nil
}

// readMinutes gives the length of an interval, with no check of its limits.
func readMinutes(typed string) (float64, error) {
	typed = respell(strings.TrimSpace(dice.Plain(typed)), paceSpellings)
	text := inDigits(typed)
	if match := pacePattern.FindStringSubmatch(text); match != nil {
		times := cmp.Or(paceWords[match[1]], readNumber(match[2]), 1)
		nth := cmp.Or(paceWords[match[3]], readNumber(match[4]), 1)
		// A pace that does not divide its unit, such as 7 times an hour, loses the part of a second.
		return math.Floor(units[match[5]]*60*nth/times) / 60, nil
	}
	if strings.Contains(text, "third ") {
		return 0, errors.New("it could mean a third of that time or every third one (type `8 hours` or `3 days`, say)")
	}
	minutes, throws, err := readParts(typed)
	if throws != nil {
		return 0, errors.New("it can't have dice")
	}
	return minutes, err
}
