package doctor

import (
	"regexp"
	"strings"
	"testing"

	"bedside/bot/discord/discordtest"
	"bedside/cmd/bedside/settings"
)

func TestPortalSettings(t *testing.T) {
	type conditions = *discordtest.Conditions
	for name, c := range map[string]struct {
		change func(conditions)
		// want is all that is marked note or FIX.
		want string
	}{
		"as the README says": {func(conditions) {}, ``},
		"public":             {func(c conditions) { c.Public = true }, `note portal .*Install Link to None.*Public Bot`},
		"code grant":         {func(c conditions) { c.NeedsCodeGrant = true }, `FIX +portal .*Code Grant`},
		"no server install":  {func(c conditions) { c.ServerInstall = false }, `FIX +portal .*Guild Install`},
		"user install":       {func(c conditions) { c.UserInstall = true }, `note portal .*User Install`},
		"no privacy policy":  {func(c conditions) { c.PrivacyPolicyURL = "" }, `note portal .*Privacy Policy URL`},
	} {
		t.Run(name, func(t *testing.T) {
			discord := discordtest.New(t)
			discord.Set(c.change)
			t.Chdir(t.TempDir())
			t.Setenv("DISCORD_API_URL", discord.APIURL())
			t.Setenv("DISCORD_TOKEN", discordtest.Token)
			s, err := settings.Load()
			must(t, err)
			var out strings.Builder
			(&report{out: &out}).discord(t.Context(), s)
			marked := regexp.MustCompile(`(?m)^(note|FIX).*`).FindAllString(out.String(), -1)
			if !regexp.MustCompile("^" + c.want + "$").MatchString(strings.Join(marked, "\n")) {
				t.Errorf("want only %q to be marked in:\n%s", c.want, &out)
			}
		})
	}
}
