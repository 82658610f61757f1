package nwod_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"bedside/rules/nwod"
	"bedside/rules/rulestest"
)

func ExampleTrack_Take() {
	fmt.Println(nwod.Track{Boxes: 7}.Take(9, nwod.Lethal))
	// Output: **XXXXX
}

func TestTake(t *testing.T) {
	for _, tc := range []struct {
		from   string
		amount int
		kind   nwod.Damage
		want   string
	}{
		{"X..", 1, nwod.Bashing, "X/."}, {"/..", 1, nwod.Lethal, "X/."}, {"X/.", 1, nwod.Aggravated, "*X/"},
		{"X//", 1, nwod.Bashing, "XX/"}, {"X//", 1, nwod.Lethal, "XX/"}, {"X//", 1, nwod.Aggravated, "*X/"},
		{"XXX", 1, nwod.Bashing, "*XX"}, {"XXX", 1, nwod.Lethal, "*XX"}, {"XXX", 1, nwod.Aggravated, "*XX"},
		{"*XX////", 4, nwod.Bashing, "*XXXXXX"},
		{"/////..", 4, nwod.Lethal, "XXXX///"},
		{"..", 150, nwod.Bashing, "**"},
	} {
		if got := rulestest.Track(tc.from).Take(tc.amount, tc.kind).String(); got != tc.want {
			t.Errorf("%s + %d %v = %s, want %s", tc.from, tc.amount, tc.kind, got, tc.want)
		}
	}
}

func TestResizeAndClear(t *testing.T) {
	track := rulestest.Track("**XXXX///.")
	for want, got := range map[string]nwod.Track{
		"**XXXXX/":     track.Resize(8),
		"**XXXX///...": track.Resize(12),
		"*****":        track.Resize(5).Take(1, nwod.Bashing),
		"**XXX.....":   track.Clear(4, nwod.NoDamage),
		"XXXX///...":   track.Clear(5, nwod.Aggravated),
	} {
		if got.String() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestPenalty(t *testing.T) {
	for track, want := range map[string]int{"////...": 0, "/////..": 1, "XX////.": 2, "///////": 3, "..": 0, "": 0} {
		if got := rulestest.Track(track).Penalty(); got != want {
			t.Errorf("%s costs %d dice, want %d", track, got, want)
		}
	}
}

func TestATrackNeverHoldsMoreWoundsThanBoxes(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		boxes := rapid.IntRange(1, 50)
		amount := rapid.IntRange(1, 30)
		kind := rapid.SampledFrom(nwod.Damages)
		track := nwod.Track{Boxes: boxes.Draw(t, "boxes")}
		t.Repeat(map[string]func(*rapid.T){
			"take":   func(t *rapid.T) { track = track.Take(amount.Draw(t, "amount"), kind.Draw(t, "kind")) },
			"clear":  func(t *rapid.T) { track = track.Clear(amount.Draw(t, "amount"), kind.Draw(t, "kind")) },
			"resize": func(t *rapid.T) { track = track.Resize(boxes.Draw(t, "boxes")) },
			"": func(t *rapid.T) {
				if track.Marked() > track.Boxes || min(track.Aggravated, track.Lethal, track.Bashing) < 0 {
					t.Fatalf("impossible track %#v", track)
				}
			},
		})
	})
}
