package settings

import (
	"encoding/binary"
	"errors"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"bedside/rules/core"
)

const (
	token     = "MTIz.Gs3cret.made-up_token"
	tokenLine = "DISCORD_TOKEN=" + token
)

// load reads a real .env, in an environment that has none of our variables.
func load(t *testing.T, file string) (Settings, error) {
	t.Helper()
	for _, name := range []string{"DISCORD_TOKEN", "DISCORD_API_URL", "BEDSIDE_DB", "BEDSIDE_HTTP", "BEDSIDE_GAME"} {
		t.Setenv(name, "")
	}
	t.Chdir(t.TempDir())
	if err := os.WriteFile(".env", []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load()
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestTheTokenIsReadAsPeopleSaveIt(t *testing.T) {
	for name, file := range map[string]string{
		"plain":                tokenLine,
		"Notepad":              "\ufeff# Bedside\r\n" + tokenLine + "\r\n",
		"PowerShell":           inUTF16(binary.LittleEndian, "\ufeff"+tokenLine+"\r\n"),
		"big-endian":           inUTF16(binary.BigEndian, "\ufeff"+tokenLine),
		"CR endings":           "# Bedside\r" + tokenLine + "\r",
		"export, spaces":       "export DISCORD_TOKEN = " + token + " \u00a0# mine\n",
		"Bot prefix":           `DISCORD_TOKEN=" Bot ` + token + ` "`,
		"curly quotes":         "DISCORD_TOKEN=“" + token + "”",
		"zero-width space":     tokenLine + "\u200b",
		"above the blank line": tokenLine + "\nDISCORD_TOKEN=\n",
		"above a comment":      tokenLine + "\nDISCORD_TOKEN= # paste here\n",
		"among others":         "# caf\xe9\nOTHER=1\n\n" + tokenLine,
	} {
		t.Run(name, func(t *testing.T) {
			s, loadErr := load(t, file)
			if got, err := s.Token(); got != token {
				t.Errorf("got %q, %v", got, errors.Join(loadErr, err))
			}
		})
	}
}

func TestAPathIsTakenAsWritten(t *testing.T) {
	for written, want := range map[string]string{
		`"C:\new\bot.db"`:  `C:\new\bot.db`,
		`'C:\new\bot.db'`:  `C:\new\bot.db`,
		`C:\My Games\a.db`: `C:\My Games\a.db`,
		`/srv/pa$SWORD.db`: `/srv/pa$SWORD.db`,
		`données.db # new`: `données.db`,
		``:                 BotDatabase,
	} {
		s, err := load(t, "BEDSIDE_DB="+written)
		if got := s.Database; got != want || err != nil {
			t.Errorf("%s gives %q, %v", written, got, err)
		}
	}
}

func TestAFaultIsNamedAndNeverQuotesTheToken(t *testing.T) {
	for name, c := range map[string]struct{ file, says string }{
		"token alone":         {"# Bedside\r\n" + token + "\r\n", "line 2 of .env"},
		"token with no dash":  {"MTIz.Gs3cret.abc", "line 1 of .env"},
		"cmd's set":           {"set " + tokenLine, "line 1 of .env"},
		"PowerShell's $env":   {"$env:" + tokenLine, "line 1 of .env"},
		"quoted line":         {`"` + tokenLine + `"`, "line 1 of .env"},
		"semicolon comment":   {"; Bedside\n" + tokenLine, "line 1 of .env"},
		"open quote":          {"BEDSIDE_DB=\"a.db\nDISCORD_TOKEN=\"" + token + `"`, "line 1 of .env"},
		"UTF-16 with no mark": {inUTF16(binary.LittleEndian, tokenLine), "UTF-8"},
		"Windows-1252 path":   {"BEDSIDE_DB=donn\xe9es.db", "UTF-8"},
		"home as a variable":  {"BEDSIDE_DB=$HOME/a.db", "in full"},
		"home as a tilde":     {"BEDSIDE_DB=~/a.db", "in full"},
		"a folder":            {"BEDSIDE_DB=.", "Add a file name"},
		"a folder to be":      {"BEDSIDE_DB=data/", "Add a file name"},
		"a port alone":        {"BEDSIDE_HTTP=8080", "127.0.0.1:8080"},
		"a URL":               {"BEDSIDE_HTTP=http://localhost", "127.0.0.1:8080"},
		"run-on address":      {"BEDSIDE_HTTP=127.0.0.1:8080" + tokenLine, "line of its own"},
		"run-on path":         {"BEDSIDE_DB=a.db" + tokenLine, "line of its own"},
		"a split token":       {tokenLine + " more", "Copy it again"},
		"no token":            {"DISCORD_TOKEN= # paste here", "bedside play"},
	} {
		t.Run(name, func(t *testing.T) {
			s, err := load(t, c.file)
			if err == nil {
				_, err = s.Token()
			}
			if err == nil || !strings.Contains(err.Error(), c.says) {
				t.Fatalf("got %v, want it to say %q", err, c.says)
			}
			if strings.Contains(strings.ReplaceAll(err.Error(), "\x00", ""), "s3cret") {
				t.Errorf("the token is in %q", err)
			}
		})
	}
}

func TestTheEnvironmentComesFirst(t *testing.T) {
	if _, err := load(t, tokenLine+"\nBEDSIDE_DB=file.db"); err != nil {
		t.Fatal(err)
	}
	t.Setenv("BEDSIDE_DB", "environment.db")
	s, err := Load()
	if got, _ := s.Token(); got != token || s.Database != "environment.db" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestTheExampleSetsOnlyTheDefaultGame(t *testing.T) {
	values, err := readFile("../../../.env.example")
	if len(values) != 1 || values["BEDSIDE_GAME"] != "both" {
		t.Errorf("got %v, %v", values, err)
	}
}

func TestTheGameIsOneOfThree(t *testing.T) {
	for written, want := range map[string]core.Game{"": core.BothGames, "Both": core.BothGames, "nWoD": core.NWoD, `" So HL "`: core.SoHL} {
		if s, err := load(t, "BEDSIDE_GAME="+written); err != nil || s.Game != want {
			t.Errorf("%q gave %v, %v", written, s.Game, err)
		}
	}
	for _, written := range []string{"vampire", "nwod,sohl", token, "nwod" + tokenLine} {
		_, err := load(t, "BEDSIDE_GAME="+written)
		if err == nil || !strings.Contains(err.Error(), "BEDSIDE_GAME") || strings.Contains(err.Error(), token) {
			t.Errorf("%q gave %v", written, err)
		}
	}
}
