package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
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
	return inviteURL(a.ID)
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

func (r *rest) inspect(ctx context.Context) (Application, gatewayInfo, error) {
	app, err := ask[Application](ctx, r, call{method: http.MethodGet, path: "/applications/@me"})
	if refusal, ok := errors.AsType[*apiError](err); ok && !worthRetrying(refusal) {
		err = fmt.Errorf("%w; check DISCORD_API_URL, or unset it to use Discord's own", err)
	}
	if err != nil {
		return app, gatewayInfo{}, fmt.Errorf("asking %s about the bot: %w", r.base.Host, err)
	}
	info, err := r.gatewayInfo(ctx)
	app.IdentifiesLeft = info.Limit.Remaining
	return app, info, err
}

func (r *rest) gatewayInfo(ctx context.Context) (gatewayInfo, error) {
	info, err := ask[gatewayInfo](ctx, r, call{method: http.MethodGet, path: "/gateway/bot"})
	if err != nil {
		return info, fmt.Errorf("asking %s for the gateway: %w", r.base.Host, err)
	}
	return info, nil
}
