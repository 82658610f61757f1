package span

import (
	"math/big"
	"strings"

	"bedside/rules/core"
)

// A unit is a length of time that has a name.
type unit struct {
	name    string
	seconds int
}

var (
	second    = unit{"second", 1}
	minute    = unit{"minute", 60}
	hour      = unit{"hour", 60 * int(core.Hour)}
	day       = unit{"day", 60 * int(core.Day)}
	week      = unit{"week", 60 * int(core.Week)}
	fortnight = unit{"fortnight", 14 * day.seconds}
	month     = unit{"month", 30 * day.seconds}
	year      = unit{"year", 365 * day.seconds}
)

var units = map[string]unit{
	"s": second, "sec": second, "secs": second, "second": second, "seconds": second,
	"m": minute, "mn": minute, "min": minute, "mins": minute, "minute": minute, "minutes": minute,
	"h": hour, "hr": hour, "hrs": hour, "hour": hour, "hours": hour,
	"d": day, "day": day, "days": day,
	"w": week, "wk": week, "wks": week, "week": week, "weeks": week,
	"fortnight": fortnight, "fortnights": fortnight,
	"mo": month, "mos": month, "mth": month, "mths": month, "month": month, "months": month,
	"y": year, "yr": year, "yrs": year, "year": year, "years": year,
}

// spell names a count of the unit, such as "2 days".
func (u unit) spell(count string) string {
	if count == "1" {
		return "1 " + u.name
	}
	return count + " " + u.name + "s"
}

// decimal writes a count to six places at most.
func decimal(count *big.Rat) string {
	return strings.TrimSuffix(strings.TrimRight(count.FloatString(6), "0"), ".")
}
