package topics

import (
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/span"
	"bedside/store"
)

// takingASpan declares an option that takes a span of game time.
func takingASpan(name, help string) command.Option {
	return command.Option{Name: name, Help: help + ", such as 15m, 4 hours or 1d 6h", Example: "15m", Max: 100}
}

// longestSpan reads a [takingASpan] without drawing its dice, and gives 0 if it was left out.
func longestSpan(args command.Args, o command.Option) (core.Minutes, error) {
	if !args.Has(o) {
		return 0, nil
	}
	longest, err := span.Longest(args.Text(o))
	if err != nil {
		return 0, command.Refusef("`%s` can't be used: %v. Try `15m`, `4 hours` or `1d 6h`.", o.Name, err)
	}
	return longest, nil
}

// rollSpan rolls a span that [longestSpan] has passed. The events are its dice, if it had any.
func rollSpan(args command.Args, o command.Option, from dice.Source) (core.Minutes, store.Events) {
	read, _ := span.Read(args.Text(o), from) // Only a span that was left out fails here, and it is 0.
	if len(read.Rolls) == 0 {
		return read.Total, nil
	}
	return read.Total, store.EventsOf(store.SpanRolled{Rolls: read.Rolls, GMOnly: o.Secrecy == command.GMOnly})
}

// withSpan applies a rule that takes the span in an option, or 0, and shows that span's dice. The rule is
// first tried with the longest span, so that a refusal throws no dice away.
func withSpan(o command.Option, rule func(*turn.Turn, core.Minutes) (store.Outcome, error)) turn.Act {
	return func(t *turn.Turn) (store.Outcome, error) {
		longest, err := longestSpan(t.Args, o)
		if err == nil {
			_, err = rule(t, longest)
		}
		if err != nil {
			return store.Outcome{}, err
		}
		minutes, rolled := rollSpan(t.Args, o, t.Referee.Dice)
		outcome, err := rule(t, minutes)
		if err == nil {
			outcome.OpenWith(rolled)
		}
		return outcome, err
	}
}
