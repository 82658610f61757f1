package discord

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// ErrBadToken means that Discord does not know the bot's token.
var ErrBadToken = errors.New("the token was refused by Discord: in the Developer Portal open Bot, press Reset Token, and put the new one in DISCORD_TOKEN")

const (
	codeDailyCreates = 30034
	codeAcknowledged = 40060
	codeCloudflare   = 40333
	codeThreadIdle   = 50083
	codeEntryPoint   = 50240
	codeThreadLocked = 160005
)

// An apiError is a response other than success.
type apiError struct {
	status, code int
	detail       string
	retryAfter   time.Duration
	// global is true of a rate limit on all of the bot's calls.
	global bool
}

// blocked reports a refusal by Cloudflare, which stands in front of Discord and whose pages have no error code.
func (e *apiError) blocked() bool {
	return e.status == http.StatusForbidden && (e.code == codeCloudflare || e.code == 0)
}

// newAPIError reads an error response. It removes the secret from the text, since a proxy may quote the request.
func newAPIError(resp *http.Response, body []byte, secret string) *apiError {
	var said struct {
		Code       int            `json:"code"`
		Message    string         `json:"message"`
		Errors     jsontext.Value `json:"errors"`
		RetryAfter float64        `json:"retry_after"`
		Global     bool           `json:"global"`
	}
	// A proxy's page is not JSON, and leaves only the status and the header to go by.
	_ = json.Unmarshal(body, &said)
	if said.RetryAfter == 0 {
		said.RetryAfter, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	}
	return &apiError{
		status: resp.StatusCode, code: said.Code, global: said.Global,
		detail:     strings.ReplaceAll(said.Message+" "+string(said.Errors), secret, "[token]"),
		retryAfter: time.Duration(said.RetryAfter * float64(time.Second)),
	}
}

func (e *apiError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("HTTP %d, code %d: %.500s", e.status, e.code, e.detail))
}

// temporary reports whether the same call might work later.
func temporary(err error) bool {
	if e, ok := errors.AsType[*apiError](err); ok {
		return e.status == http.StatusTooManyRequests || e.status >= http.StatusInternalServerError
	}
	return !errors.Is(err, ErrBadToken)
}

// refusalIn gives the error response that err holds, or a zero one if it holds none.
func refusalIn(err error) *apiError {
	e, _ := errors.AsType[*apiError](err)
	return cmp.Or(e, &apiError{})
}

// worthRetrying reports whether a call that no user is waiting for should be made again. That includes a block by
// Cloudflare, which can lift, though not within an interaction's deadline.
func worthRetrying(err error) bool { return temporary(err) || refusalIn(err).blocked() }

// A closeError is the code with which Discord closed the gateway.
type closeError uint16

const closeRateLimited closeError = 4008

func (c closeError) Error() string { return fmt.Sprintf("gateway closed with code %d", uint16(c)) }

// fatal returns what to tell the host if connecting again cannot help, and otherwise nil.
func fatal(err error) error {
	switch code, _ := errors.AsType[closeError](err); {
	case code == 4004 || errors.Is(err, ErrBadToken):
		return ErrBadToken
	case code == 4010 || code == 4011:
		return fmt.Errorf("%w: Discord wants another number of shards; start Bedside again and it will use that number", err)
	case code >= 4012 && code <= 4014:
		return fmt.Errorf("%w: Discord no longer accepts the way that this version connects; upgrade Bedside", err)
	}
	return nil
}

// endsSession reports whether err leaves nothing to resume.
func endsSession(err error) bool {
	code, _ := errors.AsType[closeError](err)
	return code == 4007 || code == 4009 || errors.Is(err, errInvalidSession)
}
