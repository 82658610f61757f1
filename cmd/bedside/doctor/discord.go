package doctor

import (
	"context"
	"fmt"

	"bedside/bot/gateway"
	"bedside/cmd/bedside/settings"
)

func (r *report) discord(ctx context.Context, s settings.Settings) {
	token, err := s.Token()
	if err != nil {
		r.fix("token", err.Error())
		return
	}
	app, err := gateway.Inspect(ctx, token, s.APIURL)
	if err != nil {
		r.fix("token", err.Error())
		return
	}
	r.ok("token", fmt.Sprintf("accepted for %q. Invite it with %s", app.Name, app.InviteURL()))

	if app.InteractionsURL == "" {
		r.ok("portal", "commands come through the gateway")
	} else {
		r.fix("portal", "Discord sends every command to "+app.InteractionsURL+", so the bot gets none. "+
			"In the Developer Portal, clear General Information > Interactions Endpoint URL")
	}

	left := fmt.Sprint(app.IdentifiesLeft, " left today")
	if app.IdentifiesLeft < gateway.PlentyOfIdentifies {
		r.fix("logins", left+". Something keeps restarting a bot with this token: stop it, and read its log")
	} else {
		r.ok("logins", left)
	}
}
