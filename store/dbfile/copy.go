package dbfile

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"go.etcd.io/bbolt"
)

// copyStep is about how many bytes of a copy are held in memory.
const copyStep = 256 << 10

// A Filter picks out rows.
type Filter func(bucket, key []byte) bool

// openDraft opens a file that need not be synced until it is finished, since nothing reads it before.
func openDraft(path string) (*bbolt.DB, error) { return openBolt(path, bbolt.Options{NoSync: true}) }

// copyLive fills an empty database with one commit's live rows. No page is copied, so nothing that
// was deleted comes along.
func (f Format) copyLive(ctx context.Context, version int, from *bbolt.Tx, to *bbolt.DB) (err error) {
	// bbolt panics at a damaged page.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w (%v)", ErrCorrupt, cause)
		}
	}()
	dead := Filter(func(_, _ []byte) bool { return false })
	if f.Dead != nil {
		dead, err = f.Dead(ctx, version, from)
		if err != nil {
			return err
		}
	}
	return from.ForEach(func(name []byte, _ *bbolt.Bucket) error { return copyBucket(ctx, name, from, to, dead) })
}

func copyBucket(ctx context.Context, name []byte, from *bbolt.Tx, to *bbolt.DB, dead Filter) error {
	source := from.Bucket(name)
	err := to.Update(func(tx *bbolt.Tx) error {
		bucket, err := tx.CreateBucket(name)
		if err != nil {
			return err
		}
		return bucket.SetSequence(source.Sequence())
	})
	rows := source.Cursor()
	key, value := rows.First()
	for key != nil && err == nil {
		err = to.Update(func(tx *bbolt.Tx) error {
			defer ReleasePages(tx)
			bucket := tx.Bucket(name)
			bucket.FillPercent = 0.95 // The rows come in order.
			for read := 0; key != nil && read < copyStep; key, value = rows.Next() {
				read += len(key) + len(value)
				if dead(name, key) {
					continue
				}
				if err := bucket.Put(key, value); err != nil {
					return err
				}
			}
			return nil
		})
		err = errors.Join(err, ctx.Err())
		ReleasePages(from)
	}
	return err
}
