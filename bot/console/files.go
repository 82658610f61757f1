package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"bedside/bot/command"
)

// save writes a file under the next free name of chart.png, chart-2.png and so on.
// Only its owner may read it, since an export holds the GM's secrets.
func (s *session) save(file command.File) (path string, err error) {
	ext := filepath.Ext(file.Name)
	for {
		path = filepath.Join(s.Folder, file.Name)
		s.namesTried[file.Name]++
		if n := s.namesTried[file.Name]; n > 1 {
			path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ext), n, ext)
		}
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = f.Write(file.Data)
		return path, errors.Join(err, f.Close())
	}
}

// upload gives a [command.Request]'s Download for a local file, where Discord would give an attachment.
func (s *session) upload(path string) func(context.Context, int64) ([]byte, error) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(s.Folder, path)
	}
	return func(_ context.Context, limit int64) ([]byte, error) {
		f, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer f.Close()
		return io.ReadAll(io.LimitReader(f, limit+1))
	}
}
