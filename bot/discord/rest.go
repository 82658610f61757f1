package discord

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"

	"bedside/bot/command"
)

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Bedside"

	// callTimeout bounds a call that no interaction is waiting for.
	callTimeout = 30 * time.Second
	// responseLimit is far more than the largest response, the echo of our commands.
	responseLimit = 4 << 20
)

// An object is JSON that is written once, and too simple to need a type.
type object = map[string]any

// rest makes calls to Discord's HTTP API. It uses the transport directly: an [http.Client]
// would follow redirects, and quote in its errors the URL that holds an interaction's token.
type rest struct {
	token     string
	base      *url.URL
	transport *http.Transport
	clock     clock
}

// A call is one request, in a form that can be sent again.
type call struct {
	// path may end with a query.
	method, path string
	// token, unless empty, is an interaction's. It is in the path, and the bot's own token is then not sent.
	token string
	// payload is sent as JSON, and the response is decoded into result. Either may be nil.
	payload, result any
	files           []command.File
}

func newREST(token, apiURL string) (*rest, error) {
	base, err := url.Parse(strings.TrimRight(apiURL, "/") + "/v10")
	if err != nil || base.Host == "" || base.Scheme != "https" && base.Scheme != "http" {
		return nil, errors.New("DISCORD_API_URL must look like https://discord.com/api; unset it to use Discord's own")
	}
	// There is no idle limit. A table's commands come minutes apart, and each new connection costs a handshake.
	return &rest{token: token, base: base, transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		MaxIdleConnsPerHost: maxWork,
		TLSHandshakeTimeout: callTimeout,
		DisableCompression:  true,
		// Without ForceAttemptHTTP2, a cloned transport offers HTTP/2 in the handshake and then writes HTTP/1.1.
		ForceAttemptHTTP2: true,
		// All answers share one HTTP/2 connection, so it is pinged to find out early that it is dead.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second},
	}}, nil
}

// do sends c once. It returns the response's headers, if there was one, even with an error.
func (r *rest) do(ctx context.Context, c call) (http.Header, error) {
	body, contentType, err := c.body()
	if err != nil {
		return nil, err
	}
	req, err := http.NewRequestWithContext(ctx, c.method, "", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	*req.URL = *r.base
	req.URL.Path, req.URL.RawQuery, _ = strings.Cut(r.base.Path+c.path, "?")
	req.Header.Set("User-Agent", userAgent)
	if body != nil {
		req.Header.Set("Content-Type", contentType)
	}
	if c.token == "" {
		req.Header.Set("Authorization", "Bot "+r.token)
	}
	sent := time.Now()
	resp, err := r.transport.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if date, err := http.ParseTime(resp.Header.Get("Date")); err == nil {
		r.clock.correct(date, time.Since(sent))
	}
	if resp.StatusCode == http.StatusNoContent && c.result == nil {
		return resp.Header, nil
	}
	body, err = io.ReadAll(io.LimitReader(resp.Body, responseLimit))
	if resp.StatusCode >= http.StatusMultipleChoices {
		err = newAPIError(resp, body, cmp.Or(c.token, r.token))
	} else if err == nil && c.result != nil {
		err = json.Unmarshal(body, c.result, lenient)
	}
	return resp.Header, err
}

// body encodes the call's payload, in a multipart form if it has files.
func (c call) body() (body []byte, contentType string, err error) {
	if c.payload != nil {
		body, err = json.Marshal(c.payload, lenient)
	}
	if len(c.files) == 0 {
		return body, "application/json", err
	}
	var buffer bytes.Buffer // It takes every write, so nothing below can fail.
	form := multipart.NewWriter(&buffer)
	_ = form.WriteField("payload_json", string(body))
	for i, f := range c.files {
		part, _ := form.CreateFormFile(fmt.Sprintf("files[%d]", i), f.Name)
		_, _ = part.Write(f.Data)
	}
	_ = form.Close()
	return buffer.Bytes(), form.FormDataContentType(), err
}

// ask makes a call in the bot's own name. Its error tells the host what to do.
func (r *rest) ask(ctx context.Context, method, path string, payload, result any) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	_, err := r.do(ctx, call{method: method, path: path, payload: payload, result: result})
	switch refusal := refusalIn(err); {
	case err == nil:
		return nil
	case refusal.status == http.StatusUnauthorized:
		return ErrBadToken
	case refusal.blocked():
		err = fmt.Errorf("%w; Cloudflare or a proxy is blocking this machine: wait, or try another network", err)
	case refusal.Code == codeDailyCreates:
		refusal.RetryAfter = cmp.Or(refusal.RetryAfter, time.Hour.Seconds())
		err = fmt.Errorf("%w; the day's quota of new commands is used up: is another program using this token?", err)
	case method == http.MethodGet && !temporary(err):
		err = fmt.Errorf("%w; check DISCORD_API_URL, or unset it to use Discord's own", err)
	}
	return fmt.Errorf("asking %s for %s: %w", r.base.Host, path, err)
}

// These errors are shown to users. They name no URL, since an attachment's URL holds a signature.
var (
	errForeignFile = errors.New("the file is not on Discord's own servers")
	errNoFile      = errors.New("the file could not be fetched from Discord; attach it again")
)

// download reads at most limit+1 bytes of an attachment.
func (r *rest) download(ctx context.Context, address string, limit int64) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errForeignFile
	}
	client := http.Client{Transport: fileTransport{r}, Timeout: callTimeout}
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

// A fileTransport reaches only Discord's own servers, whether at first or after a redirect.
type fileTransport struct{ *rest }

func (t fileTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	if !t.servesFiles(req.URL) {
		return nil, errForeignFile
	}
	req.Header.Set("User-Agent", userAgent)
	return t.transport.RoundTrip(req)
}

func (r *rest) servesFiles(u *url.URL) bool {
	onCDN := u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
	return onCDN || u.Scheme == r.base.Scheme && u.Host == r.base.Host
}
