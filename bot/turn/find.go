package turn

import (
	"cmp"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
	"bedside/store/names"
)

// How many characters a refusal offers: of those whom a name fits, and of those whom it is near.
const (
	mostFitting = 20
	mostNear    = 3
)

// byID reads a character whom the caller may know, or gives nil.
func (t *Turn) byID(id store.CharacterID) *store.Character {
	if id == 0 {
		return nil
	}
	c := t.View.Character(&t.Campaign, id)
	if c.Removed || !t.knows(c.Hidden) {
		return nil
	}
	return &c
}

// exactly finds the character whom typed text stands for beyond doubt, or gives nil.
func (t *Turn) exactly(typed string) *store.Character {
	if id, picked := t.Answer.Picks[typed]; picked {
		return t.byID(id)
	}
	if c := t.byID(card.ChosenID(typed)); c != nil && card.Choice(audience.Label(c.Name, c.Hidden), c.ID) == typed {
		return c
	}
	name, markedHidden := names.CutHidden(typed)
	if known, found := t.View.Named(&t.Campaign, name, false); found && !markedHidden {
		return t.byID(known.ID)
	}
	hidden, _ := t.View.Named(&t.Campaign, name, true)
	return t.byID(hidden.ID)
}

// A candidate is someone whom typed text may have meant.
type candidate struct {
	store.Mention
	distance int
}

// candidates lists those whom the caller may know and typed text fits or, if there are none, is near.
func (t *Turn) candidates(typed string) (found []candidate, fit bool) {
	name, markedHidden := names.CutHidden(typed)
	search := names.NewSearch(name)
	var fitting, near []candidate
	for l := range t.View.Listings(&t.Campaign) {
		switch {
		case !t.knows(l.Hidden):
		case search.Fit(l.Key, l.Words) >= names.Loose && (l.Hidden || !markedHidden):
			fitting = append(fitting, candidate{Mention: l.Mention()})
		case len(fitting) == 0:
			distance, isNear := search.Distance(l.Key, l.Words)
			if isNear && (len(near) < mostNear || distance < near[mostNear-1].distance) {
				near = append(near, candidate{l.Mention(), distance})
				slices.SortStableFunc(near, func(a, b candidate) int { return cmp.Compare(a.distance, b.distance) })
				near = near[:min(len(near), mostNear)]
			}
		}
		if len(fitting) > mostFitting {
			break
		}
	}
	if len(fitting) > 0 {
		return fitting, true
	}
	return near, false
}

const listAdvice = "`/character list` shows everyone, and `/character add` adds someone."

// find reads the character whom typed text names. Where that is in doubt, it asks.
func (t *Turn) find(typed string) (*store.Character, error) {
	if c := t.exactly(typed); c != nil {
		return c, nil
	}
	if _, picked := t.Answer.Picks[typed]; picked {
		return nil, errOvertaken
	}
	found, fit := t.candidates(typed)
	if fit && len(found) == 1 {
		return t.byID(found[0].ID), nil
	}
	return nil, t.askWhom(typed, found, fit, listAdvice).orRefuse()
}

// askWhom offers each candidate as a button. The advice is for a name that fits nobody.
func (t *Turn) askWhom(typed string, found []candidate, fit bool, advice string) *Question {
	text := "There is no character called " + card.Bold(typed) + " here. " + card.DidYouMean(labelsOf(found)) + advice
	switch {
	case len(found) > mostFitting:
		text = card.Bold(typed) + " fits many characters. Pick one of the first, or type more of the name."
	case fit && len(found) > 1:
		text = card.Bold(typed) + " fits more than one character. Which do you mean?"
	}
	return t.Ask(text).orPickAmong(typed, found)
}

// labelsOf names as many candidates as a question offers.
func labelsOf(found []candidate) (labels []string) {
	for _, c := range found[:min(len(found), mostFitting)] {
		labels = append(labels, audience.Label(c.Name, c.Hidden))
	}
	return labels
}

func (q *Question) orPickAmong(typed string, found []candidate) *Question {
	for i, label := range labelsOf(found) {
		q = q.orPick(label, typed, found[i].ID)
	}
	return q
}

// orRefuse gives a plain refusal in place of a question that has nothing to offer.
func (q *Question) orRefuse() error {
	if len(q.Buttons) == 0 {
		return q.Refusal
	}
	return q
}

// findPatients reads those whom the command acts on, if the caller may act on them.
func (t *Turn) findPatients() (err error) {
	c := t.Call.Command
	named := c.patientOption()
	typed := t.Args.Text(named)
	mayAdd := c.Adds != nil && t.IsGM
	takesList := named.Several > 0 && !t.Agreed(toAdd)
	switch {
	case typed == "" && c.Finds != nil:
		t.Patient, err = t.findUnnamedPatient()
	case typed == "":
	case takesList && mayAdd && t.mayBeList(typed):
		t.Patients, err = t.findOrAddSeveral(named)
	case takesList && !t.isOneName(typed):
		t.Patients, err = t.findSeveral(named)
	case mayAdd:
		t.Patient, err = t.findOrAdd(typed)
	default:
		t.Patient, err = t.find(typed)
	}
	if t.Patient != nil {
		t.Patients = []*store.Character{t.Patient}
	}
	if err != nil || len(t.Patients) == 0 {
		return err
	}
	t.Patient = t.Patients[0]
	t.fillInSheet()
	for _, patient := range t.Patients {
		if c.Who == command.OwnerOrGM && !t.IsGM && !t.owns(patient.Owner) {
			return command.Refusef("%s is not your character. Only their player or a GM can do that, so ask one of them.", card.Bold(patient.Name))
		}
	}
	return nil
}
