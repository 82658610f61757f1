// Package span reads a stretch of game time as people type it: "1h30", "half an hour",
// "2d6 minutes". What can be read two ways is refused, with both readings.
package span

import (
	"errors"
	"fmt"
	"math/big"
	"unicode/utf8"

	"bedside/rules/core"
	"bedside/rules/dice"
)

// maxLength is the most characters that a typed span may have.
const maxLength = 200

// A Span is what was understood: the whole time, and the dice that went into it.
type Span struct {
	Total core.Minutes
	Rolls []Roll
}

// A Roll is dice that count a unit of time, such as 2d6+1 minutes. Plus may be negative.
type Roll struct {
	Die   dice.Die     `cbor:"1,keyasint"`
	Unit  core.Minutes `cbor:"2,keyasint"`
	Faces []int        `cbor:"3,keyasint"`
	Plus  int          `cbor:"4,keyasint,omitzero"`
}

// Read gives a span of 1 minute to [core.MaxAdvance]. It draws dice only once the text is
// known to be good however they fall. An error is a clause that repeats none of the text
// but its numbers.
func Read(typed string, from dice.Source) (Span, error) {
	fixed, throws, err := parse(typed)
	if err != nil {
		return Span{}, err
	}
	span := Span{Total: fixed}
	for _, t := range throws {
		roll, time := t.roll(from)
		span.Rolls = append(span.Rolls, roll)
		span.Total += time
	}
	return span, nil
}

// Longest gives the most that a span could come to, and draws no dice. It refuses just what [Read] does.
func Longest(text string) (core.Minutes, error) {
	longest, throws, err := parse(text)
	for _, t := range throws {
		longest += t.most()
	}
	return longest, err
}

// parse splits a span into its fixed time and its dice, if it is good however they fall.
func parse(typed string) (core.Minutes, []throw, error) {
	if utf8.RuneCountInString(typed) > maxLength {
		return 0, nil, fmt.Errorf("it is longer than %d characters", maxLength)
	}
	parts, err := readParts(typed)
	if err != nil {
		return 0, nil, err
	}
	// Exact fractions, since 0.1h must be 6 minutes and not nearly.
	fixed := new(big.Rat)
	var throws []throw
	for _, p := range parts {
		if p.throw != nil {
			throws = append(throws, *p.throw)
		} else {
			fixed.Add(fixed, p.minutes())
		}
	}
	if err := checkLimits(fixed, throws); err != nil {
		return 0, nil, err
	}
	return core.Minutes(fixed.Num().Int64()), throws, nil
}

func checkLimits(fixed *big.Rat, throws []throw) error {
	var least, most core.Minutes
	count := 0
	for _, t := range throws {
		least += t.least()
		most += t.most()
		count += t.count
	}
	limit := fmt.Sprintf("the limit is %s days at a time", grouped.Sprint(int(core.MaxAdvance/core.Day)))
	switch {
	case count > maxDice:
		return errDiceCount
	case fixed.Cmp(whole(int(core.MaxAdvance))) > 0:
		return errors.New(limit)
	case !fixed.IsInt():
		return errNotWhole
	case core.Minutes(fixed.Num().Int64())+most > core.MaxAdvance:
		return errors.New(limit + ", and those dice could come to more")
	case fixed.Sign() == 0 && throws == nil:
		return errNotWhole
	case fixed.Sign() == 0 && least == 0:
		return errDiceTooLow
	}
	return nil
}
