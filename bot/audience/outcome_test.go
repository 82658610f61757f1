package audience

import (
	"testing"

	"bedside/store"
)

func TestAMigratedEntryIsDatedOnlyWhereItsReadingIsExact(t *testing.T) {
	change := []store.Part{{Before: store.Character{Name: "Pat"}, After: store.Character{Name: "Kit"}}}
	for name, c := range map[string]struct {
		entry store.Outcome
		want  bool
	}{
		"a new roll for nobody":      {store.Outcome{Channel: 1}, true},
		"an old roll for nobody":     {store.Outcome{}, false},
		"an old change that stands":  {store.Outcome{Parts: change}, true},
		"an old change, undone":      {store.Outcome{Parts: change, Undone: true}, false},
		"an old advance, undone":     {store.Outcome{Events: store.EventsOf(store.TimePassed{Span: 5}), Undone: true}, true},
		"an old roll with no effect": {store.Outcome{Parts: make([]store.Part, 1)}, false},
	} {
		if got := isDated(&c.entry); got != c.want {
			t.Errorf("%s: dated is %t", name, got)
		}
	}
}
