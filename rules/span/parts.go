package span

import (
	"math/big"
	"slices"
	"strings"
)

// A part is so many of one unit: a count, or else a throw of dice.
type part struct {
	count *big.Rat
	throw *throw
	unit  unit
	// word is the unit as it was typed.
	word string
}

func (p part) minutes() *big.Rat {
	return new(big.Rat).Mul(p.count, big.NewRat(int64(p.unit.seconds), 60))
}

// refusedWords gives the error for each word that rules a span out, wherever in the text it stands.
var refusedWords = map[string]error{
	"turn": errTurns, "turns": errTurns, "round": errTurns, "rounds": errTurns, "rnd": errTurns, "rnds": errTurns,
	"few": errVague, "several": errVague, "some": errVague, "many": errVague, "while": errVague,
	"ago": errNegative, "minus": errNegative, "back": errNegative,
}

func readParts(typed string) ([]part, error) {
	r := &reader{rest: tokenise(typed)}
	for _, t := range r.rest {
		if err := refusedWords[t.text]; err != nil {
			return nil, err
		}
	}
	r.skip("in", "for", "after")
	r.skip("another")
	r.skip("+")
	var parts []part
	for {
		p, err := r.part(parts)
		if err != nil {
			return nil, err
		}
		parts = append(parts, p)
		if err := r.between(); err != nil {
			return nil, err
		}
		if r.done() {
			return parts, checkMonths(parts)
		}
	}
}

// between skips the words and marks that join one part of a span to the next, or that follow the last.
func (r *reader) between() error {
	// Neither "an hour a day" nor "an hour-two hours" is a sum.
	switch next := r.peek(0); {
	case next.is(articles...):
		return errUnreadable
	case next.is("to", "or") || next.gap == "-":
		return errRange
	}
	for r.peek(0).is(",") {
		r.take()
	}
	if len(r.rest) == 1 {
		r.skip("later")
		return nil
	}
	r.skip("and", "&", "plus")
	if len(r.rest) > 1 {
		r.skip("+")
	}
	return nil
}

func (r *reader) part(earlier []part) (part, error) {
	if r.peek(0).is("-") {
		return part{}, errNegative
	}
	if r.atDice(earlier) {
		return r.dicePart()
	}
	first := r.peek(0)
	count, err := r.count()
	if err != nil {
		return part{}, err
	}
	if !r.peek(0).isUnit() {
		return r.withoutUnit(first, count, earlier)
	}
	word := r.take()
	p := part{count: count, unit: units[word.text], word: word.typed}
	if count.IsInt() {
		p.count.Add(count, r.trailingFraction())
	}
	return p, nil
}

// trailingFraction reads the end of "an hour and a half", but not of "a day and half an hour".
// It gives 0 where there is none.
func (r *reader) trailingFraction() *big.Rat {
	ahead := *r
	share := ahead.andFraction()
	if next := ahead.peek(0); share == nil || next.isUnit() || next.is("of", "a", "an", "dozen") {
		return new(big.Rat)
	}
	*r = ahead
	return share
}

// withoutUnit takes the 30 of "1h30" as minutes, and refuses any other count that lacks a unit.
func (r *reader) withoutUnit(first token, count *big.Rat, earlier []part) (part, error) {
	switch {
	case r.peek(0).is("-", "to", "or"):
		return part{}, errRange
	case r.peek(0).hasDigits():
		return part{}, errBare
	case !r.done():
		return part{}, errUnreadable
	case earlier == nil || first.is(articles...) || !count.IsInt() || count.Cmp(whole(60)) >= 0:
		return part{}, errBare
	}
	hours := earlier[len(earlier)-1]
	if hours.unit != hour || hours.throw != nil || !hours.count.IsInt() {
		return part{}, errBare
	}
	if len(first.text) == 1 && count.Sign() > 0 {
		tenths := decimal(hours.count) + "." + first.text
		return part{}, twoWays(hoursAndMinutes(hours.count, count), reading{hour.spell(tenths), tenths + "h"})
	}
	return part{count: count, unit: minute}, nil
}

// checkMonths refuses an "m" that stands where months would, or is a capital among small letters.
func checkMonths(parts []part) error {
	hasSmallLetters := slices.ContainsFunc(parts, func(p part) bool { return p.word != strings.ToUpper(p.word) })
	for i, p := range parts {
		var before unit
		if i > 0 {
			before = parts[i-1].unit
		}
		if !strings.EqualFold(p.word, "m") || before == hour {
			continue
		}
		beforeDays := slices.ContainsFunc(parts[i+1:], func(later part) bool { return later.unit.seconds >= day.seconds })
		loneCapital := p.word == "M" && hasSmallLetters
		if before == year || beforeDays || loneCapital {
			count := p.written()
			return twoWays(reading{month.spell(count), count + " mo"}, reading{minute.spell(count), count + " min"})
		}
	}
	return nil
}

// written is the part without its unit.
func (p part) written() string {
	if p.throw != nil {
		return p.throw.String()
	}
	return decimal(p.count)
}
