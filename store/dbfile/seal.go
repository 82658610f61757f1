package dbfile

import (
	"encoding/binary"
	"hash/crc32"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Seal appends to value, as append would, a checksum of it and its key. bbolt keeps none of
// its own, so a changed byte would otherwise be read as data, or hide a record.
func Seal(key, value []byte) []byte {
	return binary.BigEndian.AppendUint32(value, checksum(key, value))
}

// Unseal returns the value that was given to [Seal] with this key, or [ErrCorrupt].
func Unseal(key, sealed []byte) ([]byte, error) {
	end := len(sealed) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(sealed[end:]) != checksum(key, sealed[:end]) {
		return nil, ErrCorrupt
	}
	return sealed[:end:end], nil
}

// checksum is a CRC of a key and its value. It starts from 1 and not 0, or zeroed bytes would pass as an empty value.
func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.Update(1, castagnoli, key), castagnoli, value)
}
