package settings

import (
	"errors"
	"regexp"
)

// The faults of a token. Neither quotes it.
var (
	ErrNoToken = errors.New(`DISCORD_TOKEN is not set. To put Bedside on Discord:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Open its Bot page, press Reset Token and copy the token.
  3. In this folder, make a file named .env (not .env.txt) with the line DISCORD_TOKEN=your-token
  4. Run bedside again, and open the invite link that it logs.
To try it with no Discord and no token, run: bedside play`)
	ErrMangledToken = errors.New("DISCORD_TOKEN has a character that no token has. Copy it again from the Bot page of the Developer Portal")
)

// litter is what a paste leaves around a token: spaces, unseen characters and quotes.
const litter = `[\s\p{Z}\p{Cf}\p{Pi}\p{Pf}"']*`

var pastedToken = regexp.MustCompile(`^` + litter + `(?i:Bot\s)?` + litter + `([\w.-]+)` + litter + `$`)

// Token returns the bot's token, without the spaces, quotes or "Bot " that a paste may add. It returns [ErrNoToken] or
// [ErrMangledToken].
func (s Settings) Token() (string, error) {
	if s.token == "" {
		return "", ErrNoToken
	}
	parts := pastedToken.FindStringSubmatch(s.token)
	if parts == nil {
		return "", ErrMangledToken
	}
	return parts[1], nil
}
