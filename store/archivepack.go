package store

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

var errTooLarge = fmt.Errorf("the limit is %d MiB an import, or %d MiB packed with gzip into a file of that size", MaxImportBytes>>20, maxUnpackedBytes>>20)

// A cappedFile holds no more than an import may.
type cappedFile struct{ data []byte }

func (f *cappedFile) Write(more []byte) (int, error) {
	if len(f.data)+len(more) > MaxImportBytes {
		return 0, errTooLarge
	}
	f.data = append(f.data, more...)
	return len(more), nil
}

func isPacked(file []byte) bool { return bytes.HasPrefix(file, []byte("\x1f\x8b")) }

// ArchiveName gives the name of an export's file.
func ArchiveName(file []byte) string {
	if isPacked(file) {
		return "campaign.json.gz"
	}
	return "campaign.json"
}

// WeightOfFile gives the weight of importing a file. A packed one may hold the most, however small it is.
func WeightOfFile(file []byte) Weight {
	const bytesARecord = 256
	if isPacked(file) {
		return maxUnpackedBytes / bytesARecord
	}
	return Weight(len(file) / bytesARecord)
}

// unpack gives the JSON of an import, which may be packed with gzip.
func unpack(file []byte) (text []byte, err error) {
	if len(file) > MaxImportBytes {
		return nil, errTooLarge
	}
	if !isPacked(file) {
		return file, nil
	}
	packed, err := gzip.NewReader(bytes.NewReader(file))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(packed, maxUnpackedBytes+1))
	}
	switch {
	case err != nil:
		return nil, errors.New("it is packed with gzip, but is damaged or cut short")
	case len(text) > maxUnpackedBytes:
		return nil, errTooLarge
	}
	return text, nil
}
