package pages

const entrySize = 16

// An entry has a value in a leaf, and a child in a branch.
type entry struct {
	key, value []byte
	child      uint64
}

// entries appends those of a page, and holds it to the way that bbolt packs one: a table
// of entries, and then their keys and values with no gaps.
func (p page) entries(flags uint32, entries []entry) ([]entry, bool) {
	size, end := uint64(len(p)), headerSize+p.count()*entrySize
	if end > size || p.kind() != branchPage && p.kind() != leafPage {
		return nil, false
	}
	word := func(at uint64) uint64 { return uint64(order.Uint32(p[at:])) }
	for i := range p.count() {
		e, at := entry{}, headerSize+i*entrySize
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
		entries, end = append(entries, e), end+keySize+valueSize
	}
	return entries, true
}
