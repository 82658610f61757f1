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
				{ID: "pool", Name: "pool", Label: "Dice", Example: "5", Required: true},
				{ID: "modifier", Name: "modifier", Label: "Bonus"},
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

// withSheet returns a session in which a command has just opened a filled form. The bot refuses a Stamina of 99, with Fill in.
func withSheet(t *testing.T) (*session, *table) {
	t.Helper()
	form := &command.Form{ID: "edit", Title: "Edit *Pat*\a", Inputs: []command.Input{
		{ID: "n", Name: "name", Label: "Name", Value: "Pat", Required: true},
		{ID: "s", Name: "stamina", Label: "Stamina", Help: "Dots, 1 to 5", Example: "2", Required: true},
		{ID: "k", Name: "kind", Label: "Kind", Choices: []string{"mortal", "not mortal", "vampire"}, Value: "mortal"},
	}}
	b := answering()
	c := b.config()
	c.Handle = func(ctx context.Context, r command.Request) command.Reply {
		switch {
		case r.Filled == nil:
			return command.Reply{Form: form}
		case r.Filled["s"] == "99":
			refusal := command.Message{Content: "Too many.", Buttons: []command.Button{{Label: "Fill in", ID: "again"}}}
			return command.Reply{Verdict: command.Refused, Messages: []command.Message{refusal}}
		}
		return b.handle(ctx, r)
	}
	s := newSession(c)
	s.run(t.Context(), "/rouse")
	return s, b
}

func TestFormIsDrawn(t *testing.T) {
	s, _ := withSheet(t)
	equal(t, s.page.text.String(), "(only gm sees this)\n│ Edit *Pat*\ufffd"+`
│ name:Pat  Name
│ stamina:…  Stamina (needed)
│     Dots, 1 to 5
│     For example: 2
│ kind:mortal  Kind
│     One of: mortal, not mortal, vampire
  Answer with: fill name:… stamina:… kind:…
  A field that you leave out stays as it is.

`)
}

func TestFieldsKeepTheirValuesUntilTheFormIsTaken(t *testing.T) {
	for _, c := range []struct {
		lines               []string
		said                string
		name, stamina, kind string
	}{
		{[]string{"fill stamina:3"}, "", "Pat", "3", "mortal"},
		{[]string{"fill Sir Kay stamina:3 + 2 kind:NOT mortal"}, "", "Sir Kay", "3 + 2", "not mortal"},
		{[]string{`fill "Dr Who: Two" kind: stamina:3`}, "", "Dr Who: Two", "3", ""},
		{[]string{"fill Kay", "fill stamina:3"}, "The form needs stamina.", "Kay", "3", "mortal"},
		{[]string{"fill name: stamina:3", "fill"}, "The form needs name.", "Pat", "3", "mortal"},
		{[]string{"fill stamina:3 kind:vampyre", "fill kind:vampire"}, `"vampyre" is not a choice for kind. Did you mean vampire?`, "Pat", "3", "vampire"},
		{[]string{"fill stamina:3 kind:elf", "fill"}, "The rest is kept", "Pat", "3", "mortal"},
		{[]string{"fill Kay stamna:3", "fill stamina:3"}, "Did you mean stamina?", "Pat", "3", "mortal"},
		{[]string{"stamina:4", "fill stamina:3"}, "start the line with fill", "Pat", "3", "mortal"},
		{[]string{"fill Kay stamina:99", "fill stamina:3"}, "[1 Fill in]", "Kay", "3", "mortal"},
		// This bot's Fill in opens the form afresh.
		{[]string{"fill Kay stamina:99", "Fill in", "fill stamina:3"}, "", "Pat", "3", "mortal"},
		{[]string{"fill Kay stamina:99", "1", "fill stamina:3"}, "", "Pat", "3", "mortal"},
	} {
		s, b := withSheet(t)
		for _, line := range c.lines {
			s.run(t.Context(), line)
		}
		contains(t, s.page.text.String(), c.said)
		if len(b.asked) != 1 {
			t.Fatalf("%q was taken %d times:\n%s", c.lines, len(b.asked), &s.page.text)
		}
		equal(t, b.asked[0].Filled, command.Args{"n": c.name, "s": c.stamina, "k": c.kind})
	}
}

func TestTabCompletesAFormsChoices(t *testing.T) {
	s, _ := withSheet(t)
	for typed, want := range map[string]string{"fill Sir Kay k": "fill Sir Kay kind:", "fill kind:no": "fill kind:not mortal "} {
		got, _ := s.complete(t.Context(), typed)
		equal(t, got, want)
	}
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
		"fill 4 pool:5":   "pool is there twice",
		"fill dice:4":     `no option "dice"`,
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
