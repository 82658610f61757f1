package coma

import (
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/store"
)

const untilOutcome = "outcome"

var (
	whose = scene.Name("character", "Whose coma; without it, time passes for the whole campaign", command.Characters)
	days  = scene.Number("days", "How many days pass", rules.DaysRange)
	until = scene.Choice("until", "Run to the next Course Roll (the default), or to waking or death", []string{"next-roll", untilOutcome})
)

var advance = scene.Command{
	Spec: command.Spec{
		Path: scene.NextRollPath, Help: "Pass the days of a coma, rolling whatever falls due", Example: "character:Aldric until:outcome", Who: command.GM,
		Options: []command.Option{whose, days, until, scene.TestModifier, scene.Dice, scene.Secret},
	},
	Fits: scene.In(rules.InComa), Needs: noComa,
	Run: func(s *scene.Scene) (scene.Draw, error) {
		passage := rules.Passage{Span: rules.MaxAdvance, Alone: s.Args.Has(whose), Modifier: s.Args.Int(scene.TestModifier)}
		switch {
		case s.Args.Has(days) && s.Args.Has(until):
			return nil, command.Refusal("Give `days` or `until`, not both.")
		case !passage.Alone && (s.Args.Has(scene.Dice) || s.Args.Has(scene.TestModifier)):
			return nil, command.Refusal("`dice` and `modifier` are for one patient's rolls, so add their `character`.")
		}
		cast, err := s.Cast()
		if err != nil {
			return nil, err
		}
		if passage.Vigil = vigil(s, cast); passage.Vigil == nil && passage.Alone {
			return nil, s.Explain(&cast[0], rules.Barred{})
		} else if passage.Vigil == nil {
			return nil, command.Refusal(noComa + " `/time advance` passes time without one.")
		}
		if s.Args.Has(days) {
			// The campaign's days all pass, even once every coma is over.
			if passage.Span = rules.Minutes(s.Args.Int(days)) * rules.Day; !passage.Alone {
				passage.Vigil = nil
			}
		}
		return s.Advance(cast, passage, !s.Args.Has(days) && s.Args.Text(until) != untilOutcome)
	},
}

// vigil picks the comas that say how long the advance runs. Hidden ones count only if there
// are no others, since the span itself would give them away.
func vigil(s *scene.Scene, cast []store.Character) []int {
	comatose := map[bool][]int{}
	for i := range cast {
		if c := &cast[i]; c.Coma.Running() {
			comatose[c.Hidden] = append(comatose[c.Hidden], i)
		}
	}
	if comatose[false] != nil {
		return comatose[false]
	}
	s.GMOnly()
	return comatose[true]
}
