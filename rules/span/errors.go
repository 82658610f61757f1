package span

import (
	"errors"
	"fmt"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

const unitNames = "minutes, hours, days, weeks, months or years"

var (
	errUnreadable = errors.New("it should be numbers, each with a unit: " + unitNames)
	errBare       = errors.New("a number needs a unit: " + unitNames)
	errNoNumber   = errors.New("a unit needs a number before it")
	errNegative   = errors.New("it is negative, and time only runs forwards")
	errNotWhole   = errors.New("it must come to whole minutes, and to 1 at least")
	errTurns      = errors.New("the clock counts minutes, not turns or rounds")
	errVague      = errors.New("it needs an exact number, or dice such as `1d4 days`")
	errRange      = errors.New("it needs one length and not a range, though dice such as `1d4 days` will do")
	errFraction   = errors.New("a fraction must be less than 1, with any whole number apart from it, as in `1 1/2 hours`")
	errDiceCount  = fmt.Errorf("a span takes 1 to %d dice", maxDice)
	errDiceSides  = fmt.Errorf("a die has %d to %d sides, and days or weeks need a space after them, as in `1d 6h`", minSides, maxSides)
	errDicePlus   = fmt.Errorf("dice can only have a whole number up to %d added or taken away, as in `2d6+1 hours`", maxPlus)
	errDiceTooLow = errors.New("those dice could come to no time at all")
	errDiceUnit   = errors.New("each throw of dice needs a unit after it: " + unitNames)
)

// grouped prints numbers with commas between the thousands.
var grouped = message.NewPrinter(language.BritishEnglish)

// A reading is one thing that a text could mean, and how to type just that.
type reading struct{ meaning, typed string }

func twoWays(first, second reading) error {
	return fmt.Errorf("it could mean %s (type `%s`) or %s (type `%s`)", first.meaning, first.typed, second.meaning, second.typed)
}

// eitherWay refuses a text with two meanings. It says how to type only the first, since the clock may be unable to count the other.
func eitherWay(first reading, other string) error {
	return fmt.Errorf("it could mean %s (type `%s`) or %s", first.meaning, first.typed, other)
}
