package store

import (
	"path/filepath"
	"testing"
)

func TestAnErasedPersonWithNoQuestionLeavesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bedside.db")
	s := openAt(t, path)
	must(t, s.Update(t.Context(), server, func(tx *Tx) error {
		tx.Enrol(Account{User: 77, Name: "Zebedee"})
		tx.Enrol(Account{User: 78, Name: "Living"})
		tx.putNewcomers()
		return nil
	}))
	must(t, s.ForgetUser(t.Context(), 77))
	if !compact(t, s) || holds(t, path, "Zebedee") || !holds(t, path, "Living") {
		t.Error("the file should be rewritten with the living and without the erased")
	}
}

func TestAQuestionCallsForARewriteOnlyWhenAFileIsLost(t *testing.T) {
	s := open(t)
	answer := func(id EntryID) {
		must(t, s.Update(t.Context(), server, func(tx *Tx) error {
			tx.CloseQuestion(id)
			return nil
		}))
	}
	for _, step := range []struct {
		name    string
		do      func()
		rewrite bool
	}{
		{"asking", func() { ask(t, s, 1, 0, nil) }, false},
		{"uploading", func() { ask(t, s, 2, 0, []byte("first")) }, false},
		{"answering with no file", func() { answer(1) }, false},
		{"uploading over a file", func() { ask(t, s, 3, 0, []byte("second")) }, true},
		{"answering once the file has gone", func() { answer(2) }, false},
		{"answering with a file", func() { answer(3) }, true},
	} {
		step.do()
		if got := compact(t, s); got != step.rewrite {
			t.Errorf("%s: rewritten is %t, want %t", step.name, got, step.rewrite)
		}
	}
}
