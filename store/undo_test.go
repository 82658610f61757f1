package store

import (
	"testing"

	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/rulestest"
)

func TestUndoAndRedoRestoreACharacterWhole(t *testing.T) {
	s := open(t)
	var server ServerID
	var last EntryID
	rulestest.Check(t, func(t *rapid.T) {
		server++
		// commit records an outcome, and checks the one character as they are then read back.
		commit := func(want rules.Character, decide func(*Tx, *Campaign) (Outcome, error)) (now Character) {
			last++
			err := s.Update(t.Context(), server, func(tx *Tx) error {
				campaign := tx.Campaign(FirstCampaign)
				o, err := decide(tx, &campaign)
				if err != nil {
					return err
				}
				o.ID = last
				o.Command = "test"
				tx.Record(campaign, &o)
				return nil
			})
			if err != nil {
				t.Fatal(err)
			}
			err = s.View(server, func(v *View) error {
				now = v.Characters(new(v.Campaign(FirstCampaign)))[0]
				return nil
			})
			if err != nil || !now.Equal(&want) {
				t.Fatalf("got\n%+v\nin place of\n%+v: %v", now.Character, want, err)
			}
			return now
		}
		c := Character{Name: "Pat"}
		apply := func(effect rules.Effect) {
			c = commit(effect.Character, func(*Tx, *Campaign) (Outcome, error) { return c.Outcome(effect, nil) })
		}
		apply(rules.Effect{Character: rulestest.Character(t)})
		referee := rulestest.Referee(t)
		for range 8 {
			before := c.Character
			_, effect, err := rulestest.Act(t, referee, before)
			if err != nil || before.Equal(&effect.Character) {
				continue
			}
			apply(effect)
			commit(before, func(tx *Tx, campaign *Campaign) (Outcome, error) { return NewUndoer(tx.View, campaign).Undo(last - 1) })
			c = commit(effect.Character, func(tx *Tx, campaign *Campaign) (Outcome, error) { return NewUndoer(tx.View, campaign).Redo(last - 1) })
		}
	})
}
