package span_test

import (
	"strings"
	"testing"
	"time"

	"bedside/rules/span"
)

func TestAnIntervalIsReadAsPeopleTypeIt(t *testing.T) {
	const day = 24 * time.Hour
	for want, spellings := range map[time.Duration][]string{
		5 * time.Second:  {"5s", " 5 S ", "5 sec", "5 secs.", "5 Seconds"},
		90 * time.Second: {"90s", "1m30s", "1m 30s", "1 minute, 30 seconds", "1 minute and 30 seconds", "1 Minute And 30 Seconds"},
		30 * time.Minute: {"30m", "30 minutes", "half an hour", "0.5h"},
		90 * time.Minute: {"1h30", "1,5 h", "1h 30m 0s"},
		time.Hour:        {"hour", "an hour", "3600s"},
		day:              {"24h", "1d", "day", "Day", "a day", "daily", "Every day", "every 24h", "once a day", "once every day", "ｄａｉｌｙ"},
		12 * time.Hour:   {"twice a day", "twice daily", "2 times per day", "half a day"},
		8 * time.Hour:    {"three times a day", "3x a day"},
		2 * day:          {"other day", "every other day", "second day", "every 2nd day"},
		3 * day:          {"third day", "Every Third Day", "3rd day", "every 3 days"},
		7 * day:          {"weekly", "each week"},
		14 * day:         {"fortnight", "2 weeks"},
		3650 * day:       {"3650d"},
	} {
		for _, typed := range spellings {
			if got, err := span.ReadInterval(typed); got != want || err != nil {
				t.Errorf("%q gave %v, %v, and not %v", typed, got, err, want)
			}
		}
	}
}

func TestABadIntervalIsRefusedWithItsCause(t *testing.T) {
	for typed, cause := range map[string]string{
		"": "a unit", "7.5s": "whole seconds", "2d 1M": "months", "4s": "5 seconds", "0 seconds": "5 seconds", "2d6 minutes": "dice", "1d6 hours 10s": "dice",
		"3650d 1s": "3,650 days", "3651d": "3,650 days", "soon": "a unit",
		"a third day": "every third", "one third of a day": "every third", "every second": "5 seconds", "60000th month": "3,650 days", "0 times a day": "", "days": "numbers", "2w6 minutes": "dice",
		"-10s": "", "1.5s": "", "500ms": "", "99999999999999999999s": "", "5 10s": "", "1h -10s": "",
	} {
		if got, err := span.ReadInterval(typed); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, %v, and not a refusal naming %q", typed, got, err, cause)
		}
	}
}
