// Package pages reads a bbolt file without trusting it.
//
// bbolt's own Tx.Check follows offsets through a memory map, so a damaged file can kill
// the process and a large one is drawn whole into memory, and it cannot run beside a
// writer. This reader holds one path of the tree at a time and checks every offset.
// It knows version 2 of bbolt's layout, with buckets at the top level only.
package pages

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
)

// What can be wrong with a file, worded to follow its name.
var (
	ErrForeign   = errors.New("is not a Bedside database")
	ErrTruncated = errors.New("is cut short")
	ErrCorrupt   = errors.New("is damaged")
)

const (
	magic       = 0xED0CDAED
	layout      = 2
	minPageSize = 1 << 10
	maxPageSize = 1 << 16
)

// order is that of the machine, as bbolt writes its structs straight from memory.
var order = binary.NativeEndian

// meta is the record of a commit. Pages 0 and 1 take turns to hold it.
type meta struct {
	Magic, Layout, PageSize, _ uint32
	Root, _, Freelist          uint64
	Pages, Tx, Checksum        uint64
}

// A Snapshot is the state of a file at one commit. It can be read through once.
type Snapshot struct {
	// Torn is true where only one of the two commit records is sound. bbolt then uses
	// that one, which is how it survives a power cut during a commit.
	Torn bool

	file io.ReaderAt
	meta meta
	// claimed marks the pages met so far. Each page has exactly one owner.
	claimed []bool
}

// Newest returns the last commit in file, the one that bbolt would open.
func Newest(file io.ReaderAt) (*Snapshot, error) {
	found, err := readMetas(file)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, ErrForeign
	}
	s := &Snapshot{Torn: len(found) == 1, file: file, meta: found[0]}
	if !s.Torn && found[1].Tx > s.meta.Tx {
		s.meta = found[1]
	}
	if _, err := file.ReadAt(make([]byte, 1), s.Size()-1); errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%w (it should hold at least %d bytes)", ErrTruncated, s.Size())
	}
	s.claimed = make([]bool, s.meta.Pages)
	return s, s.claim(0, 2)
}

// Size returns how many bytes of the file are in use.
func (s *Snapshot) Size() int64 {
	return int64(s.meta.Pages) * int64(s.meta.PageSize)
}

// readMetas tries each place where page 1 may start, as page 0 may be too damaged to give the page size.
func readMetas(file io.ReaderAt) ([]meta, error) {
	var found []meta
	raw := make([]byte, binary.Size(meta{}))
	for at := int64(0); at <= maxPageSize; at = max(2*at, minPageSize) {
		_, err := file.ReadAt(raw, at+headerSize)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if m, ok := parseMeta(raw); ok && (at == 0 || at == int64(m.PageSize)) {
			found = append(found, m)
		}
	}
	return found, nil
}

func parseMeta(raw []byte) (m meta, ok bool) {
	_, err := binary.Decode(raw, order, &m)
	sum := fnv.New64a()
	sum.Write(raw[:len(raw)-sum.Size()])
	return m, err == nil && m.Magic == magic && m.Layout == layout && m.Checksum == sum.Sum64()
}
