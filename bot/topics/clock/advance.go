package clock

import (
	"maps"
	"slices"

	"bedside/bot/ask"
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/gametime"
	"bedside/bot/option"
	"bedside/bot/topics/ruling"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// Advance passes time at a GM's word, for the turn's patients or else its timeline, after asking about anyone
// whom it puts at risk. The span is passage.Longest unless there is a roll, which is made only after that question.
func Advance(t *turn.Turn, passage gametime.Passage, roll func() (core.Minutes, store.Events)) (store.Outcome, error) {
	passage.Alone = ruling.Without(t, func(c *store.Character) bool { return c.Dead }).Patients
	var lastAlone store.EntryID
	for _, c := range t.Patients {
		lastAlone = max(lastAlone, c.Advanced)
	}
	passage.Scene = t.Timeline()
	lastAdvance := t.Campaign.TimelineOf(passage.Scene).LastAdvance(lastAlone)
	if passage.Alone != nil && passage.Alone[0].Dead {
		return store.Outcome{}, rules.Barred{Condition: rules.Dead}
	}
	if since := t.Answer.LastAdvance; since != nil && *since != lastAdvance {
		return store.Outcome{}, refuse.TimeMoved
	}
	advance, err := gametime.Plan(t.View, &t.Campaign, passage)
	if err != nil {
		return store.Outcome{}, err
	}
	if err := askAboutRisks(t, advance.Warnings(), lastAdvance); err != nil {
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
	o.OpenWith(rolled)
	if left > 0 {
		stopped := store.Stopped{Left: left, Options: maps.Clone(t.Args), Warned: t.Answer.Warned}
		stopped.UntilComaEnds = span == core.MaxAdvance && passage.Awaited != nil
		for _, c := range passage.Alone {
			stopped.Patients = append(stopped.Patients, c.ID)
		}
		delete(stopped.Options, option.Dice.Name)
		o.Events = append(o.Events, store.EventsOf(stopped)...)
	}
	return o, nil
}

// askAboutRisks puts one question about all who are at risk, leaving out those whom the GM has agreed to.
func askAboutRisks(t *turn.Turn, warnings []gametime.Warning, lastAdvance store.EntryID) error {
	answer := store.Answer{LastAdvance: &lastAdvance, Scene: t.Timeline()}
	atRisk := map[rules.Risk][]string{}
	var patients []*audience.Character
	for _, warning := range warnings {
		if slices.Contains(t.Answer.Warned, warning.ID) {
			continue
		}
		known := t.ForCaller().Character(warning.Character)
		atRisk[warning.Risk] = append(atRisk[warning.Risk], known.Name)
		if !slices.Contains(answer.Warned, warning.ID) {
			answer.Warned = append(answer.Warned, warning.ID)
			patients = append(patients, known)
		}
	}
	if len(atRisk) == 0 {
		return nil
	}
	q := ask.New(card.Risks(atRisk, t.Call.Host, t.Call.Route != nil)).Or("Advance anyway", command.Danger, answer)
	q.Steps = t.Buttons().StepsOfAll(patients)
	return q
}
