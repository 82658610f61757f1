package dbfile

import (
	"context"
	"errors"
	"os"
	"runtime/debug"

	"go.etcd.io/bbolt"
)

const (
	draftSuffix = ".partial"
	// copyStep is about how many bytes of a copy are held in memory.
	copyStep = 256 << 10
)

// A draft is a database that is made under a temporary name and renamed once it is found sound, so a crash never leaves half
// a file under a real name.
type draft struct {
	path, finalPath string
	// fill is given the empty database. That is synced only at the end, since nothing reads it before.
	fill func(*bbolt.DB) error
	// ready runs just before the rename.
	ready func() error
}

// write makes a draft for f's owner, and gives it its real name.
func (f *File) write(ctx context.Context, d draft) error {
	os.Remove(d.path) // If one is there and stays, making the file fails.
	if err := makeFile(f.path, d.path); err != nil {
		return err
	}
	defer os.Remove(d.path)
	db, err := openBolt(d.path, forWriting(0))
	if err != nil {
		return err
	}
	db.NoSync = true
	if err := errors.Join(d.fill(db), db.Sync(), db.Close()); err != nil {
		return err
	}
	summary, err := f.format.checkFile(ctx, d.path, anySize)
	if err == nil {
		err = os.Truncate(d.path, summary.Size) // bbolt grows a file ahead of its data.
	}
	if err == nil {
		err = d.ready()
	}
	if err == nil {
		err = os.Rename(d.path, d.finalPath)
	}
	if err != nil {
		return err
	}
	return syncFolderOf(d.finalPath)
}

// replace writes a draft that takes the database's own place. If the database is open, ready must close it, since Windows
// cannot rename over an open file.
func (f *File) replace(ctx context.Context, fill func(*bbolt.DB) error, ready func() error) error {
	if mountedAlone(f.path) {
		return ErrMounted
	}
	return f.write(ctx, draft{f.path + draftSuffix, f.path, fill, ready})
}

// copyLive fills an empty database with the live rows of another's last commit, and labels it. No page is copied, so nothing
// that was deleted comes along. Check the source first: a copy of one that has lost a page would look sound.
func (f Format) copyLive(ctx context.Context, from, to *bbolt.DB, as label) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer recoverDamage(ctx, &err)
	return from.View(func(tx *bbolt.Tx) error {
		dead, err := f.Dead(ctx, as.Version, tx)
		if err == nil {
			err = tx.ForEach(func(name []byte, source *bbolt.Bucket) error { return copyBucket(ctx, name, source, to, dead) })
		}
		if err != nil {
			return err
		}
		return to.Update(as.write)
	})
}

// copyBucket copies the rows that are not dead, a step to a commit.
func copyBucket(ctx context.Context, name []byte, source *bbolt.Bucket, to *bbolt.DB, dead Filter) error {
	rows := source.Cursor()
	key, value := rows.First()
	copySome := func(tx *bbolt.Tx) error {
		defer ReleasePages(tx)
		defer ReleasePages(source.Tx())
		bucket, err := tx.CreateBucketIfNotExists(name)
		if err != nil {
			return err
		}
		bucket.FillPercent = 0.95 // The rows come in order.
		err = errors.Join(ctx.Err(), bucket.SetSequence(source.Sequence()))
		for read := 0; key != nil && read < copyStep && err == nil; key, value = rows.Next() {
			read += len(key) + len(value)
			if !dead(name, key) {
				err = bucket.Put(key, value)
			}
		}
		return err
	}
	for {
		if err := to.Update(copySome); err != nil || key == nil {
			return err
		}
	}
}
