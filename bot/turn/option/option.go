// Package option declares the options that commands of several topics share, and reads their values.
package option

import (
	"fmt"
	"strconv"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store/names"
)

// typedName leaves room for stray spaces and decomposed accents, so that it is the bot
// that refuses a long name, and says why.
const typedName = 200

// MostAtOnce is how many characters one command can name or add.
const MostAtOnce = 25

// Number declares an integer option, with its range from the rules.
func Number(name, help string, r core.Range) command.Option {
	return command.Option{Name: name, Help: help, Kind: command.Integer, Min: r.Min, Max: r.Max}
}

// Flag declares a true-or-false option.
func Flag(name, help string) command.Option {
	return command.Option{Name: name, Help: help, Kind: command.Boolean}
}

// Choice declares an option that takes the word for one of some values.
func Choice[T fmt.Stringer](name, help string, values []T) command.Option {
	return command.Option{Name: name, Help: help, Choices: core.Words(values)}
}

// Name declares an option that takes a name.
func Name(name, help string, completes command.Completion) command.Option {
	return command.Option{Name: name, Help: help, Max: typedName, Completes: completes}
}

// Names declares an option that takes one name, or a list or range of several.
func Names(name, help string, completes command.Completion, most int) command.Option {
	// Each may be as long as a name can be, and be marked hidden.
	return command.Option{Name: name, Help: help, Max: most * 80, Completes: completes, Several: most}
}

// Trait declares the option for a trait on a sheet.
func Trait(trait core.Trait) command.Option {
	o := Number(card.OptionFor(trait), traitHelp[trait], trait.Range()).Keeping(command.OnSheet).Of(trait.Game())
	if example, has := typical[trait]; has {
		o.Example = strconv.Itoa(example)
	}
	return o
}

// typical are the numbers that a form shows as examples.
var typical = map[core.Trait]int{
	nwod.Stamina: 2, nwod.Resolve: 2, nwod.Dexterity: 3, nwod.Intelligence: 3, nwod.Medicine: 2,
	sohl.HealingBase: 12, sohl.ShockSkill: 45, sohl.Strength: 12, sohl.Physician: 55,
}

var traitHelp = [...]string{
	nwod.Health:       "Health boxes. Without it, or with 0, they are Stamina + 5, or else 7",
	nwod.Stamina:      "Stamina, to stay up and to wake",
	nwod.Resolve:      "Resolve, for the patient's own roll",
	nwod.Dexterity:    "Dexterity, to rouse and stabilise others",
	nwod.Medicine:     "Medicine, to rouse and stabilise others",
	sohl.Endurance:    "Endurance; with Will it gives the Healing Base",
	sohl.Will:         "Will; with Endurance it gives the Healing Base",
	sohl.HealingBase:  "Healing Base, for Course Rolls",
	sohl.ShockSkill:   "The Shock skill's mastery level",
	sohl.Fatigue:      "Fatigue other than weariness",
	nwod.Intelligence: "Intelligence, to give intensive care",
	nwod.IronStamina:  "Dots of Iron Stamina; each takes 1 off the wound penalty",
	sohl.Strength:     "Strength, for Blood Loss Tests",
	sohl.Physician:    "The Physician skill's mastery level, to staunch, treat and nurse",
}

// The options that commands of several topics share.
var (
	Character    = Name("character", "Whom it is for", command.Characters)
	OneCharacter = Character.Require()
	Group        = Names("character", "Whom it is for: one name, a list, or a range such as Mook 1-4", command.Characters, MostAtOnce).Require()
	Patient      = Name("patient", "Whom it is for", command.Characters).Require()
	Patients     = Names(Patient.Name, Group.Help, command.Characters, MostAtOnce).Require()
	Healer       = Name("healer", "Who rolls; by default your only character who can", command.Healers)
	Helpers      = Names("helpers", "Up to three who roll first, each success adding a die: Dee, Ida", command.Helpers, nwod.MostHelpers)
	Untrained    = Number("untrained", "With no Medicine and no sheet: your Dexterity, in place of a pool", nwod.Dexterity.Range()).Labelled("Untrained: with no Medicine, your Dexterity")
	Hidden       = Flag("hidden", "GM: keep this character unknown to players")
	Secret       = Flag("secret", "Show the reply to you alone")
	Dice         = command.Option{Name: "dice", Help: "Faces of real dice in the order rolled, such as 8 3 10", Max: 600}

	Pool         = Number("pool", "Dice to roll, in place of the roller's traits", nwod.PoolRange)
	DamageType   = Choice("type", "The kind of damage", nwod.Damages)
	Again        = Choice("again", "The lowest face that adds a die; 10 by default", nwod.Agains)
	Rote         = Flag("rote", "Re-roll each failed die once")
	PoolModifier = Number("modifier", "Dice added to the pool, or taken off", nwod.PoolModifierRange)
	Willpower    = Flag("willpower", "Spend Willpower for 3 more dice")
	Physician    = Number("physician", "The Physician mastery level, in place of the healer's", sohl.Physician.Range())
)

// Effort reads the options of a roll, but for the healer. The number takes the place of their traits.
func Effort(args command.Args, number command.Option) rules.Effort {
	again, _ := core.Named(nwod.Agains, args.Text(Again))
	return rules.Effort{
		Pool: args.Given(number), Modifier: args.Int(PoolModifier),
		Willpower: args.Bool(Willpower), Again: again, Rote: args.Bool(Rote),
	}
}

// CleanName reads the text of an option that gives something a name.
func CleanName(typed string, o command.Option) (string, error) {
	name, err := names.Clean(typed)
	if err != nil {
		return "", command.Refusef("That `%s` %v. Choose another.", o.Name, err)
	}
	return name, nil
}

// TraitsOf gives a sheet's traits as options.
func TraitsOf(sheet *core.Sheet) command.Args {
	args := command.Args{}
	for _, trait := range rules.Traits {
		if value, known := sheet.Get(trait); known {
			args.SetInt(Trait(trait), value)
		}
	}
	return args
}
