package span_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/rulestest"
	"bedside/rules/span"
)

// loaded dice all fall on their highest face, or all on 1.
type loaded struct {
	high  bool
	drawn int
}

func (l *loaded) Roll(d dice.Die) int {
	l.drawn++
	if l.high {
		return int(d)
	}
	return 1
}

func ExampleRead() {
	cup, _ := dice.NewCup("3 4", nil)
	read, _ := span.Read("an hour and 2d6+1 minutes", cup)
	fmt.Println(read.Total, read.Rolls[0].Faces)
	// Output: 1 hour 8 minutes [3 4]
}

func TestSpans(t *testing.T) {
	const day = 1440
	for want, texts := range map[core.Minutes][]string{
		1:   {"1m", "a minute", "60s", "1. min"},
		2:   {"120 seconds", "1 min 60 sec", "a couple minutes", "2:00 min"},
		6:   {".1 HR", "0,1h", "0.100 h", "half a dozen minutes"},
		10:  {"+010m", "+ 10m", "10-minute", "in ten minutes", "10 minutes later"},
		15:  {"15m", "15M", "in 15M", "15 MIN", "１５ｍ", "quarter of an hour", "a quarter hour", "¼h", "\u200e15m"},
		25:  {"twenty-five minutes", "Twenty Five mins"},
		30:  {"half an hour", "a half-hour", "half hour", "½ h", "1/2 hour", "a 1/2 hour", "½ an hour", "1⁄2h", "one half hour"},
		45:  {"three quarters of an hour", "3/4 of an hour", "3 quarters of an hour"},
		65:  {"1h05", "an hour and five minutes"},
		75:  {"an hour and a quarter", "1.25h"},
		120: {"a hundred and twenty minutes", "1h 1h", "2h00", "2,0 h"},
		90: {
			"1.5h", "1,5 h", "1.50h", "1h30", "1h 30", "1H30", "1H 30M", "1h 30M", "1h30m", "1h,30m", "1h.30m", "1h + 30m", "30m 1h",
			"1:30 h", "1 1/2 hours", "1½h", "1 ½ hours", "an hour and a half", "an hour-and-a-half", "1 hour and 1/2",
			"one and a half hours", "one-and-a-half hours", "1 and 1/2 h", "an hour and half", "for ninety minutes", "an hour thirty",
		},
		240:          {"4 hours", "for 4 hrs."},
		720:          {"1/2 day", "half a day", "half of a day", "a dozen hours"},
		day:          {"1\u00a0day", "a day", "24h,"},
		day + 30:     {"1d30m", "1d.30 m", "1d 30m", "1D 30M", "1d30min", "a day and half an hour", "a day and a half hour"},
		day + 90:     {"1d1.5h", "1d1h30"},
		day + 360:    {"1d 6h", "1d6h", "1D6H", "1 d 6 h", "1d 6 hours", "1day6hours", "1d+6h"},
		day + 361:    {" 1 day,  6 hours and 1 min. ", "1d6h1m"},
		2 * day:      {"a couple of days", "two days"},
		7 * day:      {"a week", "1wk"},
		9*day + 10:   {"1w2d10m"},
		9 * day:      {"1w2d", "1w 2 days"},
		14*day + 360: {"2w6h", "2w 6 hours"},
		14 * day:     {"2 Weeks", "a fortnight"},
		30 * day:     {"1 month", "1mo"},
		32 * day:     {"1 month 2d"},
		365 * day:    {"a year", "1y"},
		3650 * day:   {"3650 days", "ten years"},
		2*day + 1:    {"2d 1m", "1min 2d"},
		1000*day + 1: {"a thousand days, one minute"},
	} {
		for _, text := range texts {
			if got, err := span.Read(text, new(loaded)); got.Total != want || got.Rolls != nil || err != nil {
				t.Errorf("%q is %+v, %v; want %d", text, got, err, want)
			}
		}
	}
}

func TestDice(t *testing.T) {
	for _, tc := range []struct {
		texts []string
		faces string
		total core.Minutes
		rolls []span.Roll
	}{
		{[]string{"2d6 minutes", "2D6 MIN", "in 2d6 m", "2w6 minutes", "2W6 min", "2к6 minutes", "2Д6 minutes"}, "3 4", 7, []span.Roll{{Die: 6, Unit: 1, Faces: []int{3, 4}}}},
		{[]string{"d10 days", "1d10 days", "a d10 days", "d10days", "w10 days"}, "0", 14400, []span.Roll{{Die: 10, Unit: 1440, Faces: []int{10}}}},
		{[]string{"2d6+1 hours", "2d6 + 1 h", "2d6+1h"}, "1 6", 480, []span.Roll{{Die: 6, Unit: 60, Faces: []int{1, 6}, Plus: 1}}},
		{[]string{"2d4-1 weeks"}, "1 1", 10080, []span.Roll{{Die: 4, Unit: 10080, Faces: []int{1, 1}, Plus: -1}}},
		{[]string{"1d4 days, 1d6 hours and 5m"}, "2 3", 3065, []span.Roll{{Die: 4, Unit: 1440, Faces: []int{2}}, {Die: 6, Unit: 60, Faces: []int{3}}}},
		{[]string{"1d10 years"}, "10", 5256000, []span.Roll{{Die: 10, Unit: 525600, Faces: []int{10}}}},
	} {
		for _, text := range tc.texts {
			want := span.Span{Total: tc.total, Rolls: tc.rolls}
			if got, err := span.Read(text, rulestest.Faces(t, tc.faces)); !reflect.DeepEqual(got, want) || err != nil {
				t.Errorf("%q is %+v, %v; want %+v", text, got, err, want)
			}
		}
	}
}

func TestLongestIsTheWorstThatTheDiceCouldDo(t *testing.T) {
	for text, want := range map[string]core.Minutes{"90m": 90, "2d6 minutes": 12, "1h and 2d6-1 minutes": 71, "1d4 days, 1w6 hours": 6120} {
		if got, err := span.Longest(text); got != want || err != nil {
			t.Errorf("%q is %d at most, %v; want %d", text, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	// A key holds all that the refusal must say, split by bars.
	for causes, texts := range map[string][]string{
		"months|minutes":       {"1M 2d", "1m 2d", "1M 2D", "1m2d", "1y 1m", "2d 1M", "1m 1w", "a week and 5M"},
		"thousands|decimal":    {"1.000 minutes", "1,000 minutes", "1.125 days", "1,000,000 minutes"},
		"dice|two lengths":     {"1d6min", "1d6m", "2w6min", "1d6hours", "1d30days"},
		"hours and minutes":    {"1:30", "1.30h", "1,30 hours", "1h5"},
		"clock counts minutes": {"3 rounds", "a turn", "2d6 turns", "1h 2 Rounds"},
		"needs a unit":         {"7", "1.5", "1,000", "seven"},
		"negative":             {"-2h", "-two hours", "2 days ago"},
		"whole minutes":        {"0m", "1.5m", "30s", "90 seconds", "1/7 h", "1d6-1 hours"},
		"limit is 3,650 days":  {"3650d 1m", "99999999999999999999999w", "11 years", "1d12 years", "1d10 years 1min"},
		"1 to 50 dice of 2 to 100 sides": {
			"2d6", "d6", "2d6+1", "2d6 goblins", "1d6+1d4 hours", "2d6 seconds", "51d6 minutes", "0d6 hours", "30d6 min 30d6 min",
			"99999999999999999999d6 min", "1d1 hour", "d101 minutes", "d0 days", "1d06 hours",
			"1d6 x 10 minutes", "1d6+1001 minutes", "1d6+1.5 hours", "1 day 1d6-2 hours", "1d6 and a half hours",
		},
		"exact numbers|each with a unit": {
			"", " ", "soon", "in", "5 parsecs", "2 hours a day", "2² h", "1e3m", "1.2.3h", "1h and", "1d6 hours @everyone",
			"half", "1d 6", "1h 60", "1.5h30", "1 000 minutes", "1h and a", "hours", "week", "1 d6 minutes", "1d −2h", "1h-30m",
			"2-3 hours", "2 to 3 hours", "1h or 2h", "one hour-two hours", "a few days", "a while", "1d6+ hours", "every third day", "1/0 h", "11/2 hours",
		},
		"longer than 200": {strings.Repeat("1m ", 67)},
	} {
		for _, text := range texts {
			from := new(loaded)
			got, err := span.Read(text, from)
			for cause := range strings.SplitSeq(causes, "|") {
				if err == nil || !strings.Contains(err.Error(), cause) {
					t.Errorf("%q is %+v, %v; want a refusal with %q", text, got, err, cause)
				}
			}
			if _, same := span.Longest(text); fmt.Sprint(same) != fmt.Sprint(err) {
				t.Errorf("Longest refuses %q with %v, and Read with %v", text, same, err)
			}
			if from.drawn != 0 {
				t.Errorf("%q drew %d dice", text, from.drawn)
			}
		}
	}
}

func TestPartsAddUpHoweverTheyAreSpelt(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		pick := func(options ...string) string { return rapid.SampledFrom(options).Draw(t, "spelling") }
		var want core.Minutes
		var parts []string
		for _, unit := range []struct {
			minutes int
			words   []string
		}{
			{43200, []string{"mo", "months"}},
			{10080, []string{"w", "wks", "Weeks"}},
			{1440, []string{"d", "day", "DAYS"}},
			{60, []string{"h", "hr.", "hours"}},
			{1, []string{"m", "min", "minutes"}},
		} {
			count := rapid.IntRange(0, 59).Draw(t, "count")
			if count > 0 {
				want += core.Minutes(count * unit.minutes)
				parts = append(parts, fmt.Sprint(count)+pick("", " ", "\u00a0")+pick(unit.words...))
			}
		}
		text := pick("", "in ", "For ", "+") + strings.Join(parts, pick(" ", ", ", " and ", " + "))
		if got, err := span.Read(text, new(loaded)); got.Total != want || (err != nil) != (want == 0) {
			t.Fatalf("%q is %+v, %v; want %d", text, got, err, want)
		}
	})
}

func TestDiceAreRefusedJustWhereTheyCouldPassTheLimit(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 50).Draw(t, "count")
		sides := rapid.IntRange(2, 100).Draw(t, "sides")
		plus := rapid.IntRange(0, 20).Draw(t, "plus")
		text := fmt.Sprintf("%dd%d+%d weeks", count, sides, plus)
		want := core.Minutes(count+plus) * 10080
		if (count*sides+plus)*7 > 3650 {
			want = 0
		}
		if got, err := span.Read(text, new(loaded)); got.Total != want || (err != nil) != (want == 0) {
			t.Fatalf("%q on ones is %+v, %v; want %d", text, got, err, want)
		}
	})
}
