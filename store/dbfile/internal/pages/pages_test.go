package pages

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"go.etcd.io/bbolt"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openBolt(t *testing.T, pageSize int) *bbolt.DB {
	t.Helper()
	db, err := bbolt.Open(filepath.Join(t.TempDir(), "db"), 0o600, &bbolt.Options{PageSize: pageSize, NoSync: true})
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func bytesOf(t *testing.T, db *bbolt.DB) []byte {
	t.Helper()
	data, err := os.ReadFile(db.Path())
	must(t, err)
	return data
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

type records map[[2]string]string

func readWithBolt(t *testing.T, db *bbolt.DB) records {
	t.Helper()
	all := records{}
	must(t, db.View(func(tx *bbolt.Tx) error {
		return tx.ForEach(func(name []byte, b *bbolt.Bucket) error { return b.ForEach(all.add(string(name))) })
	}))
	return all
}

func (r records) add(bucket string) Visit {
	return func(key, value []byte) error {
		r[[2]string{bucket, string(key)}] = string(value)
		return nil
	}
}

func readAll(file []byte) (records, error) {
	s, err := Newest(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	all := records{}
	buckets, err := s.Buckets()
	for name, b := range buckets {
		err = errors.Join(err, s.ForEach(b, all.add(name)))
	}
	return all, errors.Join(err, s.CheckFreelist(), s.CheckNoneLost())
}

func TestReadsWhatBoltWrote(t *testing.T) {
	for _, pageSize := range []int{1 << 10, 4 << 10, 16 << 10, 64 << 10} {
		db := openBolt(t, pageSize)
		random := rand.New(rand.NewPCG(1, uint64(pageSize)))
		for commit := range 100 {
			churn(t, db, random, 1+random.IntN(200))
			got, err := readAll(bytesOf(t, db))
			if err != nil || !maps.Equal(got, readWithBolt(t, db)) {
				t.Fatalf("page size %d, commit %d: records differ, or %v", pageSize, commit, err)
			}
		}
	}
}

func TestReadsAFreelistTooLongForItsHeader(t *testing.T) {
	db := openBolt(t, minPageSize)
	name := []byte("large")
	must(t, db.Update(func(tx *bbolt.Tx) error {
		bucket, err := tx.CreateBucket(name)
		must(t, err)
		return bucket.Put(name, make([]byte, minPageSize<<16))
	}))
	must(t, db.Update(func(tx *bbolt.Tx) error { return tx.DeleteBucket(name) }))
	_, err := readAll(bytesOf(t, db))
	must(t, err)
}

// A changed byte may fall in a key, a value or unused space, where this package cannot see
// it. Anywhere else it must be reported, and it must never cost a record or cause a panic.
func TestAChangedByteNeverLosesARecordUnseen(t *testing.T) {
	db := openBolt(t, minPageSize)
	random := rand.New(rand.NewPCG(2, 2))
	churn(t, db, random, 150)
	churn(t, db, random, 20)
	file := bytesOf(t, db)
	want := len(readWithBolt(t, db))
	s, err := Newest(bytes.NewReader(file))
	must(t, err)
	for at := 2 * minPageSize; at < int(s.Size()); at++ {
		for _, flip := range []byte{0x01, 0xf0} {
			file[at] ^= flip
			if got, err := readAll(file); !errors.Is(err, ErrCorrupt) && (err != nil || len(got) != want) {
				t.Fatalf("byte %d: %d records of %d, and %v", at, len(got), want, err)
			}
			file[at] ^= flip
		}
	}
}

func TestEachPageIsEitherUsedOrFree(t *testing.T) {
	db := openBolt(t, minPageSize)
	random := rand.New(rand.NewPCG(3, 3))
	churn(t, db, random, 300)
	churn(t, db, random, 300)
	file := bytesOf(t, db)
	s, err := Newest(bytes.NewReader(file))
	must(t, err)
	list := page(file[s.meta.Freelist*minPageSize:])
	count := uint16(list.count())

	order.PutUint16(list[10:], count-1)
	if _, err := readAll(file); !errors.Is(err, ErrCorrupt) {
		t.Errorf("a page in neither the tree nor the list: %v", err)
	}
	order.PutUint16(list[10:], count+1)
	order.PutUint64(list[headerSize+idSize*count:], s.meta.Root)
	if _, err := readAll(file); !errors.Is(err, ErrCorrupt) {
		t.Errorf("a page in both: %v", err)
	}
}
