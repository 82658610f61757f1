package option

import (
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/rules/span"
	"bedside/store"
	"bedside/store/names"
)

// Wound reads the three options that describe one. With none of them it is the zero Wound.
func Wound(args command.Args) (sohl.Trauma, error) {
	location, located := core.Named(sohl.Locations, args.Text(Location))
	valued := args.Has(ShockValue)
	levelled := args.Has(InjuryLevel)
	switch {
	case located && valued:
		return sohl.Trauma{}, refuse.LocationAndShockValue
	case levelled && !located && !valued:
		return sohl.Trauma{}, refuse.NoLocation
	case !levelled && (located || valued):
		return sohl.Trauma{}, refuse.NoLevel
	}
	return sohl.Trauma{ShockValue: location.ShockValue() + args.Int(ShockValue), InjuryLevel: args.Int(InjuryLevel)}, nil
}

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
		return "", refuse.BadName(o, err)
	}
	return name, nil
}

// LongestSpan reads a [Span] without drawing its dice, and gives 0 if it was left out.
func LongestSpan(args command.Args, o command.Option) (core.Minutes, error) {
	if !args.Has(o) {
		return 0, nil
	}
	longest, err := span.Longest(args.Text(o))
	if err != nil {
		return 0, refuse.BadSpan(o, err)
	}
	return longest, nil
}

// RollSpan rolls a span that [LongestSpan] has passed. The events are its dice, if it had any.
func RollSpan(args command.Args, o command.Option, from dice.Source) (core.Minutes, store.Events) {
	read, _ := span.Read(args.Text(o), from) // Only a span that was left out fails here, and it is 0.
	if len(read.Rolls) == 0 {
		return read.Total, nil
	}
	return read.Total, store.EventsOf(store.SpanRolled{Rolls: read.Rolls, GMOnly: o.Secrecy == command.GMOnly})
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
