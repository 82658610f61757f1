package store

import (
	"os"
	"path/filepath"
	"testing"

	"go.etcd.io/bbolt"
)

func TestAPersonKeepsTheirNewestTenQuestions(t *testing.T) {
	s := open(t)
	askOf := func(at ServerID, person Person, id EntryID, file []byte) {
		must(t, s.Update(t.Context(), at, func(tx *Tx) error {
			tx.Ask(id, Question{Of: person}, file)
			return nil
		}))
	}
	askOf(server, 2, 1, nil)
	askOf(server+1, 1, 2, nil)
	askOf(server, 1, 3, []byte("file"))
	for id := EntryID(4); id <= 30; id++ {
		askOf(server, 1, id, nil)
	}
	must(t, s.View(server, func(v *View) error {
		for id := EntryID(1); id <= 30; id++ {
			if kept := v.Question(id) != nil; kept != (id == 1 || id > 20) {
				t.Errorf("question %d: kept is %t", id, kept)
			}
		}
		return nil
	}))
	if _, rows := inspect(t, s); rows != 12 {
		t.Errorf("%d rows are left, want the ten, another person's and another server's", rows)
	}
}

func TestErasingAndDeletingReadNoOtherServersQuestions(t *testing.T) {
	s := open(t)
	must(t, record(s, server, 1, adding("Pat", 3)))
	must(t, s.Update(t.Context(), server+1, func(tx *Tx) error {
		tx.putBytes(questionsBucket, idBytes(tx.server, Person(1), EntryID(2)), []byte("fails whoever decodes it"))
		return nil
	}))
	erased := CampaignOutcome(Erased{})
	erased.By = 1
	erased.Unrecorded = true
	must(t, record(s, server, 3, erased))
	must(t, record(s, server, 4, emptying))
}

func TestAMigrationDropsQuestionsAndTheirFiles(t *testing.T) {
	released, err := os.ReadFile("testdata/v2/bedside.db")
	must(t, err)
	path := filepath.Join(t.TempDir(), "bedside.db")
	must(t, os.WriteFile(path, released, 0o600))
	old, err := bbolt.Open(path, 0o600, nil)
	must(t, err)
	var tx Tx
	tx.putBytes(questionsBucket, idBytes(EntryID(1)), []byte("an open question"))
	tx.putBytes(uploadsBucket, idBytes(server), []byte("an open question's file"))
	must(t, old.Update(func(bolt *bbolt.Tx) error { return writeAll(bolt, tx.writes) }))
	must(t, old.Close())
	openAt(t, path)
	if holds(t, path, "an open question") {
		t.Error("they were copied")
	}
}
