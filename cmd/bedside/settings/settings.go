// Package settings reads the program's configuration: the environment first, then .env.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"bedside/rules/core"
)

// BotDatabase is where the bot's data is kept unless BEDSIDE_DB says otherwise.
const BotDatabase = "bedside.db"

// Settings are what the host has chosen.
type Settings struct {
	// APIURL is Discord's REST base, without the version.
	APIURL string
	// HTTP is where to serve health and metrics, or empty for nowhere.
	HTTP string
	// Game is the one that the bot plays, or both.
	Game core.Game
	// Database is the bot's file, and PlayDatabase that of bedside play. BEDSIDE_DB sets both.
	Database, PlayDatabase string

	token string
}

// Load reads the settings. A variable that is empty counts as unset.
func Load() (Settings, error) {
	file, err := readFile(".env")
	if err != nil {
		return Settings{}, err
	}
	get := func(name string) string {
		return cmp.Or(strings.TrimSpace(os.Getenv(name)), strings.TrimSpace(file[name]))
	}
	s := Settings{
		APIURL:       cmp.Or(get("DISCORD_API_URL"), "https://discord.com/api"),
		HTTP:         get("BEDSIDE_HTTP"),
		token:        get("DISCORD_TOKEN"),
		Database:     cmp.Or(get("BEDSIDE_DB"), BotDatabase),
		PlayDatabase: cmp.Or(get("BEDSIDE_DB"), "bedside-play.db"),
	}
	// Appending the token to a .env with no final newline joins it to the last value. These values get printed, so that is
	// refused.
	for _, name := range []string{"DISCORD_API_URL", "BEDSIDE_HTTP", "BEDSIDE_DB", "BEDSIDE_GAME"} {
		if strings.Contains(get(name), "DISCORD_TOKEN") {
			return Settings{}, fmt.Errorf("%s has the token in it. In .env, put DISCORD_TOKEN on a line of its own", name)
		}
	}
	s.Game, err = readGame(get("BEDSIDE_GAME"))
	return s, errors.Join(err, checkPath(get("BEDSIDE_DB")), checkAddress(s.HTTP))
}

var games = map[string]core.Game{"": core.BothGames, "both": core.BothGames, "nwod": core.NWoD, "sohl": core.SoHL}

// readGame does not quote a wrong value, in case it is the token.
func readGame(value string) (core.Game, error) {
	chosen, known := games[strings.ToLower(strings.Join(strings.Fields(value), ""))]
	if !known {
		return core.BothGames, errors.New("BEDSIDE_GAME must be nwod (New World of Darkness), sohl (Song of Heroic Lands) or both")
	}
	return chosen, nil
}

// checkPath refuses a path that would quietly lead to a new database in the wrong place.
func checkPath(path string) error {
	switch {
	case strings.ContainsRune(path, utf8.RuneError):
		return errors.New("BEDSIDE_DB has a letter that cannot be read. Save .env as UTF-8")
	case strings.IndexAny(path, `~$%"'“‘`) == 0:
		return fmt.Errorf("BEDSIDE_DB is %s, which would be taken letter for letter. Write the path in full, with no quotes", path)
	case path != "" && os.IsPathSeparator(path[len(path)-1]) || isFolder(path):
		return fmt.Errorf("BEDSIDE_DB is the folder %s. Add a file name, such as %s", path, BotDatabase)
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func checkAddress(address string) error {
	_, port, err := net.SplitHostPort(address)
	if _, portErr := strconv.ParseUint(port, 10, 16); address != "" && (err != nil || portErr != nil) {
		return errors.New("BEDSIDE_HTTP needs a host and a port, such as 127.0.0.1:8080")
	}
	return nil
}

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
