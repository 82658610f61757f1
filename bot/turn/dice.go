package turn

import (
	"errors"
	"slices"

	"bedside/bot/card"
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
	if err := t.checkHarmsNobodyElse(act); err != nil {
		return store.Outcome{}, err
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
	if err != nil {
		return o, err
	}
	for i, moment := range o.Events {
		if stopped, ok := moment.Event.(store.Stopped); ok {
			stopped.DiceDropped = cup.DropSpare()
			o.Events[i].Event = stopped
		}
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

// checkHarmsNobodyElse tries a player's roll on another's character with the worst dice, and refuses
// it if that would kill them or start them bleeding out.
func (t *Turn) checkHarmsNobodyElse(act Act) error {
	if !t.rollsOnAnothers() {
		return nil
	}
	patient := t.Patient
	defer func() { t.Patient = patient }()
	// Whether one of the GM's own is mortal must not show in a refusal.
	supposed := *patient
	supposed.Sheet.Undying = patient.Sheet.Undying && t.knowsSheet(patient.Owner)
	t.Patient = &supposed
	t.Referee.Dice = dice.Ones{}
	worst, err := act(t)
	if err != nil {
		return nil // The real roll is refused for the same reason, before it draws a die.
	}
	after := &worst.Parts[0].After
	const advice = "Only their own player or a GM can make that roll. With more dice it would be safe."
	switch {
	case after.Dead:
		return command.Refusef("A Dramatic Failure would kill %s. %s", card.Bold(patient.Name), advice)
	case after.Bleeding() && !patient.Bleeding():
		return command.Refusef("A Dramatic Failure would start %s bleeding out. %s", card.Bold(patient.Name), advice)
	}
	return nil
}

// rollsOnAnothers reports a player who acts on a character who is not theirs.
func (t *Turn) rollsOnAnothers() bool { return !t.IsGM && t.Patient != nil && !t.owns(t.Patient.Owner) }

// LongestSpan reads an [option.Span] without drawing its dice, and gives 0 if it was left out.
func (t *Turn) LongestSpan(o command.Option) (rules.Minutes, error) {
	if !t.Args.Has(o) {
		return 0, nil
	}
	longest, err := span.Longest(t.Args.Text(o))
	if err != nil {
		return 0, command.Refusef("`%[1]s` can't be used: %[2]v. Try `%[1]s:15m`, `%[1]s:4 hours` or `%[1]s:1d 6h`.", o.Name, err)
	}
	return longest, nil
}

// RollSpan rolls a span that [Turn.LongestSpan] has passed. The events are its dice, if it had any.
func (t *Turn) RollSpan(o command.Option) (rules.Minutes, store.Events) {
	read, _ := span.Read(t.Args.Text(o), t.Referee.Dice) // Only a span that was left out fails here, and it is 0.
	if len(read.Rolls) == 0 {
		return read.Total, nil
	}
	return read.Total, store.EventsOf(store.SpanRolled{Rolls: read.Rolls, GMOnly: o.Secrecy == command.GMOnly})
}
