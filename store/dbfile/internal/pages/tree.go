package pages

import "bytes"

const (
	bucketHeaderSize = 16
	bucketEntry      = 0x01
)

// A Bucket is a root page's id and then, where that is 0, a small leaf held in place.
type Bucket []byte

// A Visit is given each key and value in order, for the length of the call. Its error ends
// the walk.
type Visit func(key, value []byte) error

// Buckets returns the top-level buckets by name.
func (s *Snapshot) Buckets() (map[string]Bucket, error) {
	buckets := map[string]Bucket{}
	err := walker{s, new(level), bucketEntry, func(name, bucket []byte) error {
		buckets[string(name)] = bytes.Clone(bucket)
		return nil
	}}.subtree(s.meta.Root, nil, nil)
	return buckets, err
}

// ForEach checks the pages of a bucket and visits what they hold.
func (s *Snapshot) ForEach(b Bucket, visit Visit) error {
	w := walker{s, new(level), 0, visit}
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
	at *level
	// flags are what every leaf entry of this tree must carry.
	flags uint32
	visit Visit
}

// A level is the memory that all pages at one depth share. Without it, a large file makes
// garbage faster than it is collected.
type level struct {
	page    page
	entries []entry
	below   *level
}

func (w walker) down() walker {
	if w.at.below == nil {
		w.at.below = new(level)
	}
	w.at = w.at.below
	return w
}

// subtree walks the keys that start at first and stay below limit. Nil is no bound.
func (w walker) subtree(id uint64, first, limit []byte) error {
	p, err := w.page(id, w.at.page)
	if err != nil {
		return err
	}
	w.at.page = p
	return w.node(id, p, first, limit)
}

func (w walker) node(id uint64, p page, first, limit []byte) error {
	entries, ok := p.entries(w.flags, w.at.entries[:0])
	if !ok {
		return damaged(id, "is garbled")
	}
	w.at.entries = entries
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
			err = w.down().subtree(e.child, e.key, next)
		default:
			err = w.visit(e.key, e.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
