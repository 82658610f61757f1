package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"bedside/store/dbfile"
)

// A running bot takes the host's requests as HTTP on a Unix socket, in a folder beside the database that only its owner can enter.
const (
	folderSuffix = ".control"
	socketName   = "/socket"
	// longestAddress is the longest path that a Unix socket may have on macOS, whose limit is the lowest.
	longestAddress = 103
)

// socketAddress gives the address of the socket for the database at path, which is good until done is called. An address that
// would be too long is shortened by a symbolic link in a temporary folder. If that fails, so does using the address.
func socketAddress(path string) (address string, done func()) {
	address = path + folderSuffix + socketName
	if len(address) <= longestAddress {
		return address, func() {}
	}
	folder, _ := filepath.Abs(path + folderSuffix)
	link := filepath.Join(os.TempDir(), "bedside"+rand.Text())
	if os.Symlink(folder, link) == nil {
		address = link + socketName
	}
	return address, func() { os.Remove(link) }
}

// serveSocket answers requests for the database at path, which the caller has open, until ctx ends.
func serveSocket(ctx context.Context, path string, handler http.Handler) error {
	folder := path + folderSuffix
	// If the folder holds anything else it stays, and making it then fails.
	remove := func() {
		os.Remove(folder + socketName)
		os.Remove(folder)
	}
	remove() // A kill leaves it behind.
	if err := os.Mkdir(folder, 0o700); err != nil {
		return err
	}
	defer remove()
	address, done := socketAddress(path)
	listener, err := net.Listen("unix", address)
	done()
	if err != nil {
		return err
	}
	defer listener.Close()
	if err := cmp.Or(dbfile.GiveToOwner(path, folder+socketName), dbfile.GiveToOwner(path, folder)); err != nil {
		return err
	}
	return serveHTTP(ctx, listener, handler)
}

// serveHTTP answers on listener until ctx ends.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadTimeout: patience}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}

// A textPage answers a request with some text, or with status 503 and its error.
type textPage func(*http.Request) (string, error)

func (page textPage) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	text, err := page(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, text)
}

// askBot has the bot that has the database at path open carry out an action.
func askBot(ctx context.Context, path, action, operand string) (string, error) {
	address, done := socketAddress(path)
	defer done()
	text, err := fetch(ctx, "unix", address, action+"?operand="+url.QueryEscape(operand))
	if errors.Is(err, errNoAnswer) {
		err = fmt.Errorf("the database %s is in use by a copy of Bedside, but %w. Stop that copy, or try again once it has started", path, err)
	}
	return text, err
}

var errNoAnswer = errors.New("no bot answers")

// fetch gives the text or the error of a running bot's [textPage], or [errNoAnswer]. It goes through no proxy.
func fetch(ctx context.Context, network, address, page string) (string, error) {
	transport := &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, address)
	}}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://bedside/"+page, nil)
	if err != nil {
		return "", err
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return "", fmt.Errorf("%w (%w)", errNoAnswer, err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	text := strings.TrimSpace(string(body))
	if response.StatusCode != http.StatusOK {
		return "", errors.New(text)
	}
	return text, err
}
