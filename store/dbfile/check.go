package dbfile

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"slices"

	bolterrors "go.etcd.io/bbolt/errors"
)

// anySize is the size limit that has every record checked, however large the file is.
const anySize = math.MaxInt64

var errTorn = errors.New("one of the database's two commit records was unreadable, as after a power cut, so the very last change may be missing. " +
	"Look at /history, and repeat that command if it is. This clears once the bot has saved a change and restarted")

// A Summary describes a database in which nothing was found wrong.
type Summary struct {
	label
	// Size is the number of bytes in use.
	Size int64
	// Torn, unless nil, warns that one of the two commit records is unreadable, so the last commit may be lost.
	Torn error
}

// Check reads the whole of the database at path, changes nothing, and fails as [Open]
// would. Where Open would make a new one, the summary is the zero value.
func Check(ctx context.Context, path string, format Format) (summary Summary, err error) {
	defer func() { err = format.explain(path, err) }()
	fresh, err := isNew(path)
	if err := cmp.Or(err, writable(path)); fresh || err != nil {
		return summary, err
	}
	// With no lock file no bot is running, and none is made here.
	if exists(path + lockSuffix) {
		held, err := lock(path)
		if err != nil {
			return summary, err
		}
		defer held.Close()
	}
	return format.checkFile(ctx, path, anySize)
}

// CheckBackup reads the whole of a backup, and says whether it can be restored. A backup that does not record when it was
// made is dated by its file.
func CheckBackup(ctx context.Context, path string, format Format) (Summary, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Summary{}, fmt.Errorf("the backup cannot be read: %w", err)
	}
	summary, err := format.checkFile(ctx, path, anySize)
	if err != nil {
		return summary, fmt.Errorf("the backup %s %w", path, asRefusal(err))
	}
	summary.Made = cmp.Or(summary.Made, info.ModTime())
	return summary, nil
}

// FinishCheck checks what [Open] left unchecked, while readers and writers carry on.
// Being cut short by ctx is no error.
func (f *File) FinishCheck(ctx context.Context) error {
	if f.opened.Size <= checkedAtOpen {
		return nil
	}
	return f.findDamage(ctx)
}

// findDamage checks the whole database. It returns an error, with advice, only if the file is damaged, or a
// compaction could not open it again.
func (f *File) findDamage(ctx context.Context) error {
	f.copying.Lock()
	defer f.copying.Unlock()
	if err := f.check(ctx); reasonOf(err) != "" || errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		return f.explain(err)
	}
	return nil
}

// check reads the whole of the open database. The caller holds f.copying.
func (f *File) check(ctx context.Context) error {
	// The transaction keeps the snapshot's pages from being reused. With no writer, both see the same commit.
	f.writing.Lock()
	tx, err := f.Begin(false)
	var s *snapshot
	if err == nil {
		defer tx.Rollback() //nolint:errcheck // It only read.
		s, err = openSnapshot(ctx, f.path)
	}
	f.writing.Unlock()
	if err == nil {
		_, err = f.format.check(s, anySize)
	}
	return err
}

// checkFile checks a file that nothing is writing to.
func (f Format) checkFile(ctx context.Context, path string, wholeUpTo int64) (Summary, error) {
	s, err := openSnapshot(ctx, path)
	if err != nil {
		return Summary{}, err
	}
	return f.check(s, wholeUpTo)
}

// check verifies what bbolt needs to open the file and, unless it is over wholeUpTo bytes, every record too. It closes the snapshot.
func (f Format) check(s *snapshot, wholeUpTo int64) (sum Summary, err error) {
	defer s.file.Close()
	defer recoverDamage(s.ctx, &err)
	if s.soundRecords == 0 {
		return sum, ErrForeign
	}
	if s.soundRecords == 1 {
		sum.Torn = errTorn
	}
	sum.Size = int64(s.Pages) * int64(s.PageSize)
	if _, err := s.file.ReadAt([]byte{0}, sum.Size-1); errors.Is(err, io.EOF) {
		return sum, fmt.Errorf("%w (it should hold at least %d bytes)", ErrTruncated, sum.Size)
	}
	s.claimed = make([]bool, s.Pages)
	s.claim(0)
	s.claim(1)
	buckets := map[string][]byte{}
	s.walk(s.page(s.Root), true, func(name, bucket []byte) { buckets[string(name)] = bucket })
	if buckets[labelBucket] == nil {
		return sum, ErrForeign
	}
	err = json.Unmarshal(s.checkRecords(labelBucket, buckets[labelBucket]), &sum.label)
	if err != nil || sum.Version < 1 {
		return sum, fmt.Errorf("%w (it has no format version)", ErrCorrupt)
	}
	if sum.Version > f.Version {
		return sum, fmt.Errorf("%w (format %d, and this one reads up to %d). Run that release again, or restore a backup from before the upgrade",
			ErrNewer, sum.Version, f.Version)
	}
	for _, name := range sum.Buckets {
		if buckets[name] == nil {
			return sum, fmt.Errorf("%w (%q is gone)", ErrCorrupt, name)
		}
	}
	s.claimFreePages()
	if sum.Size > wholeUpTo {
		return sum, nil
	}
	delete(buckets, labelBucket)
	for name, bucket := range buckets {
		s.checkRecords(name, bucket)
	}
	lost := slices.Index(s.claimed, false)
	require(lost < 0, uint64(lost), "is lost")
	return sum, nil
}

// checkRecords panics unless a bucket's records are in order and pass their checksums. It returns the last one's value.
func (s *snapshot) checkRecords(name string, bucket []byte) (value []byte) {
	var previous []byte
	s.walk(s.bucketRoot(bucket), false, func(key, sealed []byte) {
		var err error
		value, err = Unseal(key, sealed)
		if err != nil || bytes.Compare(previous, key) >= 0 {
			panic(fmt.Sprintf("a record in %q fails its checksum, or is out of order", name))
		}
		previous = key
	})
	return value
}
