package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"iter"

	"github.com/fxamacker/cbor/v2"

	"bedside/store/dbfile"
)

// A View reads one server's data, and is valid only in the function that it was given to.
//
// Its methods return no errors. The first fault is kept, reads give zero values from then
// on, and the fault takes the place of whatever that function returns.
type View struct {
	buckets
	server ServerID
	fault  error
	// newcomers are users who were given a number, to be stored with the change.
	newcomers map[UserID]Person
}

func (v *View) note(err error) { v.fault = cmp.Or(v.fault, err) }

func (v *View) unseal(key, sealed []byte) []byte {
	if sealed == nil || v.fault != nil {
		return nil
	}
	value, err := dbfile.Unseal(key, sealed)
	v.note(err)
	return value
}

func (v *View) decode(key, sealed []byte, record any) (found bool) {
	value := v.unseal(key, sealed)
	if value != nil {
		v.note(cbor.Unmarshal(value, record))
	}
	return value != nil && v.fault == nil
}

func (v *View) get(b bucket, key []byte, record any) (found bool) {
	return v.decode(key, b.Get(key), record)
}

// getID reads a row of the state bucket that holds one id, and gives 0 if there is none.
func (v *View) getID(key []byte) uint64 {
	if value := v.unseal(key, v.state.Get(key)); value != nil {
		return idAt(value)
	}
	return 0
}

// rows yields the keys and sealed values under a prefix, in order.
func (v *View) rows(b bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, sealed []byte) bool) {
		cursor := b.Cursor()
		for key, value := cursor.Seek(prefix); bytes.HasPrefix(key, prefix) && v.fault == nil; key, value = cursor.Next() {
			if !yield(key, value) {
				return
			}
		}
	}
}

func (v *View) put(b bucket, key []byte, record any) {
	value := bytes.NewBuffer(make([]byte, 0, 160)) // room for most records, and their seal
	v.note(cbor.MarshalToBuffer(record, value))
	v.putRaw(b, key, value.Bytes())
}

func (v *View) putID(key []byte, id uint64) {
	v.putRaw(v.state, key, binary.BigEndian.AppendUint64(make([]byte, 0, 12), id))
}

func (v *View) putRaw(b bucket, key, value []byte) { v.note(b.Put(key, dbfile.Seal(key, value))) }
func (v *View) delete(b bucket, key []byte)        { v.note(b.Delete(key)) }
