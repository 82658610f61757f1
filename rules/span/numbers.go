package span

import (
	"math/big"
	"regexp"
	"strings"
)

var (
	fractionPattern = regexp.MustCompile(`^(\d+)/(\d+)$`)
	decimalPattern  = regexp.MustCompile(`^(\d*)[.,]?(\d*)$`)
	clockPattern    = regexp.MustCompile(`^(\d+):([0-5]\d)$`)
	// A number such as 1.500 is a thousand and a half in some countries, and a decimal in others.
	thousandPattern = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	millionPattern  = regexp.MustCompile(`^[1-9]\d{0,2}(?:(?:,\d{3}){2,}|(?:\.\d{3}){2,})$`)
	// A number such as 1.30 may be hours and minutes, as a timetable writes them.
	timetablePattern = regexp.MustCompile(`^(\d+)[.,](15|30|45)$`)

	withoutSeparators = strings.NewReplacer(",", "", ".", "")
)

// count reads how many there are of the unit that comes next.
func (r *reader) count() (*big.Rat, error) {
	// The article of "a 1/2 hour" counts nothing.
	if r.peek(0).is(articles...) && r.peek(1).hasDigits() {
		r.take()
	}
	share := r.fraction()
	if share != nil {
		r.skip("of")
		if r.peek(0).is(articles...) || r.peek(0).is("dozen") {
			share.Mul(share, r.wholeInWords())
		}
		return share, nil
	}
	first := r.peek(0)
	count, err := r.number()
	if err != nil || !count.IsInt() {
		return count, err
	}
	share = r.andFraction()
	if share == nil && first.isInteger() && fractionPattern.MatchString(r.peek(0).text) {
		share = r.fraction()
	}
	if share != nil {
		count.Add(count, share)
	}
	return count, nil
}

// fraction reads one that is less than 1, in digits or words. It gives nil where there is none.
func (r *reader) fraction() *big.Rat {
	match := fractionPattern.FindStringSubmatch(r.peek(0).text)
	if match == nil {
		return r.fractionInWords()
	}
	above, below := exact(match[1], ""), exact(match[2], "")
	if above.Cmp(below) >= 0 {
		return nil
	}
	r.take()
	return above.Quo(above, below)
}

// andFraction reads "and a half". It gives nil, and reads nothing, where that does not follow.
func (r *reader) andFraction() *big.Rat {
	ahead := *r
	joiner := ahead.take()
	if !joiner.is("and", "&") {
		return nil
	}
	share := ahead.fraction()
	if share != nil {
		*r = ahead
	}
	return share
}

func (r *reader) number() (*big.Rat, error) {
	if r.peek(0).hasDigits() {
		digits := r.take().text
		return inDigits(digits, units[r.peek(0).text])
	}
	count := r.wholeInWords()
	if count != nil {
		return count, nil
	}
	if r.peek(0).isUnit() {
		return nil, errNoNumber
	}
	return nil, errUnreadable
}

// inDigits reads a number that counts a unit, which is the zero unit if none follows.
func inDigits(digits string, of unit) (*big.Rat, error) {
	if clock := clockPattern.FindStringSubmatch(digits); clock != nil {
		return onClock(exact(clock[1], ""), exact(clock[2], ""), of)
	}
	if millionPattern.MatchString(digits) {
		return exact(withoutSeparators.Replace(digits), ""), nil
	}
	if fractionPattern.MatchString(digits) {
		return nil, errFraction
	}
	match := decimalPattern.FindStringSubmatch(digits)
	if match == nil {
		return nil, errUnreadable
	}
	count := exact(match[1], match[2])
	if of != (unit{}) && thousandPattern.MatchString(digits) {
		large := of.spell(withoutSeparators.Replace(digits))
		// The suggestion gets a fourth decimal place, or 1.125 would be refused again as a possible thousand.
		typed := decimal(count)
		if thousandPattern.MatchString(typed) {
			typed += "0"
		}
		return nil, twoWays(reading{"thousands", large}, reading{"a decimal", of.spell(typed)})
	}
	if of == hour && timetablePattern.MatchString(digits) {
		inMinutes := minute.spell(decimal(part{count: count, unit: hour}.minutes()))
		return nil, twoWays(hoursAndMinutes(exact(match[1], ""), exact(match[2], "")), reading{"a decimal", inMinutes})
	}
	return count, nil
}

// onClock reads a number such as 1:30, which has one meaning only before hours or minutes.
func onClock(large, sixtieths *big.Rat, of unit) (*big.Rat, error) {
	if of == hour || of == minute {
		return large.Add(large, sixtieths.Quo(sixtieths, whole(60))), nil
	}
	short := minute.spell(decimal(large)) + " " + second.spell(decimal(sixtieths))
	return nil, eitherWay(hoursAndMinutes(large, sixtieths), short)
}

func hoursAndMinutes(hours, minutes *big.Rat) reading {
	return reading{
		meaning: hour.spell(decimal(hours)) + " " + minute.spell(decimal(minutes)),
		typed:   decimal(hours) + "h " + decimal(minutes) + "m",
	}
}

// exact is the number that has these digits before and after its point.
func exact(before, after string) *big.Rat {
	// Written as a decimal, since a leading 0 in a fraction would mean octal.
	number, _ := new(big.Rat).SetString("0" + before + "." + after + "0")
	return number
}
