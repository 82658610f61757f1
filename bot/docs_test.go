package bot_test

import (
	"flag"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bedside/bot"
	"bedside/bot/command"
	"bedside/rules/game"
	"bedside/rules/rulestest"
	"bedside/store"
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
	page.WriteString("# Commands\n\nThis page is generated from the command table by `go test ./bot -run Docs -update`.\n" +
		"Options in **bold** are required. The [guide](guide.md) shows the commands in use.\n\n" +
		"Read the commands for [either game](#either-game), then those for [World of Darkness](#world-of-darkness) or [Heroic Lands](#heroic-lands).\n")
	for _, g := range []game.Game{game.Both, game.NWoD, game.SoHL} {
		fmt.Fprintf(&page, "\n## %v\n", g)
		for _, spec := range bot.Specs() {
			if spec.Game == g {
				writeCommand(&page, spec)
			}
		}
		for _, spec := range bot.Specs() {
			if own := optionsOf(spec, g); spec.Game == game.Both && g != game.Both && own != nil {
				fmt.Fprintf(&page, "\n### More options of /%s\n", spec.Path)
				writeOptions(&page, own)
			}
		}
	}
	current(t, "../docs/commands.md", page.String())
}

func optionsOf(spec command.Spec, g game.Game) (options []command.Option) {
	for _, o := range spec.Options {
		if o.Game == g {
			options = append(options, o)
		}
	}
	return options
}

func writeCommand(page *strings.Builder, spec command.Spec) {
	who := [...]string{command.Anyone: "anyone", command.OwnerOrGM: "the character's player or a GM", command.GM: "a GM"}[spec.Who]
	fmt.Fprintf(page, "\n### /%s\n\n%s. For %s.\n", spec.Path, strings.TrimPrefix(spec.Help, spec.Game.String()+": "), who)
	options := spec.Options
	if spec.Game == game.Both {
		options = optionsOf(spec, game.Both)
	}
	if len(options) > 0 {
		fmt.Fprintf(page, "\n%s\n", spec.Usage())
		writeOptions(page, options)
	}
	if len(options) < len(spec.Options) {
		page.WriteString("\nIts options for one game are at the end of that game's section.\n")
	}
}

func writeOptions(page *strings.Builder, options []command.Option) {
	page.WriteString("\n| Option | Takes | Meaning |\n|---|---|---|\n")
	for _, o := range options {
		name, takes := o.Name, strings.TrimPrefix(strings.TrimPrefix(o.Takes(), "a whole number from "), "one of: ")
		if o.Required {
			name = "**" + name + "**"
		}
		if o.Kind == command.Text && o.Choices == nil {
			takes = "text"
		}
		fmt.Fprintf(page, "| %s | %s | %s |\n", name, takes, o.Help)
	}
}

var (
	transcript = regexp.MustCompile("(?s)```play\n.*?```")
	typedLine  = regexp.MustCompile(`(?m)^\w+> .*\n`)
)

// Each page's transcripts are one evening, played from an empty database with seeded dice.
func TestDocsTranscripts(t *testing.T) {
	hosts := map[string]game.Game{"../README.md": game.Both, "../docs/world-of-darkness.md": game.NWoD, "../docs/heroic-lands.md": game.SoHL}
	for page, host := range hosts {
		path, err := filepath.Abs(page)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Chdir(t.TempDir())
			records, err := store.Open("play.db")
			if err != nil {
				t.Fatal(err)
			}
			defer records.Close()
			table, played := bot.New(records, slog.Default(), bot.WithGame(host), bot.WithDice(rulestest.Seeded(docsSeed))), 0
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
