package dbfile

import (
	"encoding/binary"
	"hash/crc32"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Seal appends a checksum to value, as append would. bbolt keeps none of its own, so a
// changed byte would otherwise be read as data.
func Seal(value []byte) []byte {
	return binary.BigEndian.AppendUint32(value, checksum(value))
}

// Unseal returns the part of value that was given to [Seal], or [ErrCorrupt].
func Unseal(value []byte) ([]byte, error) {
	end := len(value) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(value[end:]) != checksum(value[:end]) {
		return nil, ErrCorrupt
	}
	return value[:end:end], nil
}

// checksum does not start from 0, or four zeroed bytes would pass as an empty value.
func checksum(value []byte) uint32 {
	return crc32.Update(1, castagnoli, value)
}
