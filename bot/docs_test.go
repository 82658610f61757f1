package bot_test

import (
	"flag"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"bedside/bot"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/rules/rulestest"
	"bedside/store"
	"bedside/store/migrate"
)

var update = flag.Bool("update", false, "rewrite the command reference, the transcripts and the chart in the docs")

func current(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(read(t, path), want); diff != "" {
		t.Errorf("%s is stale; go test ./bot -run Docs -update rewrites it (-written +now):\n%s", path, diff)
	}
}

// read forgives the line endings of a checkout on Windows.
func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestDocsCommandReference(t *testing.T) {
	var page strings.Builder
	page.WriteString("# Commands\n\n" +
		"Read the commands for [either game](#either-game), then those for [World of Darkness](#world-of-darkness) or [Heroic Lands](#heroic-lands).\n" +
		"Options in **bold** are required. \"Owner\" is the character's player, or a GM. `/help topic:` gives any command with an example.\n\n" +
		"`go test ./bot -run Docs -update` generates this page.\n")
	for _, g := range []core.Game{core.BothGames, core.NWoD, core.SoHL} {
		fmt.Fprintf(&page, "\n## %v\n", g)
		writeCommands(&page, g)
		writeOptions(&page, g)
	}
	current(t, "../docs/commands.md", page.String())
}

// optionsOf gives those of a command's options that belong in a game's section.
func optionsOf(spec command.Spec, g core.Game) (options []command.Option) {
	for _, o := range spec.Options {
		belongs := spec.Game
		if belongs == core.BothGames {
			belongs = o.Game
		}
		if belongs == g {
			options = append(options, o)
		}
	}
	return options
}

func writeCommands(page *strings.Builder, g core.Game) {
	page.WriteString("\n| Command | For | Does | Options |\n|---|---|---|---|\n")
	var shared strings.Builder
	for _, spec := range bot.Specs() {
		var names []string
		for _, o := range optionsOf(spec, g) {
			name := o.Name
			if o.Required {
				name = "**" + name + "**"
			}
			names = append(names, name)
		}
		options := strings.Join(names, ", ")
		who := [...]string{command.Anyone: "Anyone", command.OwnerOrGM: "Owner", command.GM: "GM"}[spec.Who]
		if spec.Game == g {
			fmt.Fprintf(page, "| `/%s` | %s | %s | %s |\n", spec.Path, who, strings.TrimPrefix(spec.Help, g.String()+": "), options)
		} else if options != "" {
			fmt.Fprintf(&shared, "| `/%s` | %s | Also takes these in this game | %s |\n", spec.Path, who, options)
		}
	}
	page.WriteString(shared.String())
}

// A meaning is what an option takes and does, in the commands that agree on it.
type meaning struct {
	takes, help string
	commands    []string
}

// meaningsIn gives each option's meanings by its name.
func meaningsIn(g core.Game) map[string][]meaning {
	byName := map[string][]meaning{}
	for _, spec := range bot.Specs() {
		for _, o := range optionsOf(spec, g) {
			takes := strings.TrimPrefix(strings.TrimPrefix(o.Takes(), "a whole number from "), "one of: ")
			if o.Kind == command.Text && o.Choices == nil {
				takes = "text"
			}
			known := byName[o.Name]
			i := slices.IndexFunc(known, func(m meaning) bool { return m.takes == takes && m.help == o.Help })
			if i < 0 {
				i = len(known)
				known = append(known, meaning{takes: takes, help: o.Help})
			}
			known[i].commands = append(known[i].commands, "`/"+spec.Path+"`")
			byName[o.Name] = known
		}
	}
	return byName
}

// writeOptions explains each option once. Where a name has several meanings, all but the commonest name their commands.
func writeOptions(page *strings.Builder, g core.Game) {
	page.WriteString("\n| Option | Takes | Meaning |\n|---|---|---|\n")
	byName := meaningsIn(g)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		meanings := byName[name]
		slices.SortStableFunc(meanings, func(a, b meaning) int { return len(b.commands) - len(a.commands) })
		for i, m := range meanings {
			label := name
			isUsual := i == 0 && (len(meanings) == 1 || len(m.commands) > 1)
			if !isUsual {
				label += ", in " + strings.Join(m.commands, ", ")
			}
			fmt.Fprintf(page, "| %s | %s | %s |\n", label, m.takes, m.help)
		}
	}
}

var (
	transcript = regexp.MustCompile("(?s)```play\n.*?```")
	typedLine  = regexp.MustCompile(`(?m)^\w+> .*\n`)
)

// Each page's transcripts are one evening, played from an empty database with seeded dice.
func TestDocsTranscripts(t *testing.T) {
	hosts := map[string]core.Game{
		"../README.md":                 core.BothGames,
		"../docs/guide.md":             core.NWoD,
		"../docs/by-post.md":           core.NWoD,
		"../docs/world-of-darkness.md": core.NWoD,
		"../docs/heroic-lands.md":      core.SoHL,
	}
	evening := func() time.Time { return time.Date(2027, time.January, 2, 20, 0, 0, 0, time.Local) }
	for page, host := range hosts {
		path, err := filepath.Abs(page)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Chdir(t.TempDir())
			records, err := store.Open("play.db", migrate.Upgrade)
			if err != nil {
				t.Fatal(err)
			}
			defer records.Close()
			table := bot.New(records, slog.Default(), bot.WithGame(host), bot.WithDice(rulestest.Seeded(docsSeed)), bot.WithClock(evening))
			played := 0
			current(t, path, transcript.ReplaceAllStringFunc(read(t, path), func(block string) string {
				var out strings.Builder
				play(t, table, ".", strings.Join(typedLine.FindAllString(block, -1), ""), &out)
				played++
				return "```play\n" + strings.TrimSpace(out.String()) + "\n```"
			}))
			if played == 0 {
				t.Error("the page has no transcript")
			}
			if chart, err := os.ReadFile("prognosis.png"); err == nil && *update {
				if err := os.WriteFile(filepath.Join(filepath.Dir(path), "prognosis.png"), chart, 0o644); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

const docsSeed = 4
