package scene

import (
	"slices"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// Advance is the one way in which a command passes time. It asks first if anyone would bleed
// to death. Where toNextRoll is true, the passage ends at its vigil's earliest Course Roll.
func (s *Scene) Advance(cast []store.Character, passage rules.Passage, toNextRoll bool) (Draw, error) {
	characters := make([]rules.Character, len(cast))
	for i := range cast {
		characters[i] = cast[i].Character
	}
	if toNextRoll {
		passage = passage.ToNextRoll(characters)
	}
	timeline, err := s.Table.Advance(characters, passage)
	if err != nil {
		return nil, s.Explain(nil, err)
	}
	if doomed := bleedToDeath(cast, timeline.Moments); doomed != "" && !s.Confirmed() {
		return nil, AskFirst(doomed+" would bleed to death in that time. `/stabilize` or `/ruling stable` stops the bleeding.", "Advance anyway")
	}
	if note := timeline.Span.String() + " passed"; passage.Alone {
		s.Record(note)
	} else {
		s.RecordWide(note)
		s.Campaign.Clock = s.Campaign.Clock.Plus(timeline.Span)
	}
	events := make([][]rules.Event, len(cast))
	for _, m := range timeline.Moments {
		events[m.Who] = append(events[m.Who], m.Event)
	}
	s.unseenDice = !passage.Alone && !slices.ContainsFunc(timeline.Moments, func(m rules.Moment) bool { return !cast[m.Who].Hidden && rolled(m.Event) })
	after := slices.Clone(cast)
	for i := range after {
		lead := ""
		if s.unseenDice && s.Args.Has(Dice) && slices.ContainsFunc(events[i], rolled) {
			lead = "dice entered"
		}
		if after[i].Character = timeline.Cast[i]; after[i].Character != cast[i].Character {
			after[i] = s.Put(cast[i], after[i], card.Note(lead, events[i]...))
		}
	}
	return func(v *Sight) (command.Message, error) {
		a := card.Advance{Span: timeline.Span, Alone: passage.Alone, Clock: s.Campaign.Clock, Moments: timeline.Moments, Lives: make([]*card.Life, len(cast))}
		comas := false
		for i := range after {
			if v.Sees(after[i].Hidden) {
				a.Lives[i] = &card.Life{Figure: v.Figure(&after[i]), Was: cast[i].Condition(), Events: events[i], LeadUsed: max(0, cast[i].Lead-after[i].Lead)}
				comas = comas || after[i].Coma.Running()
			}
		}
		m := a.Card()
		if passage.Alone {
			m.Buttons = v.NextSteps(&after[0])
		} else if comas {
			m.Buttons = v.NextRoll()
		}
		return m, nil
	}, nil
}

func rolled(event rules.Event) bool {
	switch event.(type) {
	case rules.Retested, rules.CourseRolled:
		return true
	}
	return false
}

// bleedToDeath names those who do, or the first few of them.
func bleedToDeath(cast []store.Character, moments []rules.Moment) string {
	const named = 10
	var names []string
	for _, m := range moments {
		if died, ok := m.Event.(rules.Died); ok && died.Cause == rules.OfBleeding {
			names = append(names, card.Bold(label(cast[m.Who].Name, cast[m.Who].Hidden)))
		}
	}
	if len(names) > named {
		return strings.Join(names[:named], ", ") + " and " + card.Count(len(names)-named, "other")
	}
	return strings.Join(names, ", ")
}
