package turn

import (
	"maps"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/gametime"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/store"
)

// Advance passes time at a GM's word, after asking about anyone whom it puts at risk. The span is
// rolled only after that, so that no question can throw its dice away.
func (t *Turn) Advance(passage gametime.Passage, roll func() (rules.Minutes, store.Events)) (store.Outcome, error) {
	passage.Alone = t.Patient
	lastAdvance := t.lastAdvance(t.Patient)
	if since := t.Answer.LastAdvance; since != nil && *since != lastAdvance {
		return store.Outcome{}, errTimeMoved
	}
	advance, err := gametime.Plan(t.View, &t.Campaign, passage)
	if err != nil {
		return store.Outcome{}, err
	}
	if err := t.askAboutRisks(advance.Warnings(), lastAdvance); err != nil {
		return store.Outcome{}, err
	}
	span, rolled := passage.Longest, store.Events(nil)
	if roll != nil {
		span, rolled = roll()
	}
	o, left, err := advance.Run(t.Referee, span)
	if err != nil {
		return o, err
	}
	if passage.Alone != nil {
		o.Parts[0].Events = slices.Concat(rolled, o.Parts[0].Events)
	} else {
		o.Events = slices.Concat(rolled, o.Events)
	}
	if left > 0 {
		options := maps.Clone(t.Args)
		delete(options, option.Dice.Name)
		stopped := store.Stopped{Left: left, UntilComaEnds: span == rules.MaxAdvance && passage.Awaited != nil, Options: options, Warned: t.Answer.Warned}
		o.Events = append(o.Events, store.EventsOf(stopped)...)
	}
	return o, nil
}

const errTimeMoved = command.Refusal("That button has been used already, or time has moved on since its card, so nothing changed. `/status` shows how things stand.")

// lastAdvance changes whenever a GM advances the campaign or, unless that is nil, one character alone.
func (t *Turn) lastAdvance(alone *store.Character) store.EntryID {
	if alone == nil {
		return t.Campaign.Advanced
	}
	return t.Campaign.Advanced ^ alone.Advanced
}

// askAboutRisks puts one question about all who are at risk, unless the GM has agreed to each of them.
func (t *Turn) askAboutRisks(warnings []gametime.Warning, lastAdvance store.EntryID) error {
	answer := t.Answer
	answer.LastAdvance = &lastAdvance
	answer.Warned = slices.Clone(answer.Warned)
	atRisk := map[rules.Risk][]string{}
	for _, warning := range warnings {
		if !slices.Contains(t.Answer.Warned, warning.ID) {
			answer.Warned = append(answer.Warned, warning.ID)
			atRisk[warning.Risk] = append(atRisk[warning.Risk], audience.Label(warning.Name, warning.Hidden))
		}
	}
	if len(atRisk) == 0 {
		return nil
	}
	return t.Ask(card.Risks(atRisk)).Or("Advance anyway", command.Danger, answer)
}

// goingOn gives the options of the advance that stopped in an entry, and takes in what is left of it.
func (t *Turn) goingOn(id store.EntryID) (command.Args, error) {
	entry := t.View.Entry(&t.Campaign, id)
	if entry == nil || entry.Undone {
		return nil, errTimeMoved
	}
	stopped, _ := store.Find[store.Stopped](entry.Events)
	t.Answer.Left = stopped.Left
	t.Answer.Warned = stopped.Warned
	return stopped.Options, nil
}
