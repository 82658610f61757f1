package pages

import (
	"fmt"
	"math"
	"slices"
)

const (
	headerSize = 16
	idSize     = 8

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10
)

// A page is a header and what follows it, overflow pages included.
type page []byte

func (p page) id() uint64       { return order.Uint64(p) }
func (p page) kind() uint16     { return order.Uint16(p[8:]) }
func (p page) count() uint64    { return uint64(order.Uint16(p[10:])) }
func (p page) overflow() uint64 { return uint64(order.Uint32(p[12:])) }

func damaged(id uint64, how string) error {
	return fmt.Errorf("%w (page %d %s)", ErrCorrupt, id, how)
}

// claim marks count pages from id on as used. It fails if one is out of range or used, which ends any loop.
func (s *Snapshot) claim(id, count uint64) error {
	if id >= s.meta.Pages || count > s.meta.Pages-id {
		return damaged(id, "is out of range")
	}
	for i := id; i < id+count; i++ {
		if s.claimed[i] {
			return damaged(i, "is used twice")
		}
		s.claimed[i] = true
	}
	return nil
}

// page reads a page with its overflow pages. It reuses buffer if that is large enough.
func (s *Snapshot) page(id uint64, buffer page) (page, error) {
	first, err := s.extend(buffer[:0], id, 1)
	if err != nil {
		return nil, err
	}
	if first.id() != id {
		return nil, damaged(id, "is overwritten")
	}
	if first.overflow() == 0 {
		return first, nil
	}
	return s.extend(first, id+1, first.overflow())
}

// extend claims count pages from id on, and appends them to p.
func (s *Snapshot) extend(p page, id, count uint64) (page, error) {
	if err := s.claim(id, count); err != nil {
		return nil, err
	}
	size := uint64(s.meta.PageSize)
	start := len(p)
	p = append(p, make(page, count*size)...)
	_, err := s.file.ReadAt(p[start:], int64(id*size))
	return p, err
}

// CheckFreelist checks the list of free pages, which bbolt loads unchecked when it opens.
func (s *Snapshot) CheckFreelist() error {
	p, err := s.page(s.meta.Freelist, nil)
	if err != nil {
		return err
	}
	count := p.count()
	ids := p[headerSize:]
	if count == math.MaxUint16 { // Too many for the header, so the count comes first.
		count = order.Uint64(ids)
		ids = ids[idSize:]
	}
	if p.kind() != freelistPage || count > uint64(len(ids)/idSize) {
		return damaged(p.id(), "is not a list of free pages")
	}
	for id := range slices.Chunk(ids[:count*idSize], idSize) {
		if err := s.claim(order.Uint64(id), 1); err != nil {
			return err
		}
	}
	return nil
}

// CheckNoneLost fails if a page is in neither the freelist nor any bucket. Call it after all of those have been read.
func (s *Snapshot) CheckNoneLost() error {
	if id := slices.Index(s.claimed, false); id >= 0 {
		return damaged(uint64(id), "is lost")
	}
	return nil
}
