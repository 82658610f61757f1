package pages

const entrySize = 16

// An entry has a value in a leaf, and a child in a branch.
type entry struct {
	key, value []byte
	child      uint64
}

// entries appends a page's entries to a list. It reports false unless the page is packed as bbolt packs one: a table of
// entries, and then their keys and values with no gaps.
func (p page) entries(flags uint32, entries []entry) ([]entry, bool) {
	size := uint64(len(p))
	end := headerSize + p.count()*entrySize
	if end > size || p.kind() != branchPage && p.kind() != leafPage {
		return nil, false
	}
	word := func(at uint64) uint64 { return uint64(order.Uint32(p[at:])) }
	for i := range p.count() {
		e := entry{}
		at := headerSize + i*entrySize
		var offset, keySize, valueSize uint64
		switch {
		case p.kind() == branchPage:
			offset = word(at)
			keySize = word(at + 4)
			e.child = order.Uint64(p[at+8:])
		case word(at) == uint64(flags):
			offset = word(at + 4)
			keySize = word(at + 8)
			valueSize = word(at + 12)
		default:
			return nil, false
		}
		if at+offset != end || keySize+valueSize > size-end {
			return nil, false
		}
		e.key = p[end:][:keySize]
		e.value = p[end+keySize:][:valueSize]
		entries = append(entries, e)
		end += keySize + valueSize
	}
	return entries, true
}
