package rules

import (
	"errors"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// Minutes is a span of game time.
type Minutes int64

// The units of game time.
const (
	Hour Minutes = 60
	Day          = 24 * Hour
	Week         = 7 * Day
)

// Plus adds to a clock or a lead, stopping at [MaxTime].
func (m Minutes) Plus(more Minutes) Minutes { return min(m+more, MaxTime) }

// String spells the span out, as in "1 day 6 hours".
func (m Minutes) String() string {
	var parts []string
	for _, part := range []struct {
		count Minutes
		unit  string
	}{{m / Day, " day"}, {m % Day / Hour, " hour"}, {m % Hour, " minute"}} {
		if part.count == 1 {
			parts = append(parts, "1"+part.unit)
		} else if part.count != 0 {
			parts = append(parts, strconv.FormatInt(int64(part.count), 10)+part.unit+"s")
		}
	}
	if parts == nil {
		return "0 minutes"
	}
	return strings.Join(parts, " ")
}

// The ways in which [ParseSpan] refuses.
var (
	ErrSpanUnreadable = errors.New("it should be numbers, each with a unit: minutes, hours, days or weeks")
	ErrSpanBare       = errors.New("a number needs a unit: minutes, hours, days or weeks")
	ErrSpanNegative   = errors.New("it is negative, and time only runs forwards")
	ErrSpanFraction   = errors.New("it must come to whole minutes, and to 1 at least")
	ErrSpanTooLong    = errors.New("the limit is 3,650 days at a time")
)

var (
	spanPart  = regexp.MustCompile(`^([-−–+]?) ?(\d+\.?\d*|\.\d+) ?([a-z]*)\.?[ ,]*(?:and )?`)
	spanUnits = map[string]Minutes{
		"m": 1, "min": 1, "mins": 1, "minute": 1, "minutes": 1,
		"h": Hour, "hr": Hour, "hrs": Hour, "hour": Hour, "hours": Hour,
		"d": Day, "day": Day, "days": Day,
		"w": Week, "wk": Week, "wks": Week, "week": Week, "weeks": Week,
	}
)

// ParseSpan reads numbers with units, such as "90 min", "1.5h" or "2 Days, 6 hours".
func ParseSpan(text string) (Minutes, error) {
	rest := strings.Join(strings.Fields(strings.ToLower(text)), " ")
	// Exact fractions, since 0.1h must be 6 minutes and not nearly.
	total := new(big.Rat)
	for rest != "" {
		part := spanPart.FindStringSubmatch(rest)
		if part == nil {
			return 0, ErrSpanUnreadable
		}
		count, isNumber := new(big.Rat).SetString(part[2])
		unit, isUnit := spanUnits[part[3]]
		switch {
		case part[1] != "" && part[1] != "+":
			return 0, ErrSpanNegative
		case part[3] == "":
			return 0, ErrSpanBare
		case !isNumber || !isUnit:
			return 0, ErrSpanUnreadable
		}
		total.Add(total, count.Mul(count, big.NewRat(int64(unit), 1)))
		rest = rest[len(part[0]):]
	}
	switch {
	case total.Cmp(big.NewRat(int64(MaxAdvance), 1)) > 0:
		return 0, ErrSpanTooLong
	case !total.IsInt() || total.Sign() == 0:
		return 0, ErrSpanFraction
	}
	return Minutes(total.Num().Int64()), nil
}
