package core

import (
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

// Limits on game time.
const (
	MaxAdvance = 3650 * Day
	// MaxTime is where a clock stops counting: a million years.
	MaxTime = 365_000_000 * Day
)

// DaysRange is the days that one advance may pass.
var DaysRange = Range{1, int(MaxAdvance / Day)}

// Plus adds two spans, stopping at [MaxTime].
func (m Minutes) Plus(more Minutes) Minutes { return min(m+more, MaxTime) }

// Sooner picks the shorter of two times left, where 0 means never.
func Sooner(a, b Minutes) Minutes {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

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
