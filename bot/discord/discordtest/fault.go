package discordtest

import (
	"io"
	"math"
	"net/http"
	"strconv"
	"time"

	"bedside/bot/command"
)

// A Fault is a way in which a call to a channel fails.
type Fault struct {
	Status, Code int
	// RetryAfter and Global belong to a 429.
	RetryAfter time.Duration
	Global     bool
	// Page is sent in place of JSON, as by a proxy.
	Page string
	// Lost is true if the call is carried out, and only its response fails.
	Lost bool
}

// The faults that a bot can meet in a channel.
var (
	UnknownChannel = Fault{Status: http.StatusNotFound, Code: 10003}
	UnknownServer  = Fault{Status: http.StatusNotFound, Code: 10004}
	UnknownMessage = Fault{Status: http.StatusNotFound, Code: 10008}
	PinsFull       = Fault{Status: http.StatusBadRequest, Code: 30003}
	InAForum       = Fault{Status: http.StatusBadRequest, Code: 40058}
	NoAccess       = Fault{Status: http.StatusForbidden, Code: 50001}
	NoPermission   = Fault{Status: http.StatusForbidden, Code: 50013}
	ThreadArchived = Fault{Status: http.StatusBadRequest, Code: 50083}
	ThreadLocked   = Fault{Status: http.StatusForbidden, Code: 160005}
	Unauthorised   = Fault{Status: http.StatusUnauthorized}
	Cloudflare     = Fault{Status: http.StatusForbidden, Page: "<html>Sorry, you have been blocked</html>"}
	Outage         = Fault{Status: http.StatusServiceUnavailable, Page: "upstream connect error"}
	LostReply      = Fault{Status: http.StatusBadGateway, Page: "<html>Bad gateway</html>", Lost: true}
)

// RateLimited is a 429 on one bucket.
func RateLimited(wait time.Duration) Fault {
	return Fault{Status: http.StatusTooManyRequests, RetryAfter: wait}
}

// GloballyLimited is a 429 on all of the bot's calls.
func GloballyLimited(wait time.Duration) Fault {
	return Fault{Status: http.StatusTooManyRequests, RetryAfter: wait, Global: true}
}

// TooManyEdits is the 429 for an old message, which no header announces.
func TooManyEdits(wait time.Duration) Fault {
	return Fault{Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: wait}
}

// Fail gives the next calls of a route in a channel one fault each, in place of any that were left.
func (d *Discord) Fail(id command.Snowflake, route Route, faults ...Fault) {
	d.inChannel(id, func(c *channel) { c.faults[route] = faults })
}

func (c *channel) nextFault(route Route) Fault {
	faults := c.faults[route]
	if len(faults) == 0 {
		return Fault{}
	}
	c.faults[route] = faults[1:]
	return faults[0]
}

func (f Fault) send(w http.ResponseWriter) {
	if f.Page != "" {
		w.WriteHeader(f.Status)
		_, _ = io.WriteString(w, f.Page) // The bot may have hung up.
		return
	}
	body := object{"code": f.Code, "message": http.StatusText(f.Status)}
	if f.RetryAfter > 0 {
		body["retry_after"] = f.RetryAfter.Seconds()
		body["global"] = f.Global
	}
	if f.RetryAfter > 0 && f.Code == 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(f.RetryAfter.Seconds()))))
	}
	if f.Global {
		w.Header().Set("X-RateLimit-Global", "true")
	}
	respond(w, f.Status, body)
}
