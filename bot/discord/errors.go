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
	status  int
	Code    int            `json:"code"`
	Message string         `json:"message"`
	Errors  jsontext.Value `json:"errors"`
	// RetryAfter is in seconds. Global is true of a rate limit on all of the bot's calls.
	RetryAfter float64 `json:"retry_after"`
	Global     bool    `json:"global"`
}

// newAPIError reads an error response. It removes the secret from the text, since a proxy may quote the request.
func newAPIError(resp *http.Response, body []byte, secret string) *apiError {
	e := &apiError{status: resp.StatusCode}
	e.RetryAfter, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	// A proxy's page is not JSON, and leaves only the status and the header to go by.
	_ = json.Unmarshal(body, e)
	e.Message = strings.ReplaceAll(e.Message+" "+string(e.Errors), secret, "[token]")
	e.Errors = nil
	return e
}

func seconds(n float64) time.Duration { return time.Duration(n * float64(time.Second)) }

// blocked reports a refusal by Cloudflare, which stands in front of Discord and whose pages have no error code.
func (e *apiError) blocked() bool {
	return e.status == http.StatusForbidden && (e.Code == codeCloudflare || e.Code == 0)
}

func (e *apiError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("HTTP %d, code %d: %.500s", e.status, e.Code, e.Message))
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
// Cloudflare and a spent quota, which can lift, though not within an interaction's deadline.
func worthRetrying(err error) bool {
	return temporary(err) || refusalIn(err).blocked() || refusalIn(err).Code == codeDailyCreates
}
