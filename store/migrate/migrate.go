// Package migrate brings the databases of earlier releases up to date. Nothing that it knows of their formats may change.
package migrate

import (
	"go.etcd.io/bbolt"

	"bedside/store"
)

// converters holds, for each old format, the function that takes one campaign to the current one.
var converters = map[int]func(*store.Copier) store.Campaign{1: fromFormat1, 2: fromFormat2, 3: fromFormat3}

// Upgrade copies a database of an older format into a new one. Give it to [store.Open].
func Upgrade(version int, from *bbolt.Tx, to *bbolt.DB) error {
	return store.Copy(version, from, to, converters[version])
}
