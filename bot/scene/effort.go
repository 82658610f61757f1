package scene

import (
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/store"
)

// The options of a dice pool that only some commands have.
var (
	PoolModifier = Number("modifier", "Dice added to the pool, or taken off", rules.PoolModifierRange)
	Willpower    = Flag("willpower", "Spend Willpower for 3 more dice")
)

// Effort reads the options of a dice pool, but for the healer.
func (s *Scene) Effort() rules.Effort {
	again, _ := rules.Named(nwod.Agains, s.Args.Text(Again))
	return rules.Effort{
		Pool: s.Args.Given(Pool), Modifier: s.Args.Int(PoolModifier),
		Willpower: s.Args.Bool(Willpower), Again: again, Rote: s.Args.Bool(Rote),
	}
}

// HealersEffort is Effort with its healer: the one named or, with no pool given, the caller's
// only character who could be. The patient may be nil.
func (s *Scene) HealersEffort(patient *store.Character) (rules.Effort, error) {
	effort := s.Effort()
	if s.Args.Has(Healer) {
		healer, err := s.find(Healer)
		if err != nil {
			return effort, err
		}
		if patient != nil && healer.ID == patient.ID {
			return effort, command.Refusal("The patient can't be their own healer. Name another `healer`, or give a `pool`; their own roll is `/self-rouse`.")
		}
		s.healer = &healer
	} else if effort.Pool == nil {
		if own := s.ownHealers(); len(own) == 1 {
			s.healer = new(s.view.Character(s.Campaign.ID, own[0].ID))
		}
	}
	if s.healer != nil {
		effort.Healer = &s.healer.Character
	}
	return effort, nil
}

// ownHealers finds up to two, which is enough to tell one from several.
func (s *Scene) ownHealers() (own []store.Listing) {
	for l := range s.view.Listings(s.Campaign.ID, "") {
		if s.owns(l.Owner) && l.Has(store.CanHeal) && !l.Hidden {
			if own = append(own, l); len(own) == 2 {
				break
			}
		}
	}
	return own
}
