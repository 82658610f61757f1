package store

import (
	"bytes"
	"time"
)

const (
	// sweepStep is about how many rows one sweep deletes: a few milliseconds' work.
	sweepStep = 2000
	// QuestionLife is how long a question waits for its answer.
	QuestionLife = 24 * time.Hour
)

// sweep deletes some of what has lapsed: old questions, and deleted campaigns' history,
// which can be too long for one commit. It reports whether there may be more.
func (s *Store) sweep(now time.Time) bool {
	deleted := 0
	err := s.commit(func(b buckets) (bool, error) {
		v := &View{buckets: b}
		for key, value := v.questions.Cursor().First(); key != nil && deleted < sweepStep; key, value = v.questions.Cursor().First() {
			var question Question
			if v.decode(key, value, &question); v.fault != nil || now.Sub(time.Unix(question.Asked, 0)) < QuestionLife {
				break
			}
			v.delete(v.questions, key)
			deleted++
		}
		if key, _ := v.doomed.Cursor().First(); key != nil {
			deleted += v.sweepHistory(EntryID(idAt(key)))
		}
		return deleted > 0, v.fault
	})
	return err == nil && deleted > 0
}

// sweepHistory deletes the newest part of a doomed chain, and leaves the rest doomed.
func (v *View) sweepHistory(id EntryID) (deleted int) {
	v.delete(v.doomed, entryKey(id))
	for deleted = 1; id != 0 && deleted < sweepStep && v.fault == nil; {
		var entry entryRecord
		v.get(v.log, entryKey(id), &entry)
		deleted += v.deleteAll(v.log, entryKey(id))
		id = entry.Before.All
	}
	if id != 0 {
		v.putRaw(v.doomed, entryKey(id), nil)
	}
	return deleted
}

// deleteAll deletes every row under a prefix. It lists them first, since deleting under a
// cursor can skip keys.
func (v *View) deleteAll(b bucket, prefix []byte) int {
	var keys [][]byte
	for key := range v.rows(b, prefix) {
		keys = append(keys, bytes.Clone(key))
	}
	for _, key := range keys {
		v.delete(b, key)
	}
	return len(keys)
}
