package patient

import (
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/rules/sohl"
	"bedside/store"
)

var (
	healingBase = scene.Number("healing-base", "What if: the patient's Healing Base", rules.HealingBase.Range())
	hr          = scene.Number("hr", "What if: the HR at which a coma opens", rules.ComaHRRange)
)

var prognosis = scene.Command{
	Spec: command.Spec{
		Path: "prognosis", Help: "Exact odds of a coma, of Extended Shock or of a Rouse", Example: "healing-base:12 hr:4",
		Options: []command.Option{scene.Character, healingBase, hr, scene.Pool, scene.Healer, scene.Secret},
	},
	ReadsOnly: scene.Always,
	Fits: func(l store.Listing) bool {
		return l.Condition == rules.InComa || l.Condition == rules.InExtendedShock || l.Condition == rules.Unconscious
	},
	Needs: "There are odds only for a coma, Extended Shock or a patient who can be roused.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		has := s.Args.Has
		switch whatIf, rouse := has(healingBase) || has(hr), has(scene.Pool) || has(scene.Healer); {
		case whatIf && has(healingBase) && has(hr) && !rouse && !has(scene.Character):
			return oddsOfAComa(s)
		case whatIf:
			return nil, command.Refusal("`healing-base` and `hr` ask \"what if\" together and alone, as in `/prognosis healing-base:12 hr:4`. For a patient, give their `character` without those two.")
		case has(scene.Character):
			return oddsOfAPatient(s)
		case rouse:
			return oddsOfARouse(s, nil)
		}
		return nil, command.Refusal("Odds for whom? Name a `character`, or ask \"what if\": `/prognosis healing-base:12 hr:4` or `/prognosis pool:5`.")
	},
}

func oddsOfAComa(s *scene.Scene) (scene.Draw, error) {
	odds, err := rules.WhatIf(s.Args.Int(healingBase), sohl.HR(s.Args.Int(hr)))
	if err != nil {
		return nil, s.Explain(nil, err)
	}
	m, err := card.WhatIf(odds, s.Args.Int(healingBase), s.Args.Int(hr))
	return scene.Show(m), err
}

func oddsOfAPatient(s *scene.Scene) (scene.Draw, error) {
	c, err := s.Subject()
	if err != nil {
		return nil, err
	}
	var odds []rules.Prognosis
	for _, ailment := range []rules.Ailment{rules.OfComa, rules.OfExtendedShock} {
		if p, err := c.Prognosis(ailment); err == nil {
			odds = append(odds, p)
		}
	}
	if odds == nil {
		return oddsOfARouse(s, &c)
	}
	return func(v *scene.Sight) (command.Message, error) { return card.Course(v.Figure(&c), odds) }, nil
}

// oddsOfARouse gives the dice's odds, which no ruling of the GM's changes. The patient may be nil.
func oddsOfARouse(s *scene.Scene, c *store.Character) (scene.Draw, error) {
	effort, err := s.HealersEffort(c)
	if err != nil {
		return nil, err
	}
	roll, err := s.Table.StrangerRoll(effort, 0, 0)
	if c != nil {
		roll, err = s.Table.RouseRoll(c.Character, effort)
	}
	if err != nil {
		return nil, s.Explain(c, err)
	}
	return func(v *scene.Sight) (command.Message, error) {
		var patient *card.Figure
		if c != nil {
			patient = v.Figure(c)
		}
		return card.RouseOdds(roll, patient, v.Healer(), s.Table.Settings), nil
	}, nil
}
