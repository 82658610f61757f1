// Package healer works out who makes a roll for a patient, and with what.
package healer

import (
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/store"
)

// A Skill is what a command's healer rolls.
type Skill struct {
	Traits []rules.Trait
	// Sign marks, in the index, those who have the traits and can act.
	Sign store.Signs
	// Number is the option that can take the traits' place, and Called is what a sentence calls it.
	Number command.Option
	Called string
}

// The skills.
var (
	Medic     = &Skill{[]rules.Trait{rules.Dexterity, rules.Medicine}, store.CanHeal, option.Pool, "the dice"}
	Doctor    = &Skill{[]rules.Trait{rules.Intelligence, rules.Medicine}, store.CanGiveIntensiveCare, option.Pool, "the dice"}
	Physician = &Skill{[]rules.Trait{rules.Physician}, store.IsPhysician, option.Physician, "the mastery"}
)

// Typical is a number that an example can show for the skill.
func (s *Skill) Typical() (total int) {
	for _, trait := range s.Traits {
		total += card.Typical[trait]
	}
	return total
}
