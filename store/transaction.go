package store

import (
	"bytes"
	"cmp"
	"iter"

	"github.com/fxamacker/cbor/v2"
	"go.etcd.io/bbolt"

	"bedside/store/dbfile"
)

// A View reads one server's data as last committed. It is valid only in the function that it
// was given to.
//
// Its methods return no errors. The first fault is kept, reads give zero values from then
// on, and the fault takes the place of whatever that function returns.
type View struct {
	recordReader
	maxBytes int64
	// people are those who have been looked up, or enrolled by a [Tx].
	people map[Person]Account
}

// A recordReader reads one server's characters and history in the form in which they are stored.
type recordReader struct {
	rowReader
	// characters are the records that have been read, which a [Tx] will want again.
	characters map[characterKey]*characterRecord
}

func newView(bolt *bbolt.Tx, server ServerID) *View {
	v := &View{people: map[Person]Account{}}
	v.bolt = bolt
	v.server = server
	v.characters = map[characterKey]*characterRecord{}
	return v
}

// A rowReader reads one server's rows as bytes, and verifies their checksums. It knows nothing of what they mean.
type rowReader struct {
	buckets
	server ServerID
	// fault is the first error met.
	fault error
	// scale weighs the work done. It is nil for the store's own work, which comes in small steps.
	scale *scale
}

// fail keeps the first fault. A nil error is none.
func (v *rowReader) fail(err error) { v.fault = cmp.Or(v.fault, err) }

func (v *rowReader) unseal(key, sealed []byte) []byte {
	if sealed == nil || v.fault != nil {
		return nil
	}
	value, err := dbfile.Unseal(key, sealed)
	v.fail(err)
	return value
}

// value gives a row's bytes, or nil.
func (v *rowReader) value(b bucket, key []byte) []byte { return v.unseal(key, v.open(b).Get(key)) }

// unmarshal fills a record from a row's bytes. It reports false if there are none, or after a fault.
func (v *rowReader) unmarshal(value []byte, record any) bool {
	if value == nil || v.Weigh(1) != nil {
		return false
	}
	v.fail(cbor.Unmarshal(value, record))
	return v.fault == nil
}

// A reader is a [View], or anything that is built on its rows.
type reader interface {
	unmarshal(value []byte, record any) bool
	rows(b bucket, prefix []byte) iter.Seq2[[]byte, []byte]
}

// decode reads a row's bytes as a record, and gives nil if there are none.
func decode[Record any](v reader, value []byte) *Record {
	if record := new(Record); v.unmarshal(value, record) {
		return record
	}
	return nil
}

// records yields the keys under a prefix, in order, each with its row read as a record.
func records[Record any](v reader, b bucket, prefix []byte) iter.Seq2[[]byte, *Record] {
	return func(yield func([]byte, *Record) bool) {
		for key, value := range v.rows(b, prefix) {
			if record := decode[Record](v, value); record != nil && !yield(key, record) {
				return
			}
		}
	}
}

// mapped yields what a function makes of each item.
func mapped[From, To any](items iter.Seq[From], convert func(From) To) iter.Seq[To] {
	return func(yield func(To) bool) {
		items(func(item From) bool { return yield(convert(item)) })
	}
}

// state gives the bytes of one of the server's rows of the state, or nil.
func (v *rowReader) state(kind rowKind, ids ...any) []byte {
	return v.value(stateBucket, v.key(kind, ids...))
}

// id reads a row of the state that holds one id, and gives 0 if there is none.
func (v *rowReader) id(kind rowKind, ids ...any) uint64 {
	if value := v.state(kind, ids...); value != nil {
		return firstID(value)
	}
	return 0
}

// rows yields the keys and values under a prefix, in order.
func (v *rowReader) rows(b bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return v.rowsFrom(b, prefix, prefix)
}

// rowsFrom yields the keys and values under a prefix, in order, starting at the key from.
func (v *rowReader) rowsFrom(b bucket, prefix, from []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		cursor := v.open(b).Cursor()
		for key, sealed := cursor.Seek(from); key != nil && bytes.HasPrefix(key, prefix); key, sealed = cursor.Next() {
			value := v.unseal(key, sealed)
			if v.fault != nil || !yield(key, value) {
				return
			}
		}
	}
}

// A Tx is a [View] that also gathers writes. They are committed together afterwards, so its
// own reads do not show them.
type Tx struct {
	*View
	writes []write
	// newcomers are the users who were given a number in this transaction. They are stored only if an outcome or a
	// question is.
	newcomers []UserID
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

func put(tx *Tx, b bucket, key []byte, record any) {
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
