package names

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var number = regexp.MustCompile(`\p{Nd}+`)

// Order is a name's [Key], recoded so that its bytes sort Rat 2 before Rat 10. Two names share it only if they share their
// key. It is stored in the index, so a change needs a new index layout.
func Order(name string) string {
	key := Key(name)
	if !strings.ContainsFunc(key, unicode.IsDigit) {
		return key
	}
	return number.ReplaceAllStringFunc(key, func(digits string) string {
		significant := strings.TrimLeft(digits, "0")
		// The leading '0' makes a number sort among letters and signs where a digit would.
		return fmt.Sprintf("0%04d%s%04d", len(significant), significant, len(digits))
	})
}

// A Series is the names that are one stem with a number after it.
type Series struct{ prefix []byte }

// SeriesOf gives the series of a stem such as Wolf.
func SeriesOf(stem string) Series {
	return Series{[]byte(strings.TrimSuffix(Key(stem+" 0"), "0"))}
}

// Number gives the 3 of Wolf 3 or Wolf #3 from the name's [Key], or 0 for a name outside the series.
func (s Series) Number(key []byte) int {
	const bits = 30 // so that counting on cannot overflow
	digits, inSeries := bytes.CutPrefix(key, s.prefix)
	if !inSeries {
		return 0
	}
	n, err := strconv.ParseUint(strings.TrimPrefix(string(digits), "#"), 10, bits)
	if err != nil {
		return 0
	}
	return int(n)
}
