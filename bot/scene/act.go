package scene

import (
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// A Deed is a rule being applied to one character.
type Deed struct {
	// Heading names it on the card.
	Heading string
	// Note leads the events in the history, where they would not say enough.
	Note string
	Do   func(c *store.Character) (rules.Outcome, error)
}

// Act applies a deed to the command's subject.
func (s *Scene) Act(deed Deed) (Draw, error) {
	c, err := s.Subject()
	if err != nil {
		return nil, err
	}
	return s.ActOn(c, deed)
}

// ActOn applies a deed to a character, records it, and draws its card with the next steps.
// The deed may also change the character's name, owner or hiddenness in place.
func (s *Scene) ActOn(before store.Character, deed Deed) (Draw, error) {
	after := before
	outcome, err := deed.Do(&after)
	if err != nil {
		return nil, s.Explain(&before, err)
	}
	after.Character = outcome.Character
	after = s.Put(before, after, card.Note(deed.Note, outcome.Events...))
	return func(v *Sight) (command.Message, error) {
		m := card.Action{Heading: deed.Heading, Patient: v.Figure(&after), Healer: v.Healer(), Was: before.Condition(), Events: outcome.Events}.Card()
		m.Buttons = v.NextSteps(&after)
		return m, nil
	}, nil
}
