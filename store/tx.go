package store

import (
	"bytes"

	"github.com/fxamacker/cbor/v2"
	"go.etcd.io/bbolt"

	"bedside/store/dbfile"
)

// A Tx is a [View] that also gathers writes. They are committed together afterwards, so its
// own reads do not show them.
type Tx struct {
	*View
	writes []write
	// newcomers are the users who were given a number in this transaction. They are stored only if an outcome or a
	// question is.
	newcomers map[UserID]Person
	// logged counts the bytes that it puts in the log.
	logged int64
	// needsSweep is true where the writes leave something to sweep.
	needsSweep bool
	// scheduled and mailed are true where they set a tick, or put something in the outbox.
	scheduled, mailed bool
}

// A write puts one sealed row or, with no value, deletes one.
type write struct {
	bucket     bucket
	key, value []byte
}

func put[Record any](tx *Tx, b bucket, key []byte, record *Record) {
	value := bytes.NewBuffer(make([]byte, 0, 160)) // Room for most records, and their seal.
	tx.fail(cbor.MarshalToBuffer(record, value))
	tx.putBytes(b, key, value.Bytes())
}

func (tx *Tx) putBytes(b bucket, key, value []byte) {
	if b == logBucket {
		tx.logged += int64(len(key) + len(value))
	}
	tx.writes = append(tx.writes, write{b, key, dbfile.Seal(key, value)})
}

func (tx *Tx) delete(b bucket, key []byte) { tx.writes = append(tx.writes, write{bucket: b, key: key}) }

func (tx *Tx) deleteAll(b bucket, prefix []byte) {
	for key := range tx.rows(b, prefix) {
		tx.delete(b, bytes.Clone(key))
	}
}

func (b *buckets) apply(writes []write) (err error) {
	for _, w := range writes {
		if w.value == nil {
			err = b.open(w.bucket).Delete(w.key)
		} else {
			err = b.open(w.bucket).Put(w.key, w.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func writeAll(bolt *bbolt.Tx, writes []write) error { return (&buckets{bolt: bolt}).apply(writes) }
