package turn

import (
	"cmp"
	"strconv"

	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/store"
)

// A Skill is what a command's healer rolls.
type Skill struct {
	traits []rules.Trait
	// sign marks those who have the traits, and can act.
	sign store.Signs
	// standIn takes the traits' place, and called is what a sentence calls it.
	standIn command.Option
	called  string
}

// The skills. A command that names none uses Medic.
var (
	Medic     = &Skill{[]rules.Trait{rules.Dexterity, rules.Medicine}, store.CanHeal, option.Pool, "the dice"}
	Doctor    = &Skill{[]rules.Trait{rules.Intelligence, rules.Medicine}, store.CanGiveIntensiveCare, option.Pool, "the dice"}
	Physician = &Skill{[]rules.Trait{rules.Physician}, store.IsPhysician, option.Physician, "the mastery"}
)

func (c *Command) skill() *Skill { return cmp.Or(c.Skill, Medic) }

// example is a number that the stand-in might take.
func (s *Skill) example() string {
	total := 0
	for _, trait := range s.traits {
		total += typical[trait]
	}
	return strconv.Itoa(total)
}

// typical are the numbers that an example shows.
var typical = map[rules.Trait]int{
	rules.Stamina: 2, rules.Resolve: 2, rules.Dexterity: 3, rules.Intelligence: 3, rules.Medicine: 2,
	rules.HealingBase: 12, rules.ShockSkill: 45, rules.Strength: 12, rules.Physician: 55,
}
