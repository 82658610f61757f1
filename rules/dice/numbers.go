package dice

import (
	"fmt"
	"regexp"
	"strings"
)

// A number is a run of digits in entered text, which may or may not be a face.
type number struct {
	digits string
	// before and after reach to the next number or dice notation on that side.
	before, after string
	// labelled is true where notation such as "d100:" comes just before it.
	labelled bool
	// counts is true where the number could be a count of dice, as the 3 of "3 d10" is.
	counts bool
}

// Notation may carry other rollers' modifiers, as in 5d10!>=8 or 2d6+1.
var numberPattern = regexp.MustCompile(`(\d*d(?:\d+|%)(?:!|[<>]=?\d+|[a-z]+[<>]?=?\d+|[+-]\d+)*)|\d+`)

// findNumbers lists the numbers that are no part of dice notation.
func findNumbers(text string) []number {
	var numbers []number
	matches := numberPattern.FindAllStringSubmatchIndex(text, -1)
	isNotation := func(i int) bool { return matches[i][2] >= 0 }
	for i, match := range matches {
		start, end := match[0], match[1]
		n := number{digits: text[start:end], before: text[:start], after: text[end:]}
		if i > 0 {
			n.before = text[matches[i-1][1]:start]
			n.labelled = isNotation(i - 1)
		}
		if i+1 < len(matches) {
			next := matches[i+1][0]
			n.after = text[end:next]
			n.counts = !n.labelled && text[next] == 'd' && strings.TrimSpace(n.after) == ""
		}
		// The d8 of "and8" is no die. Left in, it is refused as joined to a word.
		if !isNotation(i) || endsInLetter.MatchString(n.before) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// marks may stand between a number and the word that says what it is.
const marks = `[ :=*_~(\[` + "`" + `]*`

func ending(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?:` + words + `)` + marks + `$`)
}
func starting(words string) *regexp.Regexp { return regexp.MustCompile(`^[ *_]*(?:` + words + `)\b`) }

var (
	// Only Latin letters, since Chinese and Japanese put no space between a word and a number.
	endsInLetter     = regexp.MustCompile(`\p{Latin}$`)
	startsWithLetter = regexp.MustCompile(`^\p{Latin}`)
	hasLetter        = regexp.MustCompile(`\pL`)

	afterTarget = ending(`\b(?:against|vs\.?|versus|target|tn|dc|difficulty|need(?:s|ed|ing)?|hr)`)
	afterArrow  = ending(`^ *→`)
	afterIn     = ending(`\bin`)
	afterTally  = ending(`[→=(]`)
	afterEquals = ending(`^[^\pL]*=|\b(?:result|equals|makes)`)
	afterTotal  = ending(`\b(?:total|sum)`)
	afterOther  = ending(`\b(?:pool|day|for|mod|modifier|bonus|penalty|plus|minus|times|x|out of|under|over|successes|hits)|[#×]`)

	beforeSuccesses = starting(`successes|hits`)
	beforeSuccess   = starting(`success|hit`)
	beforeTime      = starting(`(?:minute|hour|day|week)s?`)
	beforeDice      = starting(`dice`)
	beforeAgain     = starting(`again`)
	beforeOther     = starting(`times|x|failures`)
)

// A role is what a number is doing in the text.
type role int

const (
	asFace role = iota
	asRemark
	inDoubt
)

// faceNumbers keeps the faces, passes over what is plainly something else, and refuses the rest.
func faceNumbers(numbers []number) ([]number, error) {
	var faces []number
	previous := asFace
	for i, n := range numbers {
		if endsInLetter.MatchString(n.before) || startsWithLetter.MatchString(n.after) {
			return nil, fmt.Errorf("entry %d is joined to a word; enter only the faces, with spaces between", i+1)
		}
		current := n.role(len(faces) == 0, i+1 == len(numbers))
		// The 2 of "HR 4 → 2" is a Healing Rate, not a face.
		if previous == asRemark && afterArrow.MatchString(n.before) && strings.Contains(numbers[i-1].before, "hr") {
			current = asRemark
		}
		switch current {
		case inDoubt:
			return nil, fmt.Errorf("entry %d looks like a count, a total or a modifier; enter only the faces", i+1)
		case asFace:
			faces = append(faces, n)
		}
		previous = current
	}
	return faces, nil
}

// role judges a number by the words around it, by whether it comes before any face, and by
// whether it is the last number.
func (n number) role(first, last bool) role {
	remarkIf := func(plainly bool) role {
		if plainly {
			return asRemark
		}
		return inDoubt
	}
	switch {
	case afterTarget.MatchString(n.before), strings.HasPrefix(n.after, "-again"):
		return asRemark
	case beforeSuccesses.MatchString(n.after), n.digits == "1" && beforeSuccess.MatchString(n.after):
		return remarkIf(afterTally.MatchString(n.before))
	case beforeTime.MatchString(n.after):
		return remarkIf(afterIn.MatchString(n.before))
	case afterOther.MatchString(n.before), beforeOther.MatchString(n.after), first && n.counts:
		return inDoubt
	case beforeAgain.MatchString(n.after) && (first || last):
		return inDoubt
	case beforeDice.MatchString(n.after):
		return remarkIf(first)
	case afterTotal.MatchString(n.before):
		return remarkIf(!first)
	case afterEquals.MatchString(n.before) && !first && !n.labelled:
		return remarkIf(last)
	}
	return asFace
}
