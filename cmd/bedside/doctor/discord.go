package doctor

import (
	"context"
	"fmt"

	"bedside/bot/discord"
	"bedside/cmd/bedside/settings"
)

func (r *report) discord(ctx context.Context, s settings.Settings) {
	token, err := s.Token()
	if err != nil {
		r.fix("token", err.Error())
		return
	}
	app, err := discord.Inspect(ctx, token, s.APIURL)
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

	r.portal(app)

	left := fmt.Sprint(app.IdentifiesLeft, " left today")
	if app.IdentifiesLeft < discord.PlentyOfIdentifies {
		r.fix("logins", left+". Something keeps restarting a bot with this token: stop it, and read its log")
	} else {
		r.ok("logins", left)
	}
}

// portal checks the settings that decide who can add the bot, and how.
func (r *report) portal(app discord.Application) {
	if app.Public {
		r.note("portal", "anyone can add the bot to a server of their own, and store data on this machine. Unless you mean that, "+
			"set Installation > Install Link to None, then turn off Bot > Public Bot")
	} else {
		r.ok("portal", "only you can add the bot to a server")
	}
	if app.NeedsCodeGrant {
		r.fix("portal", "the invite link cannot add the bot. Turn off Bot > Requires OAuth2 Code Grant")
	}
	if app.Installs != nil && app.Installs.Server == nil {
		r.fix("portal", "the bot cannot be added to a server. Tick Installation > Guild Install")
	}
	if app.Installs != nil && app.Installs.User != nil {
		r.note("portal", "people can add the app to their accounts, where it has no commands. Untick Installation > User Install")
	}
	if app.PrivacyPolicyURL == "" {
		r.note("portal", "Discord's terms ask for a privacy policy. Publish docs/privacy.md, and link it at General Information > Privacy Policy URL")
	}
}
