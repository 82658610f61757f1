package console

import (
	"testing"

	"bedside/rules/core"
	"bedside/rules/sohl"
)

func TestAnEverydayWordSuggestsItsLocation(t *testing.T) {
	locations := core.Words(sohl.Locations)
	for word, want := range map[string]string{"Chest": "thorax", "gut": "abdomen", "head": "skull", "hip": "pelvis", "shin": "calf", "cheak": "cheek"} {
		if got := suggestion(locations, word); got != " Did you mean "+want+"?" {
			t.Errorf("%s gets %q, want %s", word, got, want)
		}
	}
}
