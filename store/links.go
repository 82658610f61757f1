package store

import (
	"encoding/binary"
	"errors"
)

// links point at the previous entry of a history, so that reading a page costs the same however long the history is. Open
// skips the entries that no player may see.
type links struct{ All, Open EntryID }

func (l *links) add(id EntryID, open bool) {
	l.All = id
	if open {
		l.Open = id
	}
}

func (l links) follow(openOnly bool) EntryID {
	if openOnly {
		return l.Open
	}
	return l.All
}

func (l links) MarshalBinary() ([]byte, error)     { return packPair(l.All, l.Open), nil }
func (l *links) UnmarshalBinary(data []byte) error { return unpackPair(data, &l.All, &l.Open) }

// stackLinks point at the change before: on the campaign's undo stack, and on its author's.
type stackLinks struct{ Campaign, Own EntryID }

func (l stackLinks) MarshalBinary() ([]byte, error)     { return packPair(l.Campaign, l.Own), nil }
func (l *stackLinks) UnmarshalBinary(data []byte) error { return unpackPair(data, &l.Campaign, &l.Own) }

// packPair encodes two ids. It leaves the second out where it equals the first, as it usually does.
func packPair(first, second EntryID) []byte {
	if first == second {
		return idBytes(first)
	}
	return binary.BigEndian.AppendUint64(idBytes(first), uint64(second))
}

func unpackPair(data []byte, first, second *EntryID) error {
	if len(data) < idSize {
		return errors.New("a link is cut short")
	}
	*first = EntryID(firstID(data))
	*second = EntryID(lastID(data))
	return nil
}
