package span

import (
	"math/big"
	"slices"
)

var (
	articles = []string{"a", "an"}
	small    = []string{
		"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
		"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
	}
	tens = map[string]int{
		"twenty": 20, "thirty": 30, "forty": 40, "fourty": 40, "fifty": 50,
		"sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
	}
	groups       = map[string]int{"couple": 2, "dozen": 12, "hundred": 100, "thousand": 1000}
	denominators = map[string]int{"half": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4}
)

func whole(n int) *big.Rat { return big.NewRat(int64(n), 1) }

func isNumberWord(t token) bool { return t.is(small...) || tens[t.text] != 0 }

// belowHundred reads "seven" or "twenty-five". The next token must be a number word.
func (r *reader) belowHundred() int {
	word := r.take().text
	if tens[word] == 0 {
		return slices.Index(small, word)
	}
	if ones := slices.Index(small, r.peek(0).text); ones >= 1 && ones <= 9 {
		r.take()
		return tens[word] + ones
	}
	return tens[word]
}

// wholeInWords reads "a", "twenty-five", "a couple of" or "two hundred and ten".
// It gives nil where there is no such number.
func (r *reader) wholeInWords() *big.Rat {
	n := 1
	switch first := r.peek(0); {
	case first.is(articles...):
		r.take()
	case isNumberWord(first):
		n = r.belowHundred()
	case groups[first.text] == 0:
		return nil
	}
	group := groups[r.peek(0).text]
	if group == 0 {
		return whole(n)
	}
	r.take()
	r.skip("of")
	n *= group
	if group < 100 {
		return whole(n)
	}
	if r.peek(0).is("and") && isNumberWord(r.peek(1)) {
		r.take()
	}
	if isNumberWord(r.peek(0)) {
		n += r.belowHundred()
	}
	return whole(n)
}

// fractionInWords reads "half", "a quarter" or "two thirds". It gives nil where there is none.
func (r *reader) fractionInWords() *big.Rat {
	if below := denominators[r.peek(0).text]; below != 0 {
		r.take()
		return big.NewRat(1, int64(below))
	}
	above := map[string]int{"a": 1, "one": 1, "1": 1, "two": 2, "2": 2, "three": 3, "3": 3}[r.peek(0).text]
	below := denominators[r.peek(1).text]
	if above == 0 || above >= below {
		return nil
	}
	r.take()
	r.take()
	return big.NewRat(int64(above), int64(below))
}
