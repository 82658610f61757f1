package darkness

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/bot/turn/option"

	"bedside/rules"
	"bedside/store"
)

var (
	unconscious = turn.In(rules.Unconscious)
	bleedingOut = turn.Showing(store.BleedingOut)
)

// findUnconscious gives the patient of a Rouse that names none, or nil for a roll for nobody.
func findUnconscious(t *turn.Turn) (*store.Character, error) {
	if t.Args.Has(aggravated) || t.Args.Has(attempts) {
		return nil, nil
	}
	only, q := findAmong(t, unconscious, "Whom do you try to wake? Unconscious: ")
	if only != nil {
		return only, nil
	}
	if bleeders := listed(t, bleedingOut); q == nil && bleeders != nil {
		known := t.ForCaller().Character(t.Character(bleeders[0].ID))
		q = turn.Ask(card.State(known) + " A Rouse can't help now.")
		q.Steps = t.Buttons().Steps(known)
	}
	if q == nil {
		q = askAboutElsewhere(t, "unconscious", unconscious)
	}
	if q == nil {
		return nil, nil
	}
	return nil, q.OrAgree("Just roll", command.Plain, turn.ForNobody)
}

// askAboutElsewhere offers the known patients on other timelines, for a roll that finds none here. It gives nil if there are none.
func askAboutElsewhere(t *turn.Turn, condition string, wanted turn.Preference) *turn.Question {
	if len(t.Campaign.Scenes) == 0 {
		return nil
	}
	found := audience.Players(t.View, &t.Campaign).Characters(wanted, turn.MostOffered)
	if found == nil {
		return nil
	}
	q := turn.Ask("Nobody here is " + condition + ", but there is someone elsewhere. " + card.Elsewhere(t.Scene, found...))
	for _, c := range found {
		q = q.OrName(patient, store.Mention{ID: c.ID, Name: c.Name})
	}
	return q
}

// findBleeder gives the patient of a stabilising roll that names none.
func findBleeder(t *turn.Turn) (*store.Character, error) {
	only, q := findAmong(t, bleedingOut, "Whom do you try to save? Bleeding out: ")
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
	if q := askAboutElsewhere(t, "bleeding out", bleedingOut); q != nil {
		return nil, q
	}
	return nil, command.Refusal("Nobody is bleeding out. `/status` shows how everyone is.")
}

// findAmong takes the only candidate, and otherwise asks. It also asks where that one is hidden, or where a
// pool suggests a roll for its own sake. With no candidates it gives neither.
func findAmong(t *turn.Turn, wanted turn.Preference, question string) (*store.Character, *turn.Question) {
	found := listed(t, wanted)
	switch {
	case found == nil:
		return nil, nil
	case len(found) == 1 && !found[0].Hidden && !t.Args.Has(option.Pool):
		return t.Character(found[0].ID), nil
	}
	q := turn.Ask(question + card.Names(turn.Labels(found)) + ".")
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
