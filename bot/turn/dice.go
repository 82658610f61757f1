package turn

import (
	"errors"
	"slices"

	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn/option"
	"bedside/rules"
	"bedside/rules/dice"
	"bedside/rules/sohl"
	"bedside/store"
)

// withDice runs a handler with the faces that were entered, and the bot's dice for the rest.
func (t playing) withDice(act Act) (store.Outcome, error) {
	if t.Args.Has(option.Dice) && !t.IsGM && !t.Campaign.Settings.PlayerDice {
		return store.Outcome{}, refuse.GMsDice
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

func (t playing) roll(act Act, cup *dice.Cup) (store.Outcome, error) {
	t.Referee.Dice = cup
	o, err := act(t.Turn)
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

// toOperate is a player's yes to surgery on another's character.
const toOperate Consent = "operate"

// checkWorstResult tries a player's roll on another's character with the worst dice. It refuses one that would kill
// them, start them bleeding out or knock them out, and asks first about surgery. It works on its own copy of the turn.
func checkWorstResult(trial Turn, act Act) error {
	patient := *trial.Patient
	if !trial.KnowsSheet(patient.Owner) {
		patient.Character = *patient.AsPlainMortal()
	}
	trial.Patient = &patient
	trial.Referee.Dice = dice.Worst{}
	// If the trial is refused, the real roll will be too, before it draws a die.
	if worst, err := act(&trial); err == nil {
		after := &worst.Parts[0].After
		treated, _ := store.Find[sohl.Treated](worst.Parts[0].Events)
		switch {
		case after.Dead:
			return refuse.CouldKill(patient.Name)
		case after.NWoD().BleedingOut() && !patient.NWoD().BleedingOut():
			return refuse.CouldStartBleeding(patient.Name)
		case after.Condition() <= rules.Unconscious && patient.Condition() > rules.Unconscious:
			return refuse.CouldKnockOut(patient.Name)
		case treated.Bleeds && !trial.Answer.Agrees(toOperate):
			q := Ask(refuse.AskToOperate(patient.Name, treated.Wound)).OrAgree("Operate", command.Danger, toOperate)
			q.About = &patient
			return q
		}
	}
	return nil
}
