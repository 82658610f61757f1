package span

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bedside/rules/dice"
)

var (
	small = []string{
		"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
		"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
	}
	tens = map[string]int{
		"twenty": 20, "thirty": 30, "forty": 40, "fourty": 40, "fifty": 50,
		"sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
	}
	// wordPattern finds one word, or the two of "twenty-five".
	wordPattern = regexp.MustCompile(`[a-z]+ty[ -](?:one|two|three|four|five|six|seven|eight|nine)\b|[a-z]+`)

	fractionSigns = strings.NewReplacer("½", " 1/2", "⅓", " 1/3", "⅔", " 2/3", "¼", " 1/4", "¾", " 3/4", "⁄", "/")
)

// inDigits gives a text in small letters and single spaces, with digits for the words for 0 to 99.
func inDigits(typed string) string {
	words := strings.Fields(strings.ToLower(fractionSigns.Replace(dice.Plain(typed))))
	return wordPattern.ReplaceAllStringFunc(strings.Join(words, " "), func(word string) string {
		first, last, _ := strings.Cut(strings.ReplaceAll(word, "-", " "), " ")
		switch {
		case tens[first] > 0:
			return strconv.Itoa(tens[first] + max(0, slices.Index(small, last)))
		case slices.Contains(small, word):
			return strconv.Itoa(slices.Index(small, word))
		}
		return word
	})
}

// The forms of a count, once it is in digits.
const (
	// A ratio has one digit above the line, since "11/2" may be a slip for "1 1/2".
	ratio = `[1-9]/[1-9]\d*`
	// A fraction is "3/4", "half" or "2 thirds".
	fraction = `(?:` + ratio + `|(?:a |[1-3] )?(?:half|thirds?|quarters?)\b)`
	// A share is "half a", "3/4 of an" or "half a dozen".
	share = fraction + `(?: of)?(?: an?\b)?(?: dozen)?`
	// A group is "a couple of", "2 dozen" or "a hundred and 10".
	group = `(?:a |[1-9]\d* )?(?:(?:couple|dozen)(?: of)?|(?:hundred|thousand)(?:(?: and)? \d\d?)?)`
	// A mixed number is "1 1/2" or "1 and a half".
	mixed = `\d+(?: ` + ratio + `| (?:and|&) ` + fraction + `)`
	// A decimal is "15", "1,5" or ".5".
	decimal = `\d+[.,]\d+|\d+\.?|\.\d+`

	countPattern = mixed + `|` + share + `|` + group + `|` + decimal + `|an?\b`
)

// multipliers are the words that multiply the number before them.
var multipliers = map[string]float64{
	"a": 1, "an": 1, "of": 1, "couple": 2, "dozen": 12, "hundred": 100, "thousand": 1000,
	"half": 0.5, "third": 1.0 / 3, "thirds": 1.0 / 3, "quarter": 0.25, "quarters": 0.25,
}

// readCount gives the value of a match of countPattern. It is a sum of terms, each begun by a number or an "and".
func readCount(text string) float64 {
	var sum, term float64
	for word := range strings.FieldsSeq(text) {
		if multipliers[word] > 0 {
			term = cmp.Or(term, 1) * multipliers[word]
		} else {
			sum += term
			term = readNumber(word)
		}
	}
	return sum + term
}

// readNumber reads "1,5" or "3/4", and gives 0 for a word.
func readNumber(word string) float64 {
	if above, below, isFraction := strings.Cut(word, "/"); isFraction {
		return readNumber(above) / readNumber(below)
	}
	number, _ := strconv.ParseFloat(strings.ReplaceAll(word, ",", "."), 64)
	return number
}
