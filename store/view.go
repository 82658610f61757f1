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
	rowReader
	maxBytes int64
	// people are those who have been looked up, or enrolled by a [Tx].
	people map[Person]Account
	// characters are the records that have been read, which a [Tx] will want again.
	characters map[characterKey]*characterRecord
}

func newView(bolt *bbolt.Tx, server ServerID) *View {
	return &View{
		rowReader: rowReader{buckets: buckets{bolt: bolt}, server: server},
		people:    map[Person]Account{}, characters: map[characterKey]*characterRecord{},
	}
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

// decode reads a row's bytes as a record, and gives nil if there are none.
func decode[Record any](v *View, value []byte) *Record {
	if value == nil || v.Weigh(1) != nil {
		return nil
	}
	record := new(Record)
	v.fail(cbor.Unmarshal(value, record))
	if v.fault != nil {
		return nil
	}
	return record
}

// id reads a row of the state that holds one id, and gives 0 if there is none.
func (v *rowReader) id(key []byte) uint64 {
	if value := v.value(stateBucket, key); value != nil {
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
