package topics

import (
	"cmp"
	"errors"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/rules"
	"bedside/rules/core"

	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

var (
	nameOption   = option.Name("name", "The character's name", command.Nothing)
	nameInForm   = option.Name(nameOption.Name, "One name, or a range such as Mook 1-4 for a crowd with one sheet", command.Nothing).Require()
	playerOption = command.Option{Name: "player", Help: "GM: who plays them. Without one, the character and their sheet are the GM's own", Kind: command.User}
	countOption  = option.Number("count", "Add this many, numbered on from the highest in use", core.Range{Min: 1, Max: option.MostAtOnce})
	mortal       = option.Flag("mortal", "False for one who neither bleeds nor heals with time").Keeping(command.OnSheet)
	kindOption   = option.Choice("kind", "The kind of body, which sets how they heal and fall; mortal by default", nwod.Kinds).Keeping(command.OnSheet).Of(core.NWoD)
	notify       = option.Flag("notify", "False stops a running clock's posts from pinging their player")
	weariness    = option.Number("weariness", "Weariness, as a coma leaves", sohl.WearinessRange).Of(core.SoHL)

	sheetOptions = func() []command.Option {
		options := []command.Option{option.Hidden, mortal, kindOption}
		for _, trait := range rules.Traits {
			o := option.Trait(trait)
			if trait == nwod.Health {
				o.Min = followsStamina
			}
			options = append(options, o)
		}
		return options
	}()
)

// followsStamina is the Health that takes a set one off the sheet.
const followsStamina = 0

// fillInSheet sets a character's traits, kind and weariness from the options, and fits their track to the new sheet.
func fillInSheet(t *turn.Turn, c *store.Character) (none rules.Effect, _ error) {
	sheet := c.Sheet
	for _, trait := range rules.Traits {
		value := t.Args.Given(option.Trait(trait))
		isUnset := trait == nwod.Health && value != nil && *value == followsStamina
		switch {
		case isUnset || t.Emptied(option.Trait(trait)):
			sheet = sheet.Without(trait)
		case value != nil:
			sheet = sheet.With(trait, *value)
		}
	}
	chosen := chosenKind(t.Args, &c.Sheet)
	switch {
	case t.Args.Has(mortal) && t.Args.Has(kindOption):
		return none, command.Refusal("`mortal` and `kind` both set the kind of body, so give just one of them.")
	case t.IsGM || chosen == nwod.KindOf(&c.Sheet):
	case c.Torpor:
		return none, command.Refusef("%s is in Torpor, and until it ends only a GM can change their kind.", card.Bold(c.Name))
	case c.LosingBlood():
		return none, command.Refusef("%s is bleeding, and until that stops only a GM can change their kind of body.", card.Bold(c.Name))
	}
	effect, err := t.Referee.Edit(c.Character, chosen.On(sheet), *cmp.Or(t.Args.Given(weariness), &c.Weariness))
	if needed, isNeeded := errors.AsType[core.MissingTraits](err); isNeeded && t.Answer.Emptied != nil {
		return effect, command.Refusef("%s has rolls coming that need %s, so it can't be emptied now.", card.Bold(audience.Label(c.Name, c.Hidden)), card.TraitNames(needed))
	}
	return effect, err
}

// chosenKind is the one that the options give, or else the one on the sheet.
func chosenKind(args command.Args, sheet *core.Sheet) nwod.Kind {
	named, isNamed := core.Named(nwod.Kinds, args.Text(kindOption))
	switch {
	case isNamed:
		return named
	case args.Bool(mortal):
		return nwod.Mortal
	case args.Has(mortal):
		return nwod.NotMortal
	}
	return nwod.KindOf(sheet)
}

// identify sets a character's name, player, hiding and pings from the options.
func identify(t *turn.Turn, c *store.Character) (err error) {
	user, _ := t.Args.Account(playerOption)
	if user != t.Call.Caller.User {
		err = t.OnlyGM(playerOption)
	}
	if err := cmp.Or(err, t.OnlyGM(option.Hidden)); err != nil {
		return err
	}
	if t.Args.Has(playerOption) {
		c.Owner = t.Enrol(store.UserID(user))
	}
	if t.Args.Has(option.Hidden) {
		c.Hidden = t.Args.Bool(option.Hidden)
	}
	if t.Args.Has(notify) {
		c.NotifyOff = !t.Args.Bool(notify)
	}
	if t.Args.Has(nameOption) {
		c.Name, err = option.CleanName(t.Args.Text(nameOption), nameOption)
	}
	return err
}

// formTraits are those that each game's form has room for.
var formTraits = []core.Trait{nwod.Stamina, nwod.Dexterity, nwod.Medicine, sohl.HealingBase, sohl.ShockSkill, sohl.Strength, sohl.Physician}

// sheetForm lists the fields of both games' forms.
func sheetForm(name command.Option) []command.Option {
	options := []command.Option{name}
	for _, trait := range formTraits {
		options = append(options, option.Trait(trait).Emptiable())
	}
	return append(options, kindOption)
}

func presentSheet(t *turn.Turn) (command.Args, error) {
	args := option.TraitsOf(&t.Patient.Sheet)
	args[nameOption.Name] = t.Patient.Name
	args[kindOption.Name] = nwod.KindOf(&t.Patient.Sheet).String()
	return args, nil
}
