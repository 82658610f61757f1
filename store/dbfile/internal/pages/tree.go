package pages

import "bytes"

const (
	entrySize        = 16
	bucketHeaderSize = 16
	bucketEntry      = 0x01
)

// A Bucket is a root page's id and then, where that is 0, a small leaf held in place.
type Bucket []byte

// A Visit is given each key and value in order. Its error ends the walk.
type Visit func(key, value []byte) error

// Buckets returns the top-level buckets by name.
func (s *Snapshot) Buckets() (map[string]Bucket, error) {
	buckets := map[string]Bucket{}
	err := walker{s, bucketEntry, func(name, bucket []byte) error {
		buckets[string(name)] = bucket
		return nil
	}}.subtree(s.meta.Root, nil, nil)
	return buckets, err
}

// ForEach checks the pages of a bucket and visits what they hold.
func (s *Snapshot) ForEach(b Bucket, visit Visit) error {
	w := walker{s, 0, visit}
	switch {
	case len(b) == bucketHeaderSize:
		return w.subtree(order.Uint64(b), nil, nil)
	case len(b) >= bucketHeaderSize+headerSize && order.Uint64(b) == 0:
		return w.node(s.meta.Root, page(b[bucketHeaderSize:]), nil, nil)
	}
	return damaged(s.meta.Root, "has a broken bucket")
}

type walker struct {
	*Snapshot
	// flags are what every leaf entry of this tree must carry.
	flags uint32
	visit Visit
}

// subtree walks the keys that start at first and stay below limit. Nil is no bound.
func (w walker) subtree(id uint64, first, limit []byte) error {
	p, err := w.page(id)
	if err != nil {
		return err
	}
	return w.node(id, p, first, limit)
}

func (w walker) node(id uint64, p page, first, limit []byte) error {
	entries, ok := p.entries(w.flags)
	if !ok {
		return damaged(id, "is garbled")
	}
	if first != nil && (len(entries) == 0 || !bytes.Equal(entries[0].key, first)) {
		return damaged(id, "is out of place")
	}
	for i, e := range entries {
		next := limit
		if i+1 < len(entries) {
			next = entries[i+1].key
		}
		var err error
		switch {
		case next != nil && bytes.Compare(e.key, next) >= 0:
			err = damaged(id, "has keys out of order")
		case p.kind() == branchPage:
			err = w.subtree(e.child, e.key, next)
		default:
			err = w.visit(e.key, e.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// An entry has a value in a leaf, and a child in a branch.
type entry struct {
	key, value []byte
	child      uint64
}

// entries holds a page to the way that bbolt packs it: a table of entries, and then
// their keys and values with no gaps.
func (p page) entries(flags uint32) ([]entry, bool) {
	size, end := uint64(len(p)), headerSize+p.count()*entrySize
	if end > size || p.kind() != branchPage && p.kind() != leafPage {
		return nil, false
	}
	word := func(at uint64) uint64 { return uint64(order.Uint32(p[at:])) }
	entries := make([]entry, p.count())
	for i := range entries {
		e, at := &entries[i], headerSize+uint64(i)*entrySize
		var offset, keySize, valueSize uint64
		switch {
		case p.kind() == branchPage:
			offset, keySize, e.child = word(at), word(at+4), order.Uint64(p[at+8:])
		case word(at) == uint64(flags):
			offset, keySize, valueSize = word(at+4), word(at+8), word(at+12)
		default:
			return nil, false
		}
		if at+offset != end || keySize+valueSize > size-end {
			return nil, false
		}
		e.key, e.value = p[end:][:keySize], p[end+keySize:][:valueSize]
		end += keySize + valueSize
	}
	return entries, true
}
