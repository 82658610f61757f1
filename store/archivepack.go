package store

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

// unpack gives an import's JSON as UTF-8. The file may be packed with gzip, and may begin with a BOM.
func unpack(file []byte) (text []byte, err error) {
	if len(file) > MaxImportBytes {
		return nil, errTooLarge
	}
	var from io.Reader = bytes.NewReader(file)
	if isPacked(file) {
		from, err = gzip.NewReader(from)
	}
	if err == nil {
		from = transform.NewReader(from, unicode.BOMOverride(transform.Nop))
		text, err = io.ReadAll(io.LimitReader(from, maxUnpackedBytes+1))
	}
	switch {
	case err != nil:
		return nil, errors.New("it is packed with gzip, but is damaged or cut short")
	case len(text) > maxUnpackedBytes:
		return nil, errTooLarge
	}
	return text, nil
}
