package tend

import (
	"bedside/bot/ask"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/lookup"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/store"
)

const toJustRoll store.Consent = "just roll"

// findUnconscious gives the patient of a Rouse that names none, or nil for a roll for nobody.
func findUnconscious(t *turn.Turn) (*store.Character, error) {
	if t.Answer.Agrees(toJustRoll) || t.Args.Has(aggravated) || t.Args.Has(attempts) {
		return nil, nil
	}
	only, q := findAmong(t, listed(t, turn.In(rules.Unconscious)), refuse.WhomToRouse)
	if only != nil {
		return only, nil
	}
	if q == nil {
		bleeders := listed(t, turn.Showing(store.BleedingOut))
		if bleeders == nil {
			return nil, nil
		}
		known := t.ForCaller().Character(t.Character(bleeders[0].ID))
		q = ask.New(refuse.BleedsTooMuchToRouse(known))
		q.Steps = t.Buttons().Steps(known)
	}
	return nil, q.OrAgree("Just roll", command.Plain, toJustRoll)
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
	return nil, refuse.NobodyBleedsOut
}

// findAmong takes the only candidate, and otherwise asks. It also asks where that one is hidden, or where a
// pool suggests a roll for its own sake. With no candidates it gives neither.
func findAmong(t *turn.Turn, found []store.Mention, question func(names []string) string) (*store.Character, *ask.Question) {
	switch {
	case found == nil:
		return nil, nil
	case len(found) == 1 && !found[0].Hidden && !t.Args.Has(option.Pool):
		return t.Character(found[0].ID), nil
	}
	q := ask.New(question(lookup.Labels(found)))
	for _, who := range found {
		q = q.OrName(patient, who)
	}
	return nil, q
}

// listed gives the first few on this timeline whom the caller may know and a preference picks.
func listed(t *turn.Turn, wanted lookup.Preference) (found []store.Mention) {
	for l := range t.View.ListingsOn(&t.Campaign, t.Scene) {
		if t.Knows(l.Hidden) && wanted(&l.Summary) {
			found = append(found, l.Mention())
		}
		if len(found) == lookup.MostOffered {
			break
		}
	}
	return found
}
