package turn

import (
	"bedside/bot/command"
	"bedside/bot/turn/option"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// A Skill is what a command's healer rolls.
type Skill struct {
	Traits []core.Trait
	// Sign marks, in the index, those who have the traits and can act.
	Sign store.Signs
	// Number is the option that can take the traits' place, and Called is what a sentence calls it.
	Number command.Option
	Called string
}

// The skills.
var (
	Medic     = &Skill{[]core.Trait{nwod.Dexterity, nwod.Medicine}, store.CanHeal, option.Pool.Labelled("Pool: your Dexterity + Medicine").Like("5"), "the dice"}
	Doctor    = &Skill{[]core.Trait{nwod.Intelligence, nwod.Medicine}, store.CanGiveIntensiveCare, option.Pool.Labelled("Pool: Intelligence + Medicine").Like("5").Require(), "the dice"}
	Physician = &Skill{[]core.Trait{sohl.Physician}, store.IsPhysician, option.Physician.Like("55").Require(), "the mastery"}
)
