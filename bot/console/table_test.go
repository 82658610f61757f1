package console

import (
	"context"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bedside/bot/command"
)

var specs = []command.Spec{
	{Path: "rouse", Example: "patient:Pat pool:5", Options: []command.Option{
		{Name: "patient", Completes: command.Characters},
		{Name: "pool", Kind: command.Integer},
		{Name: "dice"},
		{Name: "secret", Kind: command.Boolean},
	}},
	{Path: "coma start", Example: "location:skull", Options: []command.Option{
		{Name: "location", Choices: []string{"skull", "shoulder", "upper arm"}},
		{Name: "healing-base", Kind: command.Integer},
	}},
	{Path: "coma end"},
	{Path: "coma-advance"},
	{Path: "campaign gm", Options: []command.Option{{Name: "who", Kind: command.UserOrRole}}},
	{Path: "campaign import", Options: []command.Option{{Name: "file", Kind: command.Upload}}},
	{Path: "help"},
}

// A table is a fake bot. It gives its messages in turn, the last one for ever.
type table struct {
	folder   string
	messages []command.Message
	asked    []command.Request
}

func answering(messages ...command.Message) *table { return &table{messages: messages} }

func (b *table) handle(_ context.Context, r command.Request) command.Reply {
	if r.Focus != "" {
		return command.Reply{Choices: []string{"Pat", "Sir Kay", "Sir Kit", "Dr Who: Two", "Zed\x1b[2J"}}
	}
	b.asked = append(b.asked, r)
	if len(b.messages) == 0 {
		return command.Reply{}
	}
	return command.Reply{Messages: []command.Message{b.messages[min(len(b.asked), len(b.messages))-1]}}
}

func (b *table) config() Config { return Config{Commands: specs, Handle: b.handle, Folder: b.folder} }

// pipe plays a script and returns its transcript.
func (b *table) pipe(t *testing.T, script string) string {
	t.Helper()
	var out strings.Builder
	c := b.config()
	c.In = strings.NewReader(script)
	c.Out = &out
	if err := Run(t.Context(), c); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func contains(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%q lacks %q", got, want)
	}
}
