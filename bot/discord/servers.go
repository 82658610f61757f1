package discord

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"bedside/bot/command"
)

const (
	serversPerPage = 200
	// longestPause is the longest rate limit that is sat out between pages.
	longestPause = 30 * time.Second
)

// Servers lists the servers of which the bot is a member. A server that added only its commands is not among them.
func Servers(ctx context.Context, token, apiURL string) ([]command.Snowflake, error) {
	r, err := newREST(token, apiURL)
	if err != nil {
		return nil, err
	}
	defer r.transport.CloseIdleConnections()
	var servers []command.Snowflake
	var after command.Snowflake
	for {
		page, err := r.serversAfter(ctx, after)
		if err != nil {
			return nil, fmt.Errorf("asking %s for the bot's servers: %w", r.base.Host, err)
		}
		before := after
		for _, server := range page {
			servers = append(servers, server.ID)
			after = max(after, server.ID)
		}
		if len(page) < serversPerPage {
			return servers, nil
		}
		if after == before {
			return nil, fmt.Errorf("%s gave the same page of the bot's servers twice", r.base.Host)
		}
	}
}

type listedServer struct {
	ID command.Snowflake `json:"id,string"`
}

func (r *rest) serversAfter(ctx context.Context, after command.Snowflake) ([]listedServer, error) {
	query := url.Values{"limit": {strconv.Itoa(serversPerPage)}, "after": {strconv.FormatUint(uint64(after), 10)}}
	for {
		page, err := ask[[]listedServer](ctx, r, call{method: http.MethodGet, path: "/users/@me/guilds", query: query.Encode()})
		wait := refusalIn(err).retryAfter
		if wait <= 0 || wait > longestPause {
			return page, err
		}
		if err := sleep(ctx, wait); err != nil {
			return nil, err
		}
	}
}
