package span

import (
	"fmt"
	"slices"
	"strconv"

	"bedside/rules/core"
	"bedside/rules/dice"
)

const (
	maxDice  = 50
	minSides = 2
	maxSides = 100
	maxPlus  = 1000
)

// usualSides are the sides of the dice that players own. So 1d30m is a day and 30 minutes, but 1d20m might be a throw.
var usualSides = []string{"2", "3", "4", "6", "8", "10", "12", "20", "100"}

// A throw is dice that have yet to be rolled.
type throw struct {
	count, plus int
	die         dice.Die
	unit        core.Minutes
}

func (t throw) least() core.Minutes { return core.Minutes(t.count+t.plus) * t.unit }
func (t throw) most() core.Minutes  { return core.Minutes(t.count*int(t.die)+t.plus) * t.unit }

func (t throw) String() string {
	if t.plus == 0 {
		return fmt.Sprintf("%d%v", t.count, t.die)
	}
	return fmt.Sprintf("%d%v%+d", t.count, t.die, t.plus)
}

func (t throw) roll(from dice.Source) (Roll, core.Minutes) {
	roll := Roll{Die: t.die, Unit: t.unit, Plus: t.plus}
	sum := t.plus
	for range t.count {
		face := from.Roll(t.die)
		roll.Faces = append(roll.Faces, face)
		sum += face
	}
	return roll, core.Minutes(sum) * t.unit
}

// dieLetters are those of English, German and Russian players' dice, each with the unit that it may also stand for.
var dieLetters = map[string]unit{"d": day, "w": week, "к": day, "д": day}

func isDie(letter, sides token) bool {
	return dieLetters[letter.text] != unit{} && sides.gap == "" && sides.hasDigits()
}

// atDice reports whether dice come next, or what might be dice. "1d6h" is a day and six hours,
// and "1w2d" a week and two days.
func (r *reader) atDice(earlier []part) bool {
	if isDie(r.peek(0), r.peek(1)) {
		return true
	}
	count := r.peek(0)
	letter := r.peek(1)
	sides := r.peek(2)
	after := r.peek(3)
	switch {
	case !isDie(letter, sides):
		return false
	case !count.hasDigits():
		return count.is(articles...) || isNumberWord(count)
	case !count.isInteger() || !sides.isInteger():
		return false
	case !after.isUnit() || after.gap != "":
		return true
	case after.is("h"), after.is("d") && letter.is("w"):
		return false
	case units[after.text].seconds >= dieLetters[letter.text].seconds:
		return true
	}
	inRun := earlier != nil && count.gap == "" && letter.gap == ""
	return !inRun && slices.Contains(usualSides, sides.text)
}

// dicePart reads "2d6+1 minutes" or "a d10 days".
func (r *reader) dicePart() (part, error) {
	count := "1"
	couldBeCount := r.peek(0).hasDigits()
	switch {
	case couldBeCount:
		count = r.take().text
	case isNumberWord(r.peek(0)):
		count = strconv.Itoa(r.belowHundred())
	default:
		r.skip(articles...)
	}
	letter := r.take()
	sides := r.take().text
	t, err := newThrow(count, sides)
	if err != nil {
		return part{}, err
	}
	if r.peek(0).is("+", "-", "x", "×", "*") {
		couldBeCount = false
		t.plus, err = r.plus()
		if err != nil {
			return part{}, err
		}
	}
	word := r.take()
	of := units[word.text]
	switch {
	case couldBeCount && word.text == "":
		return part{}, fmt.Errorf("it needs a unit, since %w", diceOrCount(t, dieLetters[letter.text], hour))
	case !word.isUnit() || isDie(word, r.peek(0)):
		return part{}, errDiceUnit
	case couldBeCount && (letter.gap != "" || word.gap == ""):
		return part{}, diceOrCount(t, dieLetters[letter.text], of)
	case of == second:
		return part{}, fmt.Errorf("%w, which dice of seconds may not", errNotWhole)
	case t.count+t.plus < 0:
		return part{}, errDiceTooLow
	}
	t.unit = core.Minutes(of.seconds / 60)
	return part{throw: &t, unit: of, word: word.typed}, nil
}

func newThrow(count, sides string) (throw, error) {
	n, err := strconv.Atoi(count)
	if err != nil || n < 1 || n > maxDice {
		return throw{}, errDiceCount
	}
	die, err := strconv.Atoi(sides)
	if err != nil || die < minSides || die > maxSides || sides[0] == '0' {
		return throw{}, errDiceSides
	}
	return throw{count: n, die: dice.Die(die)}, nil
}

// plus reads a sign and the number after it.
func (r *reader) plus() (int, error) {
	sign := r.take()
	number := r.take()
	plus, err := strconv.Atoi(sign.text + number.text)
	if err != nil || max(plus, -plus) > maxPlus {
		return 0, errDicePlus
	}
	return plus, nil
}

// diceOrCount refuses a throw whose letter could be the unit of its first number.
func diceOrCount(t throw, ofLetter, of unit) error {
	first := ofLetter.spell(strconv.Itoa(t.count))
	rest := of.spell(strconv.Itoa(int(t.die)))
	return twoWays(reading{"a roll of the dice", of.spell(t.String())}, reading{first + " and " + rest, first + " " + rest})
}
