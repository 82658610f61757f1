package discord

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
)

const maxRedirects = 5

// These errors are shown to users. They name no URL, since an attachment's URL holds a signature.
var (
	errForeignFile = errors.New("the file is not on Discord's own servers")
	errNoFile      = errors.New("the file could not be fetched from Discord; attach it again")
)

// download reads at most limit+1 bytes of an attachment.
func (r *rest) download(ctx context.Context, address string, limit int64) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !r.servesFiles(req.URL) {
		return nil, errForeignFile
	}
	req.Header.Set("User-Agent", userAgent)
	client := http.Client{Transport: r.transport, Timeout: callTimeout, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if len(via) > maxRedirects || !r.servesFiles(next.URL) {
			return errForeignFile
		}
		return nil
	}}
	resp, err := client.Do(req)
	if errors.Is(err, errForeignFile) {
		return nil, errForeignFile
	}
	if err != nil {
		return nil, errNoFile
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(io.LimitReader(resp.Body, limit+1))
	if err != nil || resp.StatusCode != http.StatusOK {
		return nil, errNoFile
	}
	return data, nil
}

func (r *rest) servesFiles(u *url.URL) bool {
	onCDN := u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
	return onCDN || u.Scheme == r.base.Scheme && u.Host == r.base.Host
}
