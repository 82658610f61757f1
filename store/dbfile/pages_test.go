package dbfile

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"go.etcd.io/bbolt"
)

func newBolt(t *testing.T, pageSize int) *bbolt.DB {
	t.Helper()
	db, err := bbolt.Open(filepath.Join(t.TempDir(), "db"), 0o600, &bbolt.Options{PageSize: pageSize, NoSync: true})
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

// churn commits some puts and deletes, with now and then a value of several pages.
func churn(t *testing.T, db *bbolt.DB, random *rand.Rand, changes int) {
	t.Helper()
	must(t, db.Update(func(tx *bbolt.Tx) error {
		for range changes {
			bucket, err := tx.CreateBucketIfNotExists(fmt.Append(nil, int(random.ExpFloat64())))
			must(t, err)
			key := fmt.Append(nil, random.IntN(400))
			roll := random.IntN(100)
			switch {
			case roll < 45:
				must(t, bucket.Delete(key))
			case roll < 99:
				must(t, bucket.Put(key, bytes.Repeat(key, random.IntN(20))))
			default:
				must(t, bucket.Put(key, bytes.Repeat(key, 1000)))
			}
		}
		return nil
	}))
}

type record struct{ bucket, key, value string }

func readWithBolt(t *testing.T, db *bbolt.DB) (all []record) {
	t.Helper()
	must(t, db.View(func(tx *bbolt.Tx) error {
		return tx.ForEach(func(name []byte, b *bbolt.Bucket) error {
			return b.ForEach(func(key, value []byte) error {
				all = append(all, record{string(name), string(key), string(value)})
				return nil
			})
		})
	}))
	return all
}

func readAll(t *testing.T, path string) (all []record, err error) {
	s, err := openSnapshot(t.Context(), path)
	must(t, err)
	defer s.file.Close()
	defer recoverDamage(t.Context(), &err)
	s.claimed = make([]bool, s.Pages)
	s.walk(s.page(s.Root), true, func(name, bucket []byte) {
		s.walk(s.bucketRoot(bucket), false, func(key, value []byte) { all = append(all, record{string(name), string(key), string(value)}) })
	})
	s.claimFreePages()
	require(!slices.Contains(s.claimed[2:], false), 0, "is lost")
	return all, nil
}

// patch writes bytes into a file, in place.
func patch(t *testing.T, path string, at int, data ...byte) {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	must(t, err)
	_, err = file.WriteAt(data, int64(at))
	must(t, errors.Join(err, file.Close()))
}

func TestReadsWhatBoltWrote(t *testing.T) {
	for _, pageSize := range []int{1 << 10, 4 << 10, 16 << 10, 64 << 10} {
		db := newBolt(t, pageSize)
		random := rand.New(rand.NewPCG(1, uint64(pageSize)))
		for commit := range 100 {
			churn(t, db, random, 1+random.IntN(200))
			got, err := readAll(t, db.Path())
			if err != nil || !slices.Equal(got, readWithBolt(t, db)) {
				t.Fatalf("page size %d, commit %d: records differ, or %v", pageSize, commit, err)
			}
		}
	}
}

func TestReadsAFreelistTooLongForItsHeader(t *testing.T) {
	db := newBolt(t, minPageSize)
	name := []byte("large")
	must(t, db.Update(func(tx *bbolt.Tx) error {
		bucket, err := tx.CreateBucket(name)
		must(t, err)
		return bucket.Put(name, make([]byte, minPageSize<<16))
	}))
	must(t, db.Update(func(tx *bbolt.Tx) error { return tx.DeleteBucket(name) }))
	_, err := readAll(t, db.Path())
	must(t, err)
}

// A changed byte may fall in a key, a value or unused space, where the walk cannot see
// it. Anywhere else it must be reported, and it must never cost a record or cause a panic.
func TestAChangedByteNeverLosesARecordUnseen(t *testing.T) {
	db := newBolt(t, minPageSize)
	random := rand.New(rand.NewPCG(2, 2))
	churn(t, db, random, 150)
	churn(t, db, random, 20)
	want := len(readWithBolt(t, db))
	file := read(t, db.Path())
	size := int(commitOf(t, db.Path()).Pages) * minPageSize
	for at := 2 * minPageSize; at < size; at++ {
		for _, flip := range []byte{0x01, 0xf0} {
			patch(t, db.Path(), at, file[at]^flip)
			if got, err := readAll(t, db.Path()); !errors.Is(err, ErrCorrupt) && (err != nil || len(got) != want) {
				t.Fatalf("byte %d: %d records of %d, and %v", at, len(got), want, err)
			}
		}
		patch(t, db.Path(), at, file[at])
	}
}

func commitOf(t *testing.T, path string) commitRecord {
	s, err := openSnapshot(t.Context(), path)
	must(t, err)
	must(t, s.file.Close())
	return s.commitRecord
}

// countAt is where a page's header holds its number of entries.
const countAt = 10

func TestEachPageIsEitherUsedOrFree(t *testing.T) {
	path := database(t, few)
	commit := commitOf(t, path)
	list := int(commit.Freelist) * int(commit.PageSize)
	count := order.Uint16(read(t, path)[list+countAt:])

	patch(t, path, list+countAt, order.AppendUint16(nil, count-1)...)
	_, err := Check(t.Context(), path, v1)
	wantFault(t, err, ErrCorrupt, "is lost")

	patch(t, path, list+countAt, order.AppendUint16(nil, count+1)...)
	patch(t, path, list+headerSize+idSize*int(count), order.AppendUint64(nil, commit.Root)...)
	_, err = Check(t.Context(), path, v1)
	wantFault(t, err, ErrCorrupt, "used twice")
}

// This is why the pages are read by hand. No checksum can tell either, since each record that is left is sound.
func TestAPageThatHasLostARecordIsFoundThoughBoltPassesIt(t *testing.T) {
	path := database(t, few)
	file := read(t, path)
	leaf := bytes.Index(file, []byte("note 10 ")) / os.Getpagesize() * os.Getpagesize()
	patch(t, path, leaf+countAt, order.AppendUint16(nil, order.Uint16(file[leaf+countAt:])-1)...)
	_, err := Check(t.Context(), path, v1)
	wantFault(t, err, ErrCorrupt)

	db, err := openBolt(path, forReading)
	must(t, err)
	defer db.Close()
	must(t, db.View(func(tx *bbolt.Tx) error {
		if n := tx.Bucket(notes).Stats().KeyN; n != few-1 {
			t.Errorf("bbolt sees %d records, want %d", n, few-1)
		}
		return <-tx.Check()
	}))
}
