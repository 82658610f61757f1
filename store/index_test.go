package store_test

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.etcd.io/bbolt"

	"bedside/bot/bottest"
)

func rowsOf(t *testing.T, table *bottest.Table, bucket string) map[string]string {
	t.Helper()
	rows := map[string]string{}
	err := table.Store.File().View(func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte(bucket)).ForEach(func(key, value []byte) error {
			rows[string(key)] = string(value)
			return nil
		})
	})
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestARebuiltIndexIsTheOneThatPlayKept(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Load(bottest.Ward(1500, bottest.Name))
	gm.Does("/coma-advance character:%s days:1", bottest.Name(2))
	gm.Does("/time advance span:3h")
	gm.Does("/character edit character:%s name:Björn hidden:true", bottest.Name(1))
	gm.Does("/character remove character:%s", bottest.Name(3))
	gm.Does("/time advance span:9d")
	gm.Does("/undo")
	kept := rowsOf(t, gm.Table, "index")

	// An index of another version, with rows that are wrong for this one.
	err := gm.Table.Store.File().Update(func(tx *bbolt.Tx) error {
		for key := range kept {
			if err := tx.Bucket([]byte("index")).Put([]byte(key), bytes.Repeat([]byte{7}, 30)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	gm.Table.Restart()
	if diff := cmp.Diff(kept, rowsOf(t, gm.Table, "index")); diff != "" || len(kept) < 1500 {
		t.Errorf("of %d rows, these differ (-kept +rebuilt):\n%.2000s", len(kept), diff)
	}
}

func TestAQuietAdvanceStoresNothingAboutAnyone(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/coma start character:Ode location:skull injury-level:3 healing-base:12 dice:6")
	gm.Does("/coma-advance character:Ode days:1")
	state, log := rowsOf(t, gm.Table, "state"), rowsOf(t, gm.Table, "log")

	gm.Type("/time advance span:1h").Has("Ode was ahead")
	gm.Type("/time advance span:2d").Has("Nothing falls due", "Ode was ahead of the clock, so had already lived 23 hours")
	for key, value := range rowsOf(t, gm.Table, "state") {
		if value != state[key] && bytes.Contains([]byte(value), []byte("Ode")) {
			t.Error("Ode's record was rewritten")
		}
	}
	if added := len(rowsOf(t, gm.Table, "log")) - len(log); added != 2 {
		t.Errorf("two advances added %d rows to the log", added)
	}
	card := gm.Type("/status character:Ode").Has("Days in coma: 2", "in 4 days, less 1 hour").Lacks("Ahead")
	gm.Presses(card, "Next roll").Has("3 days 23 hours pass")
}

func TestTheClockGoesBackOnlyInTurn(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	week := gm.Does("/time advance span:1w")
	gm.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:2 type:bashing")
	gm.Presses(week, "Undo").Refused("later entry")
	minutes := gm.Does("/time advance span:5m")
	gm.Does("/damage character:Pat amount:1 type:lethal")
	gm.Presses(minutes, "Undo").Refused("later entry")
	gm.Does("/undo")
	gm.Does("/undo")
	gm.Type("/time advance span:15m").Has("Pat", "Heals")
}
