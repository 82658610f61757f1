package dbfile

import (
	"context"
	"errors"
	"fmt"
)

// Check reads the whole of the database at path, changes nothing, and fails as [Open]
// would. Where Open would make a new one, the summary is the zero value.
func Check(ctx context.Context, path string, format Format) (Summary, error) {
	if fresh, err := isNew(path); fresh || err != nil {
		return Summary{}, explain(path, err)
	}
	held, err := lock(path)
	if err != nil {
		return Summary{}, explain(path, err)
	}
	defer held.Close()
	summary, err := format.checkFile(ctx, path, anySize)
	return summary, explain(path, err)
}

// CheckBackup reads the whole of a backup, and says whether it can be restored.
func CheckBackup(ctx context.Context, path string, format Format) (Summary, error) {
	summary, err := format.checkFile(ctx, path, anySize)
	switch {
	case isDamage(err) || errors.Is(err, ErrNewer):
		err = fmt.Errorf("the backup %s %w", path, err)
	case err != nil:
		err = fmt.Errorf("the backup cannot be read: %w", err)
	}
	return summary, err
}
