package console

import (
	"context"
	"testing"

	"bedside/bot/command"
)

// withForm returns a session in which a button has just opened a form for the GM. The bot refuses a pool of 99.
func withForm(t *testing.T, piped bool) (*session, *table) {
	t.Helper()
	b := answering(command.Message{Buttons: []command.Button{{Label: "Rouse", ID: "rouse"}, {Label: "Undo", ID: "undo"}}})
	c := b.config()
	c.Handle = func(ctx context.Context, r command.Request) command.Reply {
		switch {
		case r.Button == "rouse":
			return command.Reply{Form: &command.Form{ID: "roll", Title: "Rouse *Pat*\a", Inputs: []command.Input{
				{Name: "pool", Label: "Dice", Example: "5", Required: true},
				{Name: "modifier", Label: "Bonus"},
			}}}
		case r.Filled["pool"] == "99":
			return command.Reply{Verdict: command.Refused, Messages: []command.Message{{Content: "Too many."}}}
		}
		return b.handle(ctx, r)
	}
	s := newSession(c)
	s.echo = piped
	s.run(t.Context(), "/help")
	s.run(t.Context(), "1")
	return s, b
}

func TestFormIsDrawn(t *testing.T) {
	s, _ := withForm(t, true)
	contains(t, s.page.text.String(), "gm> 1\n(only gm sees this)\n│ Rouse *Pat*\ufffd\n│ pool: Dice (5)\n│ modifier: Bonus (optional)\n"+
		"  Answer with: fill pool:… modifier:…\n")
}

func TestFill(t *testing.T) {
	for line, want := range map[string]command.Args{
		"fill 4":                  {"pool": "4", "modifier": ""},
		"4":                       {"pool": "4", "modifier": ""},
		"FILL 4 modifier:-1":      {"pool": "4", "modifier": "-1"},
		"fill Modifier:1 pool: 4": {"pool": "4", "modifier": "1"},
	} {
		s, b := withForm(t, false)
		s.run(t.Context(), line)
		equal(t, b.asked[1].Button, "roll")
		equal(t, b.asked[1].Filled, want)
		s.run(t.Context(), "fill 4")
		contains(t, s.page.text.String(), "No form is open for gm.")
	}
	for line, want := range map[string]string{
		"ana> fill 4":     "No form is open for ana.",
		"fill":            "The form needs pool.",
		"fill modifier:1": "The form needs pool.",
		"fill 4 pool:5":   "two values for pool",
		"fill dice:4":     `does not ask for "dice"`,
	} {
		s, b := withForm(t, false)
		s.run(t.Context(), line)
		contains(t, s.page.text.String(), want)
		equal(t, len(b.asked), 1)
	}
}

func TestANumberFillsOnlyAFormThatItsSeatHasJustSeen(t *testing.T) {
	for _, c := range []struct {
		piped bool
		lines []string
		want  string
	}{
		{false, []string{"99", "2"}, "roll"},
		{false, []string{"press 2"}, "undo"},
		{false, []string{"ana> 2"}, "undo"},
		{false, []string{"/help", "2"}, "undo"},
		{false, []string{"/help", "fill 2"}, "roll"},
		{true, []string{"2"}, "undo"},
	} {
		s, b := withForm(t, c.piped)
		for _, line := range c.lines {
			s.run(t.Context(), line)
		}
		if got := b.asked[len(b.asked)-1].Button; got != c.want {
			t.Errorf("%q sent %q, want %q", c.lines, got, c.want)
		}
	}
}

func TestTabCompletesFill(t *testing.T) {
	s, _ := withForm(t, false)
	for typed, want := range map[string]string{
		"": "fill ", "fi": "fill ", "fill p": "fill pool:", "fill pool:4 ": "fill pool:4 modifier:", "ana> fill p": "ana> fill p",
	} {
		got, _ := s.complete(t.Context(), typed)
		equal(t, got, want)
	}
}
