package discordtest

import (
	"errors"
	"fmt"
	"unicode/utf16"
)

// breaches collects the rules that one request breaks.
type breaches []error

func (b *breaches) require(holds bool, rule string) {
	if !holds {
		*b = append(*b, errors.New(rule))
	}
}

func (b *breaches) count(what string, n, least, most int) {
	if n < least || n > most {
		*b = append(*b, fmt.Errorf("%s: %d is outside %d to %d", what, n, least, most))
	}
}

// text checks a length and returns it. Discord's limits are in "characters"; UTF-16 units
// are the strictest reading of that.
func (b *breaches) text(what, s string, least, most int) int {
	n := 0
	for _, r := range s {
		n += utf16.RuneLen(r)
	}
	if n < least || n > most {
		*b = append(*b, fmt.Errorf("%s %.40q: %d characters is outside %d to %d", what, s, n, least, most))
	}
	return n
}
