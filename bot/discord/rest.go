package discord

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
)

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Bedside"
	jsonType  = "application/json"

	// callTimeout bounds a call that no interaction is waiting for.
	callTimeout = 30 * time.Second
	// responseLimit is far more than the largest response, the echo of our commands.
	responseLimit = 4 << 20
)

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
	method, path, query string
	// token, unless empty, is an interaction's. It is in the path, and the bot's own token is then not sent.
	token       string
	contentType string
	body        []byte
	// noteHeaders, unless nil, is given the response's headers.
	noteHeaders func(http.Header)
	// afterDoubt is true where another first response may have arrived, so "already acknowledged" does not show that this one did.
	afterDoubt bool
}

func newREST(token, apiURL string) (*rest, error) {
	base, err := url.Parse(strings.TrimRight(apiURL, "/") + "/v10")
	if err != nil || !isWebAddress(base) {
		return nil, errors.New("DISCORD_API_URL must look like https://discord.com/api; unset it to use Discord's own")
	}
	return &rest{token: token, base: base, transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		MaxIdleConnsPerHost: maxWork,
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: callTimeout,
		DisableCompression:  true,
		// Without ForceAttemptHTTP2, a cloned transport offers HTTP/2 in the handshake and then writes HTTP/1.1.
		ForceAttemptHTTP2: true,
		// All answers share one HTTP/2 connection, so it is pinged to find out early that it is dead.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second},
	}}, nil
}

func isWebAddress(u *url.URL) bool {
	return u.Host != "" && (u.Scheme == "https" || u.Scheme == "http")
}

// withOwnConnections gives a client that shares no connection with this one.
func (r *rest) withOwnConnections() *rest {
	return &rest{token: r.token, base: r.base, transport: r.transport.Clone()}
}

// do sends c once, and returns the response's body.
func (r *rest) do(ctx context.Context, c call) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, c.method, "", bytes.NewReader(c.body))
	if err != nil {
		return nil, err
	}
	*req.URL = *r.base
	req.URL.Path += c.path
	req.URL.RawQuery = c.query
	req.Header.Set("User-Agent", userAgent)
	if c.body != nil {
		req.Header.Set("Content-Type", c.contentType)
	}
	secret := c.token
	if secret == "" {
		secret = r.token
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
	if c.noteHeaders != nil {
		c.noteHeaders(resp.Header)
	}
	if resp.StatusCode == http.StatusNoContent {
		return nil, nil
	}
	body, err := io.ReadAll(io.LimitReader(resp.Body, responseLimit))
	if resp.StatusCode >= http.StatusMultipleChoices {
		return nil, newAPIError(resp, body, secret)
	}
	return body, err
}

// ask makes a call in the bot's own name, and decodes the response into result.
func ask[T any](ctx context.Context, r *rest, c call) (result T, err error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	body, err := r.do(ctx, c)
	if refusalIn(err).status == http.StatusUnauthorized {
		return result, ErrBadToken
	}
	if refusalIn(err).blocked() {
		return result, fmt.Errorf("%w; Cloudflare or a proxy is blocking this machine: wait, or try another network", err)
	}
	if err != nil {
		return result, err
	}
	err = json.Unmarshal(body, &result)
	return result, err
}

// deliver sends c until Discord takes it, refuses it for good, or could no longer take it in time.
func (r *rest) deliver(ctx context.Context, c call, deadline time.Time) error {
	retry := backoff{timing: Timing{Backoff: 50 * time.Millisecond, MaxBackoff: 5 * time.Second}}
	for again := false; ; again = true {
		_, err := r.do(ctx, c)
		earlierTryArrived := again && !c.afterDoubt && refusalIn(err).code == codeAcknowledged
		if err == nil || earlierTryArrived {
			return nil
		}
		wait := retry.after(err)
		if !temporary(err) || wait > time.Until(deadline) || sleep(ctx, wait) != nil {
			return err
		}
	}
}
