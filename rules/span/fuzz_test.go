package span_test

import (
	"fmt"
	"regexp"
	"testing"

	"golang.org/x/text/width"

	"bedside/rules/core"
	"bedside/rules/span"
)

var (
	// A clause has only small letters and plain punctuation, and code spans that close.
	clause = regexp.MustCompile("^[a-z](?:[a-z0-9 ,.:()]|`[a-z0-9 ./+-]+`)*$")
	// No word of a refusal is this long or has these letters, so either is an echo.
	echo = regexp.MustCompile("[a-z]{13}|zq")
)

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"15m", "1d 6h", "1h30", "-1", "2 Weeks, and .5 days", "in an hour and a half", "1½ h", "1:30", "1.000 min", "1M 2d",
		"2d6+1 minutes", "1d6min", "d10 years", "1d4-1 days 1h", "two hundred and twenty-five seconds", "3/4 of a day", "1 zq",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ones := new(loaded)
		tops := &loaded{high: true}
		least, err := span.Read(text, ones)
		most, errOnTops := span.Read(text, tops)
		if fmt.Sprint(err) != fmt.Sprint(errOnTops) {
			t.Fatalf("%q depends on the roll: %v, or %v", text, err, errOnTops)
		}
		if err != nil {
			if ones.drawn > 0 || !clause.MatchString(err.Error()) || echo.MatchString(err.Error()) {
				t.Fatalf("%q drew %d dice and said %q", text, ones.drawn, err)
			}
			return
		}
		if least.Total < 1 || most.Total > core.MaxAdvance || tops.drawn > 50 {
			t.Fatalf("%q runs from %d to %d, on %d dice", text, least.Total, most.Total, tops.drawn)
		}
		spread := core.Minutes(0)
		shown := 0
		for _, roll := range most.Rolls {
			shown += len(roll.Faces)
			for _, face := range roll.Faces {
				spread += core.Minutes(face-1) * roll.Unit
			}
		}
		if shown != tops.drawn || most.Total-least.Total != spread {
			t.Fatalf("%q has rolls that do not explain its total: %+v and %+v", text, least, most)
		}
		for _, same := range []string{least.Total.String(), width.Widen.String(text)} {
			if again, err := span.Read(same, new(loaded)); again.Total != least.Total {
				t.Fatalf("%q is %d, but %q is %d, %v", text, least.Total, same, again.Total, err)
			}
		}
	})
}
