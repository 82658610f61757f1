package span

import "regexp"

// A row pairs a pattern with what replaces it, or with the reason for refusing it.
type row struct {
	pattern *regexp.Regexp
	text    string
}

func when(pattern, text string) row { return row{regexp.MustCompile(pattern), text} }

// respell applies each row in turn.
func respell(text string, rows []row) string {
	for _, r := range rows {
		text = r.pattern.ReplaceAllString(text, r.text)
	}
	return text
}

const hourWord = ` ?(?:hours?|hrs?|h)`

// spellings turn the other ways to type a span into a list of counts and units.
var spellings = []row{
	// "4 hrs.", "in another hour" and "an hour later"
	when(`([a-z])\. ?`, "$1 "),
	when(`^(?:in |for |after )?(?:another )?(?:\+ ?)?|[ ,]*(?: later)?$`, ""),
	// "2к6 minutes" and "d10 days"
	when(`[кд](\d+[ +-])`, "d$1"),
	when(`\b[dw](\d+) ?`, "1d$1 "),
	// "a half-hour" and "a 1/2 hour"
	when(`\b-([a-z])`, " $1"),
	when(`\ban? (\d)`, "$1"),
	// "1:30 h", "2:00 min" and "1h30"
	when(`(\d):([0-5]\d)`+hourWord, "${1}h $2 min"),
	when(`(\d):([0-5]\d) ?m(?:in\w*)?\b`, "$1 min ${2}s"),
	when(`(?:^|[^\d.,/])(?:\d+|an)`+hourWord+`,? ?(?:and )?(?:[0-5]\d|0)$`, "$0 min"),
	// "an hour and a half"
	when(`([a-z]+) (?:and|&) `+fraction+`$`, "$0 $1"),
}

// refusals are for a respelled text that is no span, or that could be read two ways.
var refusals = []row{
	when(`\b(?:turn|round|rnd)s?\b`, "the clock counts minutes, not turns or rounds"),
	when(`^-|\b(?:ago|minus|back)\b`, "it is negative, and time only runs forwards"),
	when(`^[\d.,]+$`, "a number needs a unit: "+unitNames),
	when(`(?:^|\D)[1-9]\d{0,2}[.,]\d{3}(?:\D|$)`, "a number such as 1.500 could mean thousands (type `1500`) or a decimal (type `1.5`)"),
	when(`\d[.,](?:15|30|45) ?h|\dh ?\d$|\d:\d`, "it could mean hours and minutes (type `1h 30m`, say) or something shorter (type `78 minutes`)"),
	// A unit straight after the sides of a die that players own, or one that is too large to follow days or weeks.
	when(`\b\d+[dw](?:[23468]|10|12|20|100)(?:[a-z]{2}|[ms])|\d[dw]\d+(?:[wfy]|mo|mth)|\dd\d+d`,
		"it could mean dice (type `1d6 minutes`, say) or two lengths (type `1d 6 minutes`)"),
}
