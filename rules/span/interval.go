package span

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"bedside/rules/core"
)

// ShortestInterval is the least real time between a running clock's ticks.
const ShortestInterval = 5 * time.Second

var (
	leadingEvery  = regexp.MustCompile(`(?i)^(?:once +)?(?:every|each) +`)
	endsInSeconds = regexp.MustCompile(`(?i)^(|.*[^\d.,])(\d{1,8})\s*(?:s|secs?|seconds?)\.?$`)
	beforeSeconds = regexp.MustCompile(`(?i)[ ,]*(?: and)?[ ,]*$`)

	adverbs  = map[string]unit{"hourly": hour, "daily": day, "nightly": day, "weekly": week, "fortnightly": fortnight, "monthly": month}
	ordinals = map[string]int{
		"other": 2, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10,
	}
	multiples = map[string]int{"once": 1, "twice": 2, "thrice": 3}
)

// ReadInterval reads a stretch of real time: a pace such as "daily", "third day" or "twice a day",
// or else a span with no dice, which may end in seconds. It may begin with "every".
func ReadInterval(typed string) (time.Duration, error) {
	typed = leadingEvery.ReplaceAllString(strings.TrimSpace(plain(typed)), "")
	seconds, err := readSeconds(typed)
	switch {
	case err != nil:
		return 0, err
	case seconds < int64(ShortestInterval/time.Second):
		return 0, errors.New("the least is 5 seconds")
	case seconds > int64(core.MaxAdvance)*60:
		return 0, errors.New("the limit is 3,650 days")
	}
	return time.Duration(seconds) * time.Second, nil
}

func readSeconds(typed string) (seconds int64, err error) {
	tokens := tokenise(typed)
	if seconds, isPace := readPace(tokens); isPace {
		return seconds, nil
	}
	if slices.ContainsFunc(tokens, func(t token) bool { return t.is("third") }) {
		return 0, errors.New("it could mean a third of that time or every third one (type `8 hours` or `3 days`, say)")
	}
	if found := endsInSeconds.FindStringSubmatch(typed); found != nil {
		seconds, _ = strconv.ParseInt(found[2], 10, 64) // The pattern has checked it.
		typed = beforeSeconds.ReplaceAllString(found[1], "")
	}
	if typed == "" {
		return seconds, nil
	}
	fixed, throws, err := parse(typed)
	if throws != nil {
		return 0, errors.New("it can't have dice")
	}
	return seconds + int64(fixed)*60, err
}

// readPace reads "day", "daily", "other day", "3rd day", "twice a day" or "3 times daily".
func readPace(tokens []token) (seconds int64, isPace bool) {
	r := &reader{rest: tokens}
	times := r.times()
	if times > 0 {
		r.skip("a", "an", "per", "each", "every")
	}
	nth := r.ordinal()
	word := r.take().text
	of := cmp.Or(adverbs[word], units[word])
	// A unit's short forms and plurals need a number.
	isWholeWord := adverbs[word] == of || word == of.name
	return int64(of.seconds) * int64(nth) / int64(max(times, 1)), r.done() && of != unit{} && isWholeWord
}

// times reads "twice" or "three times". It gives 0, and reads nothing, where there is neither.
func (r *reader) times() int {
	first := r.peek(0)
	if multiples[first.text] > 0 {
		return multiples[r.take().text]
	}
	times := max(slices.Index(small, first.text), first.smallNumber())
	if times == 0 || !r.peek(1).is("times", "x") {
		return 0
	}
	r.take()
	r.take()
	return times
}

// ordinal reads "other", "third" or "3rd". It gives 1, and reads nothing, where there is none.
func (r *reader) ordinal() int {
	first := r.peek(0)
	switch {
	case ordinals[first.text] > 0 && r.peek(1).isUnit():
		return ordinals[r.take().text]
	case first.smallNumber() > 0 && r.peek(1).is("st", "nd", "rd", "th"):
		r.take()
		r.take()
		return first.smallNumber()
	}
	return 1
}

// smallNumber is the token as a whole number of 16 bits, or 0.
func (t token) smallNumber() int {
	n, err := strconv.ParseUint(t.text, 10, 16)
	if err != nil {
		return 0
	}
	return int(n)
}
