package darkness

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/bot/turn/option"

	"bedside/rules"
	"bedside/store"
)

// findUnconscious gives the patient of a Rouse that names none, or nil for a roll for nobody.
func findUnconscious(t *turn.Turn) (*store.Character, error) {
	if t.Args.Has(aggravated) || t.Args.Has(attempts) {
		return nil, nil
	}
	only, q := findAmong(t, listed(t, turn.In(rules.Unconscious)), refuse.WhomToRouse)
	if only != nil {
		return only, nil
	}
	if bleeders := listed(t, turn.Showing(store.BleedingOut)); q == nil && bleeders != nil {
		known := t.ForCaller().Character(t.Character(bleeders[0].ID))
		q = turn.Ask(refuse.BleedsTooMuchToRouse(known))
		q.Steps = t.Buttons().Steps(known)
	}
	if q == nil {
		q = askAboutElsewhere(t, rules.Unconscious, turn.In(rules.Unconscious))
	}
	if q == nil {
		return nil, nil
	}
	return nil, q.OrAgree("Just roll", command.Plain, turn.ForNobody)
}

// askAboutElsewhere offers the known patients on other timelines, for a roll that finds none here. It gives nil if there are none.
func askAboutElsewhere(t *turn.Turn, condition rules.Condition, wanted turn.Preference) *turn.Question {
	var found []*audience.Character
	players := audience.Players(t.View, &t.Campaign)
	if len(t.Campaign.Scenes) > 0 {
		for s := range players.Listed(wanted) {
			if found = append(found, players.Read(s)); len(found) == turn.MostOffered {
				break
			}
		}
	}
	if found == nil {
		return nil
	}
	q := turn.Ask(refuse.NobodyHere(condition, card.Elsewhere(t.Scene, found...)))
	for _, c := range found {
		q = q.OrName(patient, store.Mention{ID: c.ID, Name: c.Name})
	}
	return q
}

// findBleeder gives the patient of a stabilising roll that names none.
func findBleeder(t *turn.Turn) (*store.Character, error) {
	only, q := findAmong(t, listed(t, turn.Showing(store.BleedingOut)), refuse.WhomToStabilize)
	switch {
	case only != nil:
		return only, nil
	case q != nil:
		return nil, q
	}
	// The caller may have meant to staunch a wound, and that refusal points the way.
	if wounded := listed(t, turn.Showing(store.WoundBleeds)); wounded != nil {
		c := t.Character(wounded[0].ID)
		return nil, turn.About(c, rules.Barred{Condition: c.Condition()})
	}
	if q := askAboutElsewhere(t, rules.BleedingOut, turn.Showing(store.BleedingOut)); q != nil {
		return nil, q
	}
	return nil, refuse.NobodyBleedsOut
}

// findAmong takes the only candidate, and otherwise asks. It also asks where that one is hidden, or where a
// pool suggests a roll for its own sake. With no candidates it gives neither.
func findAmong(t *turn.Turn, found []store.Mention, question func(names []string) string) (*store.Character, *turn.Question) {
	switch {
	case found == nil:
		return nil, nil
	case len(found) == 1 && !found[0].Hidden && !t.Args.Has(option.Pool):
		return t.Character(found[0].ID), nil
	}
	q := turn.Ask(question(turn.Labels(found)))
	for _, who := range found {
		q = q.OrName(patient, who)
	}
	return nil, q
}

// listed gives the first few on this timeline whom the caller may know and a preference picks.
func listed(t *turn.Turn, wanted turn.Preference) (found []store.Mention) {
	for l := range t.View.ListingsOn(&t.Campaign, t.Scene) {
		if t.Knows(l.Hidden) && wanted(&l.Summary) {
			found = append(found, l.Mention())
		}
		if len(found) == turn.MostOffered {
			break
		}
	}
	return found
}
