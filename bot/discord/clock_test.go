package discord

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestClockFollowsDiscord(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c clock
		noon := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
		expect := func(when string, made, want time.Duration) {
			t.Helper()
			if got := c.age(noon.Add(made)); got != want {
				t.Errorf("%s: age = %v, want %v", when, got, want)
			}
		}
		c.correct(noon, 0)
		expect("by a Date header alone", -5*time.Second, 5*time.Second)
		expect("newer than the header", 700*time.Millisecond, 0)
		c.correct(noon, 0)
		expect("after a header that agrees", 0, 700*time.Millisecond)
		time.Sleep(time.Hour)
		expect("an hour on", time.Hour, 700*time.Millisecond)
		c.correct(noon.Add(time.Hour-2*time.Second), 2*time.Second)
		expect("after a slow response", time.Hour, 700*time.Millisecond)
		c.correct(noon.Add(time.Hour-4*time.Second), 0)
		expect("after running fast", time.Hour-4*time.Second, 0)
	})
}
