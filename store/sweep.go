package store

import (
	"time"

	"go.etcd.io/bbolt"
)

// QuestionLife is how long a question waits for its answer.
const QuestionLife = 24 * time.Hour

// sweep deletes some of what has lapsed: old questions, and deleted campaigns' history,
// which can be too long for one commit. It reports whether there may be more.
func (s *Store) sweep(now time.Time) bool {
	var tx Tx
	err := s.View(0, func(view *View) error {
		tx.View = view
		tx.sweepQuestions(now)
		for key := range tx.rows(doomedBucket, nil) {
			tx.sweepHistory(EntryID(firstID(key)))
			break
		}
		return nil
	})
	if err != nil || len(tx.writes) == 0 {
		return false
	}
	return s.commit(func(bolt *bbolt.Tx) error { return writeAll(bolt, tx.writes) }) == nil
}

func (tx *Tx) sweepQuestions(now time.Time) {
	for key, value := range tx.rows(questionsBucket, nil) {
		q := decode[Question](tx.View, value)
		if q == nil || len(tx.writes) >= batchRows || now.Sub(time.Unix(q.Asked, 0)) < QuestionLife {
			return
		}
		tx.server = q.Server
		tx.CloseQuestion(EntryID(firstID(key)))
	}
}

// sweepHistory deletes the newest part of a doomed chain, and leaves the rest doomed.
func (tx *Tx) sweepHistory(id EntryID) {
	tx.delete(doomedBucket, idBytes(id))
	for id != 0 && len(tx.writes) < batchRows {
		entry := decode[entryRecord](tx.View, tx.value(logBucket, idBytes(id)))
		if entry == nil {
			return
		}
		tx.deleteAll(logBucket, idBytes(id))
		id = entry.Before.All
	}
	if id != 0 {
		tx.putBytes(doomedBucket, idBytes(id), nil)
	}
}
