package dbfile

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math"
	"os"
)

// This file reads version 2 of bbolt's layout, with buckets at the top level only, and trusts none of it. bbolt's own Tx.Check
// will not do: it passes a page that has lost rows, a damaged file can crash it, and it cannot run beside a writer.

const (
	minPageSize = 1 << 10
	maxPageSize = 1 << 16
	// headerSize is the size of the header of a page, of a bucket, and of each entry in a page.
	headerSize = 16
	idSize     = 8

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10
)

// order is that of the machine, as bbolt writes its structs straight from memory.
var order = binary.NativeEndian

// A commitRecord is what bbolt calls a meta page. Pages 0 and 1 take turns to hold the newest.
type commitRecord struct {
	_, _, PageSize, _                      uint32
	Root, _, Freelist, Pages, Tx, Checksum uint64
}

// A snapshot is one commit of a file, and can be read through once. Its methods panic at damage: see [recoverDamage].
type snapshot struct {
	commitRecord
	ctx  context.Context
	file *os.File
	// soundRecords counts the readable commit records. With one, bbolt uses that, which is how it survives a power cut.
	soundRecords int
	// claimed marks the pages met so far. Each page has exactly one use.
	claimed []bool
}

// openSnapshot finds the commit that bbolt would open. Unless it fails, the caller must close the snapshot's file.
func openSnapshot(ctx context.Context, path string) (*snapshot, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	s := &snapshot{ctx: ctx, file: file}
	// Every place where page 1 may start is tried, as page 0 may be too damaged to give the page size.
	for at := int64(0); at <= maxPageSize && err == nil; at = max(2*at, minPageSize) {
		var record commitRecord
		raw := make([]byte, binary.Size(record))
		_, err = file.ReadAt(raw, at+headerSize)
		_, _ = binary.Decode(raw, order, &record) // The sizes match.
		sum := fnv.New64a()
		sum.Write(raw[:len(raw)-sum.Size()])
		if record.Checksum == sum.Sum64() && (at == 0 || at == int64(record.PageSize)) {
			s.soundRecords++
			if record.Tx >= s.Tx {
				s.commitRecord = record
			}
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.Join(err, file.Close())
	}
	return s, nil
}

// require panics unless a page is sound in some way.
func require(sound bool, page uint64, fault string) {
	if !sound {
		panic(fmt.Sprint("page ", page, " ", fault))
	}
}

// claim marks a page as met. Meeting one twice is damage, which ends any loop.
func (s *snapshot) claim(id uint64) {
	require(id < s.Pages && !s.claimed[id], id, "is out of range, or used twice")
	s.claimed[id] = true
}

// page claims and reads a page with its overflow pages.
func (s *snapshot) page(id uint64) []byte {
	s.claim(id)
	page := s.read(id, 1)
	require(order.Uint64(page) == id, id, "is overwritten")
	overflow := uint64(order.Uint32(page[12:]))
	if overflow == 0 {
		return page
	}
	for n := range overflow {
		s.claim(id + 1 + n)
	}
	return s.read(id, 1+overflow)
}

// read reads a run of pages. It gives up once the context ends, so that stopping never waits for a long check.
func (s *snapshot) read(first, count uint64) []byte {
	size := uint64(s.PageSize)
	pages := make([]byte, count*size)
	_, err := s.file.ReadAt(pages, int64(first*size))
	require(err == nil && s.ctx.Err() == nil, first, "cannot be read")
	return pages
}

// kindAndCount reads a page's header.
func kindAndCount(page []byte) (kind uint16, count int) {
	return order.Uint16(page[8:]), int(order.Uint16(page[10:]))
}

// claimFreePages checks the list of free pages, which bbolt loads unchecked.
func (s *snapshot) claimFreePages() {
	page := s.page(s.Freelist)
	kind, count := kindAndCount(page)
	require(kind == freelistPage, s.Freelist, "is not a list of free pages")
	ids := page[headerSize:]
	if count == math.MaxUint16 { // Too many for the header, so the count comes first.
		count = int(order.Uint64(ids))
		ids = ids[idSize:]
	}
	for i := range count {
		s.claim(order.Uint64(ids[i*idSize:]))
	}
}

// bucketRoot gives the top page of a bucket. Its header names that page or, with 0, is followed by it.
func (s *snapshot) bucketRoot(bucket []byte) []byte {
	if id := order.Uint64(bucket); id != 0 {
		return s.page(id)
	}
	return bucket[headerSize:]
}

// walk visits the rows under a page, and returns the first one's key. The page must be packed as bbolt packs one: a table of
// entries, and then their keys and values with no gaps. areBuckets says whether the rows must be marked as buckets, or must not.
func (s *snapshot) walk(page []byte, areBuckets bool, visit func(key, value []byte)) (first []byte) {
	id := order.Uint64(page)
	kind, count := kindAndCount(page)
	require(kind == leafPage || kind == branchPage && count > 0, id, "is garbled")
	end := headerSize + count*headerSize
	for i := range count {
		at := headerSize + i*headerSize
		word := func(n int) int { return int(order.Uint32(page[at+4*n:])) }
		// A branch's entry is an offset, a key's size and a child. A leaf's is flags, an offset, and the two sizes.
		offset, keySize, valueSize := word(0), word(1), 0
		if kind == leafPage {
			require(areBuckets == (word(0) != 0), id, "is garbled")
			offset, keySize, valueSize = word(1), word(2), word(3)
		}
		require(at+offset == end, id, "is garbled")
		key := page[end:][:keySize]
		if kind == leafPage {
			visit(key, page[end+keySize:][:valueSize])
		} else {
			child := s.page(order.Uint64(page[at+8:]))
			require(bytes.Equal(key, s.walk(child, areBuckets, visit)), id, "has a child out of place")
		}
		if i == 0 {
			first = key
		}
		end += keySize + valueSize
	}
	return first
}
