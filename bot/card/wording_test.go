package card

import (
	"path/filepath"
	"strings"
	"testing"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/span"
	"bedside/store"
	"bedside/store/migrate"
)

func TestEveryEventHasWords(t *testing.T) {
	records, err := store.Open(filepath.Join(t.TempDir(), "bedside.db"), migrate.Upgrade)
	if err != nil {
		t.Fatal(err)
	}
	defer records.Close()
	err = records.Update(t.Context(), 1, func(tx *store.Tx) error {
		o := &audience.Outcome{For: audience.Players(tx.View, new(tx.Campaign(store.FirstCampaign)))}
		part := &audience.Part{Before: &audience.Character{}, After: &audience.Character{}}
		for _, event := range store.EventKinds {
			switch event.(type) {
			case nil:
				continue
			case rules.Became:
				event = rules.Became{Condition: rules.Awake}
			case store.Note:
				event = store.Note{Text: "A note"}
			case store.SpanRolled:
				event = store.SpanRolled{Rolls: []span.Roll{{Faces: []int{3}, Unit: core.Hour}}}
			}
			line := wordingOf(event, part, brief).line
			if line == "" {
				line, _ = campaignWording(event, o)
			}
			if line == "" {
				t.Errorf("%T has no words. Add a case to nwodWording, sohlWording, commonWording or campaignWording.", event)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryTimerHasWords(t *testing.T) {
	for _, timer := range rules.Timers() {
		if strings.Count(timerWords[timer], "%s") != 1 {
			t.Errorf("timerWords needs an entry for %q, with one %%s for the wait", timer)
		}
	}
}

func TestAFileKeepsUsersTextAsItWasTyped(t *testing.T) {
	for _, typed := range []string{`**A\*`, "<#12> <@&3> @all", `a\\b_c`, "1. x.com :y:"} {
		if got := plain(Bold(typed)); got != typed {
			t.Errorf("%q became %q", typed, got)
		}
	}
}
