package turn

import (
	"bedside/bot/command"

	"bedside/store"
)

// Complete offers values for the option being typed, from what the caller may know.
func (t *Turn) Complete() []string {
	c := t.Call.Command
	if c.Who == command.GM && !t.IsGM {
		return nil
	}
	focused, _ := c.Option(t.Call.Focus)
	typed := t.Call.Args.Text(focused)
	switch focused.Completes {
	case command.Characters:
		return t.Finder().Complete(focused, typed, func(s *store.Summary) bool {
			mayAct := c.Who == command.Anyone || t.Controls(s.Owner)
			return mayAct && (c.Prefers == nil || c.Prefers(s))
		})
	case command.Healers:
		return t.Finder().Complete(focused, typed, func(s *store.Summary) bool { return t.Controls(s.Owner) && s.Has(c.Skill.Sign) })
	case command.Helpers:
		return t.Finder().Complete(focused, typed, func(s *store.Summary) bool { return t.KnowsSheet(s.Owner) && s.Has(c.Skill.Sign) })
	case command.Words:
		return CompleteWord(typed, c.Suggests(t))
	}
	return nil
}
