package turn

import (
	"slices"

	"bedside/bot/command"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"

	"bedside/store"
	"bedside/store/names"
)

// How many characters a question offers: of those whom a name fits, and of those whom it is near.
const (
	MostOffered = 20
	mostNear    = 3
)

// A Finder looks names up for one caller.
type Finder struct{ *Turn }

// ForNobody settles that a roll which names no patient is for none.
const ForNobody Consent = "for nobody"

// patients finds those whom the command acts on: as a button gave them, by name, or as the command itself finds them.
func (f Finder) patients() (all []*store.Character, _ error) {
	c := f.Call.Command
	named := c.PatientOption()
	switch {
	case f.Answer.Patients != nil:
		for _, id := range f.Answer.Patients {
			all = append(all, f.Character(id))
		}
		if slices.Contains(all, nil) {
			return nil, refuse.Overtaken
		}
		return all, nil
	case f.Args.Has(named) && c.Adds != nil && f.IsGM:
		return f.namedOrNew(named, c.Adds)
	case f.Args.Has(named):
		return f.findEach(named, f.One)
	case c.Finds == nil || f.Answer.Agrees(ForNobody):
		return nil, nil
	}
	// A form or a question that follows is about the one who was found, or nobody, whoever is down by then.
	found, err := c.Finds(f.Turn)
	if found != nil {
		f.Answer.Patients = []store.CharacterID{found.ID}
		return []*store.Character{found}, err
	}
	if err == nil {
		f.Answer = f.Answer.With(Answer{Agreed: []Consent{ForNobody}})
	}
	return nil, err
}

// One finds the character whom typed text names.
func (f Finder) One(typed string) (*store.Character, error) {
	if c := f.exactly(typed); c != nil {
		return c, nil
	}
	if f.Answer.Picks[typed] != 0 {
		return nil, refuse.Overtaken
	}
	found, fit := f.candidates(typed)
	if fit && len(found) == 1 {
		return f.Character(found[0].ID), nil
	}
	return nil, askWhom(typed, found, fit, refuse.ListAdvice(f.Call.Route != nil)).OrRefuse()
}

// exactly finds the character whom typed text stands for beyond doubt, or gives nil.
func (f Finder) exactly(typed string) *store.Character {
	if picked := f.Answer.Picks[typed]; picked != 0 {
		return f.Character(picked)
	}
	if c := f.Character(card.ChosenID(typed)); c != nil && card.Choice(audience.Label(c.Name, c.Hidden), c.ID) == typed {
		return c
	}
	name, markedHidden := names.CutHidden(typed)
	if known, found := f.View.Named(&f.Campaign, name, false); found && !markedHidden {
		return f.Character(known.ID)
	}
	hidden, _ := f.View.Named(&f.Campaign, name, true)
	return f.Character(hidden.ID)
}

// candidates lists those whom typed text fits or, if there are none, the few whom it is nearest to.
func (f Finder) candidates(typed string) (found []store.Mention, fit bool) {
	name, markedHidden := names.CutHidden(typed)
	search := names.NewSearch(name)
	wantsOwn := isMe(typed)
	var near []store.Mention
	distances := map[store.CharacterID]int{}
	for l := range f.Known() {
		fits := (l.Hidden || !markedHidden) && search.Fit(l.Key, l.Words) >= names.Loose
		if wantsOwn {
			fits = f.Owns(l.Owner)
		}
		if fits && len(found) <= MostOffered {
			found = append(found, l.Mention())
		}
		if found != nil {
			continue
		}
		if distance, isNear := search.Distance(l.Key, l.Words); isNear {
			near = append(near, l.Mention())
			distances[l.ID] = distance
		}
	}
	if found != nil || wantsOwn {
		return found, true
	}
	slices.SortStableFunc(near, func(a, b store.Mention) int { return distances[a.ID] - distances[b.ID] })
	return near[:min(len(near), mostNear)], false
}

// isMe reports the word for the caller's own character. One who is called that comes first.
func isMe(typed string) bool { return names.Key(typed) == "me" }

// askWhom offers each candidate as a choice. The advice is for a name that fits nobody.
func askWhom(typed string, found []store.Mention, fit bool, advice string) *Question {
	text := refuse.NobodyCalled([]string{typed}, Labels(found), advice)
	switch {
	case isMe(typed) && found == nil:
		text = refuse.NoneIsYours
	case len(found) > MostOffered:
		text = refuse.FitsMany(typed)
	case fit && len(found) > 1:
		text = refuse.FitsSeveral(typed)
	}
	q := Ask(text)
	for i, name := range Labels(found) {
		q = q.Or(name, command.Primary, Answer{Picks: map[string]store.CharacterID{typed: found[i].ID}})
	}
	return q
}

// Labels names as many characters as a question offers.
func Labels(found []store.Mention) (labels []string) {
	for _, who := range found[:min(len(found), MostOffered)] {
		labels = append(labels, label(who))
	}
	return labels
}
