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
		"Options in **bold** are required. The [guide](guide.md) shows the commands in use.\n")
	for _, spec := range bot.Specs() {
		who := [...]string{command.Anyone: "anyone", command.OwnerOrGM: "the character's player or a GM", command.GM: "a GM"}[spec.Who]
		fmt.Fprintf(&page, "\n## /%s\n\n%s. For %s.\n", spec.Path, spec.Help, who)
		if len(spec.Options) > 0 {
			fmt.Fprintf(&page, "\n%s\n\n| Option | Takes | Meaning |\n|---|---|---|\n", spec.Usage())
		}
		for _, o := range spec.Options {
			name, takes := o.Name, strings.TrimPrefix(strings.TrimPrefix(o.Takes(), "a whole number from "), "one of: ")
			if o.Required {
				name = "**" + name + "**"
			}
			if o.Kind == command.Text && o.Choices == nil {
				takes = "text"
			}
			fmt.Fprintf(&page, "| %s | %s | %s |\n", name, takes, o.Help)
		}
	}
	current(t, "../docs/commands.md", page.String())
}

var (
	transcript = regexp.MustCompile("(?s)```play\n.*?```")
	typedLine  = regexp.MustCompile(`(?m)^\w+> .*\n`)
)

// Each page's transcripts are one evening, played from an empty database with seeded dice.
func TestDocsTranscripts(t *testing.T) {
	for _, page := range []string{"../README.md", "../docs/guide.md"} {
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
			table, played := bot.New(records, slog.Default(), bot.WithDice(rulestest.Seeded(docsSeed))), 0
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
