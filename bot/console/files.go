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

// savedNames counts how often each file name has been tried, so that the next file gets the next number.
type savedNames map[string]int

// save writes a file under the next free name of chart.png, chart-2.png and so on.
// Only its owner may read it, since an export holds the GM's secrets.
func (tried savedNames) save(folder string, file command.File) (path string, err error) {
	ext := filepath.Ext(file.Name)
	for {
		path = filepath.Join(folder, file.Name)
		tried[file.Name]++
		if tried[file.Name] > 1 {
			path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ext), tried[file.Name], ext)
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

// attachUpload has a request download the local file whose path was typed, where Discord would give an attachment.
func attachUpload(r *command.Request, spec command.Spec, folder string) {
	for _, option := range spec.Options {
		path := r.Args[option.Name]
		if option.Kind != command.Upload || path == "" {
			continue
		}
		r.Args[option.Name] = filepath.Base(path)
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		r.Download = func(_ context.Context, limit int64) ([]byte, error) {
			f, err := os.Open(path)
			if err != nil {
				return nil, err
			}
			data, err := io.ReadAll(io.LimitReader(f, limit+1))
			return data, errors.Join(err, f.Close())
		}
	}
}
