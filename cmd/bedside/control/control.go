// Package control carries out a host's requests, such as a backup, on the database. A running bot has the database locked,
// so it takes the requests on a Unix socket, in a folder that only its owner can enter.
package control

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"bedside/store"
	"bedside/store/dbfile"
	"bedside/store/migrate"
)

// An Action is what a request asks for.
type Action string

// The actions.
const (
	BackUp       Action = "backup"
	ListServers  Action = "servers"
	FindUser     Action = "find user"
	ForgetServer Action = "forget server"
	ForgetUser   Action = "forget user"
	Report       Action = "report"
)

// A Request is an action with what it needs.
type Request struct {
	Action Action
	// File is the absolute path for a backup, or "" for today's.
	File   string
	Server store.ServerID
	User   store.UserID
}

// An Answer is the result of a request. Each action fills in only its own fields.
type Answer struct {
	File    string
	Servers []store.Usage
	// UsersServers are those that know the user.
	UsersServers []store.ServerID
	// Uncleared is the error that left forgotten data in the file's unused pages, or "".
	Uncleared string
	// BackupFailure and Torn answer a Report: why the last backup failed, and whether a commit record was unreadable at
	// the start.
	BackupFailure string
	Torn          bool
}

// Do has the running bot carry out a request on the database at path, or else does so itself.
func Do(ctx context.Context, path string, r Request) (answer Answer, err error) {
	path, err = dbfile.Resolve(path)
	if err != nil {
		return answer, err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return answer, fmt.Errorf("there is no database at %s. Check BEDSIDE_DB and the working folder", path)
	}
	answer, err = doAlone(ctx, path, r)
	if errors.Is(err, dbfile.ErrLocked) {
		return Ask(ctx, path, r)
	}
	return answer, err
}

func doAlone(ctx context.Context, path string, r Request) (answer Answer, err error) {
	if r.Action == BackUp {
		answer.File, err = dbfile.BackUp(ctx, path, r.File, store.Format)
		return answer, err
	}
	records, err := store.Open(path, migrate.Upgrade)
	if err != nil {
		return answer, err
	}
	defer func() { err = errors.Join(err, records.Close()) }()
	if err := records.File().FinishCheck(ctx); err != nil {
		return answer, err
	}
	return carryOut(ctx, records, r)
}

func carryOut(ctx context.Context, records *store.Store, r Request) (answer Answer, err error) {
	switch r.Action {
	case BackUp:
		answer.File, err = records.File().BackUp(ctx, r.File)
	case ListServers:
		answer.Servers, err = records.Servers()
	case FindUser:
		answer.UsersServers, err = records.ServersOf(r.User)
	case ForgetServer:
		err = records.ForgetServer(ctx, r.Server)
	case ForgetUser:
		err = records.ForgetUser(ctx, r.User)
	case Report:
		answer.BackupFailure = textOf(records.File().BackupFailure())
		answer.Torn = records.File().Torn()
	default:
		err = errors.New("the running bot is of another release, and does not know that request. Restart it")
	}
	if err == nil && (r.Action == ForgetServer || r.Action == ForgetUser) {
		_, failure := records.File().Compact(ctx)
		answer.Uncleared = textOf(failure)
	}
	return answer, err
}

func textOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
