package dbfile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"time"

	"bedside/store/dbfile/internal/pages"
)

// anySize is the size limit that has every record checked, however large the file is.
const anySize = math.MaxInt64

// A Summary describes a database in which nothing was found wrong.
type Summary struct {
	Version int
	// Size is the number of bytes in use.
	Size int64

	// Made is when a backup was made. For a backup that does not record it, it is the file's modification time.
	Made time.Time
	// Torn is true where one of the two commit records is unreadable, so the last commit may be lost.
	Torn bool

	whole bool
}

// FinishCheck checks what [Open] left unchecked, while readers and writers carry on.
// Being cut short by ctx is no error.
func (f *File) FinishCheck(ctx context.Context) error {
	if f.opened.whole {
		return nil
	}
	if err := f.check(ctx); !errors.Is(err, ctx.Err()) {
		return f.format.explain(f.path, err)
	}
	return nil
}

// check reads the whole of the open database.
func (f *File) check(ctx context.Context) error {
	if f.readOnly {
		return nil // It was checked as it was opened.
	}
	f.inUse.RLock()
	defer f.inUse.RUnlock()
	file, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer file.Close()

	// The read transaction keeps the snapshot's pages from being reused. Holding the write lock for this moment makes sure
	// that it and the snapshot see the same commit.
	writer, err := f.Begin(true)
	if err != nil {
		return err
	}
	reader, err := f.Begin(false)
	if err != nil {
		return errors.Join(err, writer.Rollback())
	}
	snapshot, err := pages.Newest(cancellable{ctx, file})
	err = errors.Join(err, writer.Rollback())
	if err == nil {
		_, err = f.format.check(snapshot, anySize)
	}
	return errors.Join(err, reader.Rollback())
}

// checkFile checks a file that nothing is writing to.
func (f Format) checkFile(ctx context.Context, path string, wholeUpTo int64) (Summary, error) {
	file, err := os.Open(path)
	if err != nil {
		return Summary{}, err
	}
	defer file.Close()
	snapshot, err := pages.Newest(cancellable{ctx, file})
	if err != nil {
		return Summary{}, err
	}
	return f.check(snapshot, wholeUpTo)
}

// check verifies what bbolt needs to open the file and, unless it is over wholeUpTo bytes, every record too.
func (f Format) check(s *pages.Snapshot, wholeUpTo int64) (Summary, error) {
	buckets, err := s.Buckets()
	if err != nil {
		return Summary{}, err
	}
	l, err := readLabel(s, buckets)
	if err != nil {
		return Summary{}, err
	}
	if l.Version > f.Version {
		return Summary{}, fmt.Errorf("%w (format %d, and this one reads up to %d)", ErrNewer, l.Version, f.Version)
	}
	for _, name := range l.Buckets {
		if buckets[name] == nil {
			return Summary{}, fmt.Errorf("%w (%q is gone)", ErrCorrupt, name)
		}
	}
	sum := Summary{Version: l.Version, Size: s.Size(), whole: s.Size() <= wholeUpTo, Torn: s.Torn, Made: l.Made}
	if err := s.CheckFreelist(); err != nil || !sum.whole {
		return sum, err
	}
	delete(buckets, labelBucket)
	for name, bucket := range buckets {
		err := s.ForEach(bucket, func(key, value []byte) error {
			if _, err := Unseal(key, value); err != nil {
				return fmt.Errorf("%w (a record in %q fails its checksum)", err, name)
			}
			return nil
		})
		if err != nil {
			return sum, err
		}
	}
	return sum, s.CheckNoneLost()
}

func readLabel(s *pages.Snapshot, buckets map[string]pages.Bucket) (l label, err error) {
	if buckets[labelBucket] == nil {
		return l, ErrForeign
	}
	err = s.ForEach(buckets[labelBucket], func(key, sealed []byte) error {
		value, err := Unseal(key, sealed)
		if err != nil {
			return err
		}
		return json.Unmarshal(value, &l)
	})
	if err == nil && l.Version < 1 {
		err = fmt.Errorf("%w (it has no format version)", ErrCorrupt)
	}
	return l, err
}
