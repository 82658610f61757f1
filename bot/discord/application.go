package discord

import (
	"context"
	"fmt"
	"net/http"

	"bedside/bot/command"
)

// An Application is what Discord knows of the bot.
type Application struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// InteractionsURL, if set in the portal, gets every command in place of the gateway.
	InteractionsURL string `json:"interactions_endpoint_url"`
	// Public lets anyone add the bot to a server.
	Public bool `json:"bot_public"`
	// NeedsCodeGrant keeps the bot from joining a server by a plain invite link.
	NeedsCodeGrant bool `json:"bot_require_code_grant"`
	// Installs is nil if Discord does not say.
	Installs         *Installs `json:"integration_types_config"`
	PrivacyPolicyURL string    `json:"privacy_policy_url"`
	// IdentifiesLeft is how many new sessions Discord still allows today.
	IdentifiesLeft int `json:"-"`
}

// Installs are the portal's installation contexts. One that is turned off is nil.
type Installs struct {
	Server *struct{} `json:"0"`
	User   *struct{} `json:"1"`
}

// InviteURL returns the link that adds the bot to a server. Only posts and the board need its permissions.
func (a Application) InviteURL() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", a.ID, invited)
}

// Inspect asks Discord about a token. It changes nothing, and uses no identify.
func Inspect(ctx context.Context, token, apiURL string) (Application, error) {
	r, err := newREST(token, apiURL)
	if err != nil {
		return Application{}, err
	}
	defer r.transport.CloseIdleConnections()
	app, _, err := r.inspect(ctx)
	return app, err
}

type gatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Limit  struct {
		Remaining    int `json:"remaining"`
		ResetAfterMs int `json:"reset_after"`
	} `json:"session_start_limit"`
}

func (r *rest) inspect(ctx context.Context) (app Application, info gatewayInfo, err error) {
	if err = r.ask(ctx, http.MethodGet, "/applications/@me", nil, &app); err == nil {
		info, err = r.gatewayInfo(ctx)
	}
	app.IdentifiesLeft = info.Limit.Remaining
	return app, info, err
}

func (r *rest) gatewayInfo(ctx context.Context) (info gatewayInfo, err error) {
	err = r.ask(ctx, http.MethodGet, "/gateway/bot", nil, &info)
	return info, err
}

// Servers lists the servers of which the bot is a member, and sits out rate limits for as long as ctx lasts. A server that
// added only the bot's commands is not among them.
func Servers(ctx context.Context, token, apiURL string) (servers []command.Snowflake, err error) {
	const perPage = 200
	r, err := newREST(token, apiURL)
	if err != nil {
		return nil, err
	}
	defer r.transport.CloseIdleConnections()
	var after snowflake
	for {
		var page []struct {
			ID snowflake `json:"id"`
		}
		err := r.ask(ctx, http.MethodGet, fmt.Sprintf("/users/@me/guilds?limit=%d&after=%d", perPage, after), nil, &page)
		if wait := refusalIn(err).RetryAfter; wait > 0 && sleep(ctx, seconds(wait)) == nil {
			continue
		}
		for _, server := range page {
			servers = append(servers, server.ID)
			after = max(after, server.ID)
		}
		if err != nil || len(page) < perPage {
			return servers, err
		}
	}
}
