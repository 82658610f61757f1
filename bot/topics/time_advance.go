package topics

import (
	"maps"
	"slices"

	"bedside/bot/card/refuse"
	"bedside/bot/clock"
	"bedside/bot/turn/option"

	"bedside/bot/turn"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/sohl"
	"bedside/store"
)

// PassTime passes time at a GM's word, for the turn's patients or else its timeline, after asking about anyone
// whom it puts at risk. The span is passage.Longest unless there is a roll, which is made only after that question.
func PassTime(t *turn.Turn, passage clock.Passage, roll func() (core.Minutes, store.Events)) (none store.Outcome, _ error) {
	passage.Alone = Without(t, isDead).Patients
	var lastAlone store.EntryID
	for _, c := range t.Patients {
		lastAlone = max(lastAlone, c.Advanced)
	}
	passage.Scene = t.Timeline()
	lastAdvance := t.Campaign.TimelineOf(passage.Scene).LastAdvance(lastAlone)
	if passage.Alone != nil && passage.Alone[0].Dead {
		return none, rules.Barred{Condition: rules.Dead}
	}
	if since := t.Answer.LastAdvance; since != nil && *since != lastAdvance {
		return none, refuse.TimeMoved
	}
	advance, err := clock.Plan(t.View, &t.Campaign, passage)
	if err != nil {
		return none, err
	}
	if q := t.AskAboutDangers(advance.Warnings(), turn.Answer{LastAdvance: &lastAdvance, Scene: passage.Scene}); q != nil {
		return none, q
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
		stopped := store.Stopped{Left: left, Options: maps.Clone(t.Args)}
		stopped.Named, stopped.Agreed = dangersAhead(t, &o, advance.WarningsAfter(left))
		stopped.UntilComaEnds = span == core.MaxAdvance && passage.Awaited != nil
		for _, c := range passage.Alone {
			stopped.Patients = append(stopped.Patients, c.ID)
		}
		delete(stopped.Options, option.Dice.Name)
		o.Events = append(o.Events, store.EventsOf(stopped)...)
	}
	return o, nil
}

// dangersAhead sorts out the dangers in the rest of an advance that has stopped. Those of the courses that have just
// begun are for the card to name. An earlier agreement stands only while its danger does, or it would cover a later wound.
func dangersAhead(t *turn.Turn, o *store.Outcome, warnings []clock.Warning) (named, agreed []store.Danger) {
	begun := map[store.Danger]bool{}
	for _, part := range o.Parts {
		for _, moment := range part.Events {
			if began, ok := moment.Event.(sohl.CourseBegan); ok && sohl.Sinks(began) && !part.Hidden() {
				begun[store.Danger{Character: part.After.ID, Risk: rules.RiskOfDying[began.Ailment]}] = true
			}
		}
	}
	for _, warning := range warnings {
		switch danger := warning.Danger(); {
		case begun[danger]:
			named = append(named, danger)
		case slices.Contains(t.Answer.Dangers, danger):
			agreed = append(agreed, danger)
		}
	}
	return named, agreed
}
