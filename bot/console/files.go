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

// save writes a file under the first free name of chart.png, chart-2.png and so on.
// Only its owner may read it, since an export holds the GM's secrets.
func save(folder string, file command.File) (path string, err error) {
	ext := filepath.Ext(file.Name)
	path = filepath.Join(folder, file.Name)
	stem := strings.TrimSuffix(path, ext)
	for n := 2; ; n++ {
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			path = fmt.Sprintf("%s-%d%s", stem, n, ext)
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = f.Write(file.Data)
		return path, errors.Join(err, f.Close())
	}
}

// attachUpload stands the file at a typed path in for Discord's attachment.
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
