package turn

import (
	"errors"
	"slices"

	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/rules/dice"
	"bedside/rules/span"
	"bedside/store"
)

// withDice runs a handler with the faces that were entered, and the bot's dice for the rest.
func (t *Turn) withDice(act Act) (store.Outcome, error) {
	if t.Args.Has(option.Dice) && !t.IsGM && !t.Campaign.Settings.PlayerDice {
		return store.Outcome{}, command.Refusal("Only a GM can enter `dice` here. Leave it out and the bot rolls, or ask a GM for `/campaign settings player-dice:true`.")
	}
	cup, err := dice.NewCup(t.Args.Text(option.Dice), t.Call.Dice)
	if err != nil {
		return store.Outcome{}, misfit{err}
	}
	o, err := t.roll(act, cup)
	// A tens and a units die are one d100 only where they can be nothing else.
	if percentile, isPair := cup.AsPercentile(); isPair && errors.As(err, new(misfit)) {
		paired, pairedErr := t.roll(act, percentile)
		if slices.Equal(percentile.Dice(), []dice.Die{dice.D100}) {
			return paired, pairedErr
		}
	}
	return o, err
}

func (t *Turn) roll(act Act, cup *dice.Cup) (store.Outcome, error) {
	t.Referee.Dice = cup
	o, err := act(t)
	// A question that comes before the roll says nothing of whether its dice fit.
	if err != nil && (cup.Drawn() == 0 || !errors.As(err, new(*Question))) {
		return o, err
	}
	if wrong := cup.Check(); wrong != nil {
		return o, misfit{wrong}
	}
	if cup.Drawn() > 0 {
		o.Dice = store.Dice{Drawn: cup.Drawn(), Entered: cup.Entered()}
	}
	if face, could := cup.CouldBePercentile(); could {
		o.Dice.OneNumber = face
	}
	return o, err
}

// misfit is the error for entered dice that can't be used.
type misfit struct{ error }

// Span reads an [option.Span], and gives 0 if it was left out. The events are its dice, if it had any.
func (t *Turn) Span(o command.Option) (rules.Minutes, store.Events, error) {
	if !t.Args.Has(o) {
		return 0, nil, nil
	}
	read, err := span.Read(t.Args.Text(o), t.Referee.Dice)
	if err != nil {
		return 0, nil, command.Refusef("`%[1]s` can't be used: %[2]v. Try `%[1]s:15m`, `%[1]s:4 hours` or `%[1]s:1d 6h`.", o.Name, err)
	}
	if len(read.Rolls) == 0 {
		return read.Total, nil, nil
	}
	return read.Total, store.EventsOf(store.SpanRolled{Rolls: read.Rolls, GMOnly: o.Secrecy == command.GMOnly}), nil
}
