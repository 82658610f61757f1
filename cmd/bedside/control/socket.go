package control

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"sync"

	"bedside/store"
	"bedside/store/dbfile"
)

const (
	folderSuffix = ".control"
	socketName   = "socket"
	// longestAddress is the longest path that a Unix socket may have on macOS, whose limit is the lowest.
	longestAddress = 103
	longestRequest = 64 << 10
)

// A reply is what goes back over the socket.
type reply struct {
	Answer
	Error string
}

// withAddress calls use with the address of the socket for the database at path. An address that would be too long is
// shortened by a symbolic link in a temporary folder.
func withAddress(path string, use func(address string) error) error {
	if address := filepath.Join(path+folderSuffix, socketName); len(address) <= longestAddress {
		return use(address)
	}
	folder, err := filepath.Abs(path + folderSuffix)
	if err != nil {
		return err
	}
	short, err := os.MkdirTemp("", "bedside")
	if err != nil {
		return err
	}
	defer os.RemoveAll(short)
	link := filepath.Join(short, "l")
	if err := os.Symlink(folder, link); err != nil {
		return err
	}
	return use(filepath.Join(link, socketName))
}

// Listen takes requests for the database at path, which the caller has open, until ctx ends. The function that it returns
// waits until it has stopped. The bot can run without the socket, so a failure is only logged.
func Listen(ctx context.Context, path string, records *store.Store, log *slog.Logger) (wait func()) {
	listener, err := listen(path)
	if err != nil {
		log.Warn("bedside backup, servers and forget will work only while the bot is stopped", "error", err)
		return func() {}
	}
	context.AfterFunc(ctx, func() { listener.Close() })
	var work sync.WaitGroup
	work.Go(func() {
		defer removeSocket(path)
		defer listener.Close()
		for {
			caller, err := listener.Accept()
			if err != nil {
				return
			}
			work.Go(func() { answer(ctx, caller, records) })
		}
	})
	return work.Wait
}

func listen(path string) (listener *net.UnixListener, err error) {
	removeSocket(path) // A kill leaves it behind.
	if err := os.Mkdir(path+folderSuffix, 0o700); err != nil {
		return nil, err
	}
	owner := dbfile.OwnerOf(path)
	if err := owner.Give(path + folderSuffix); err != nil {
		return nil, err
	}
	err = withAddress(path, func(address string) error {
		listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: address, Net: "unix"})
		return err
	})
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false)
	if err := owner.Give(filepath.Join(path+folderSuffix, socketName)); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// removeSocket removes the socket and its folder. If the folder holds anything else it stays, and listening then fails.
func removeSocket(path string) {
	os.Remove(filepath.Join(path+folderSuffix, socketName))
	os.Remove(path + folderSuffix)
}

func answer(ctx context.Context, caller net.Conn, records *store.Store) {
	defer caller.Close()
	defer context.AfterFunc(ctx, func() { caller.Close() })()
	var r Request
	if err := json.NewDecoder(io.LimitReader(caller, longestRequest)).Decode(&r); err != nil {
		return
	}
	answer, err := carryOut(ctx, records, r)
	_ = json.NewEncoder(caller).Encode(reply{answer, textOf(err)}) // A caller who has gone needs no answer.
}

// Ask sends a request to the bot that has the database at path open.
func Ask(ctx context.Context, path string, r Request) (Answer, error) {
	var bot net.Conn
	err := withAddress(path, func(address string) (err error) {
		bot, err = new(net.Dialer).DialContext(ctx, "unix", address)
		return err
	})
	if err != nil {
		return Answer{}, fmt.Errorf("the database %s is in use by a copy of Bedside that takes no requests (%w). Stop that copy, or try again once it has started", path, err)
	}
	defer bot.Close()
	defer context.AfterFunc(ctx, func() { bot.Close() })()
	var got reply
	err = json.NewEncoder(bot).Encode(r)
	if err == nil {
		err = json.NewDecoder(bot).Decode(&got)
	}
	if err != nil {
		return Answer{}, fmt.Errorf("no answer came from the running bot (%w). Run the command again", err)
	}
	if got.Error != "" {
		return Answer{}, errors.New(got.Error)
	}
	return got.Answer, nil
}
