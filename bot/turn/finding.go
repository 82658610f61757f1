package turn

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/store"
)

// Finding says how a command finds its patient where none is named, among those whom it Prefers.
type Finding struct {
	// Ask is the question where that is in doubt.
	Ask string
	// Nobody is the refusal where there is none. If it is empty the command can do without a patient,
	// and does so at once if any of the options in Without is given.
	Nobody  command.Refusal
	Without []command.Option
}

const toJustRoll store.Consent = "just roll"

// findUnnamedPatient takes the only one whom the command can help, unless a pool suggests a roll for its own sake.
func (t *Turn) findUnnamedPatient() (*store.Character, error) {
	c := t.Call.Command
	if t.Agreed(toJustRoll) || slices.ContainsFunc(c.Finds.Without, t.Args.Has) {
		return nil, nil
	}
	var found []store.Mention
	var bleeder store.CharacterID
	for l := range t.View.Listings(&t.Campaign) {
		switch {
		case !t.knows(l.Hidden) || len(found) > mostFitting:
		case c.Prefers(&l.Summary):
			found = append(found, l.Mention())
		case l.Has(store.Bleeding), l.Has(store.WoundBleeds) && c.Finds.Nobody != "":
			bleeder = l.ID
		}
	}
	switch {
	case len(found) == 1 && !found[0].Hidden && !t.Args.Has(option.Pool):
		return t.byID(found[0].ID), nil
	case len(found) > 0:
		return nil, t.askForPatient(found)
	case c.Finds.Nobody != "" && bleeder != 0:
		t.Patient = t.byID(bleeder)
		if t.isOfAnotherGame() {
			return nil, t.pointOnward(anotherGame)
		}
		return nil, t.pointOnward(c.IfBarred)
	case c.Finds.Nobody != "":
		return nil, c.Finds.Nobody
	case bleeder != 0:
		known := t.ForCaller().Character(t.byID(bleeder))
		q := t.Ask(card.State(known) + " " + c.IfBarred)
		q.Buttons = t.StepsFor(known)
		return nil, q.orJustRoll()
	}
	return nil, nil
}

func (t *Turn) askForPatient(found []store.Mention) *Question {
	c := t.Call.Command
	var labels []string
	for _, m := range found[:min(len(found), mostFitting)] {
		labels = append(labels, audience.Label(m.Name, m.Hidden))
	}
	q := t.Ask(c.Finds.Ask + " " + card.Names(labels) + ".")
	for i, label := range labels {
		q = q.orName(c.patientOption(), label, found[i].ID)
	}
	if c.Finds.Nobody == "" {
		q = q.orJustRoll()
	}
	return q
}

func (q *Question) orJustRoll() *Question {
	return q.Or("Just roll", command.Plain, q.turn.agreeing(toJustRoll))
}

// orName adds a button with which the caller fills an option in with a character.
func (q *Question) orName(o command.Option, label string, id store.CharacterID) *Question {
	return q.Or(label, command.Primary, filling(q.turn.picking(label, id), o, label))
}
