package store

import (
	"bytes"
	"time"

	"go.etcd.io/bbolt"
)

// QuestionLife is how long a question waits for its answer.
const QuestionLife = 24 * time.Hour

const (
	questionsAStep = 500
	// clockSlack is how far in the future a question may be dated. One dated later is dated afresh, or a wrong clock would
	// keep it from lapsing.
	clockSlack = time.Hour
)

// sweep deletes some of what has lapsed: old questions, and deleted campaigns' history,
// which can be too long for one commit. It reports whether there may be more.
func (s *Store) sweep(now time.Time) bool {
	var tx Tx
	err := s.View(0, func(view *View) error {
		tx.View = view
		s.nextToSweep = tx.sweepQuestions(s.nextToSweep, now)
		for key := range tx.rows(toSweepBucket, nil) {
			tx.sweepHistory(EntryID(firstID(key)))
			break
		}
		return nil
	})
	if err != nil || len(tx.writes) == 0 {
		return err == nil && s.nextToSweep != nil
	}
	return s.commit(func(bolt *bbolt.Tx) error { return writeAll(bolt, tx.writes) }) == nil
}

// sweepQuestions closes the lapsed questions in one batch, and gives the key to go on from, or nil. Every question gets
// looked at, since a clock that was wrong leaves their dates out of order.
func (tx *Tx) sweepQuestions(from []byte, now time.Time) (next []byte) {
	seen := 0
	for key, value := range tx.rowsFrom(questionsBucket, nil, from) {
		if seen == questionsAStep {
			return bytes.Clone(key)
		}
		seen++
		q := decode[Question](tx.View, value)
		if q == nil {
			break
		}
		tx.server = ServerID(firstID(key))
		switch age := now.Sub(time.Unix(q.Asked, 0)); {
		case age >= QuestionLife:
			tx.closeQuestionAt(key)
		case age < -clockSlack:
			q.Asked = now.Unix()
			put(tx, questionsBucket, bytes.Clone(key), q)
		}
	}
	return nil
}

// sweepHistory deletes the newest batch of a discarded history, and lists the rest for the next sweep.
func (tx *Tx) sweepHistory(id EntryID) {
	tx.delete(toSweepBucket, idBytes(id))
	for id != 0 && len(tx.writes) < batchRows {
		entry := decode[entryRecord](tx.View, tx.value(logBucket, idBytes(id)))
		if entry == nil {
			return
		}
		tx.deleteAll(logBucket, idBytes(id))
		id = entry.Before.All
	}
	if id != 0 {
		tx.putBytes(toSweepBucket, idBytes(id), nil)
	}
}
