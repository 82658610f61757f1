package turn

import (
	"cmp"
	"slices"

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
type Finder struct {
	*Seat
	// Answer is what the caller has settled so far, such as whom an unclear name meant.
	Answer *Answer
	// Pressed is true of a button or a form, whose user gets no advice on what to type.
	Pressed bool
}

// One finds the character whom typed text names.
func (f Finder) One(typed string) (*store.Character, error) {
	if c := f.exactly(typed); c != nil {
		return c, nil
	}
	if f.isSettled(typed) {
		return nil, refuse.Overtaken
	}
	found, fit := f.candidates(typed)
	if fit && len(found) == 1 {
		return f.Character(found[0].ID), nil
	}
	return nil, askWhom(typed, found, fit, refuse.ListAdvice(f.Pressed)).OrRefuse()
}

// Settled reads the patients whom a button gave by id. It refuses if any has left, or been hidden, since.
func (f Finder) Settled() (all []*store.Character, _ error) {
	for _, id := range f.Answer.Patients {
		c := f.Character(id)
		if c == nil {
			return nil, refuse.Overtaken
		}
		all = append(all, c)
	}
	return all, nil
}

// isSettled reports a name for which a button or an answer has given the character.
func (f Finder) isSettled(typed string) bool {
	_, settled := f.Answer.Picks[typed]
	return settled
}

// exactly finds the character whom typed text stands for beyond doubt, or gives nil.
func (f Finder) exactly(typed string) *store.Character {
	if f.isSettled(typed) {
		return f.Character(f.Answer.Picks[typed])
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

// isNobodys reports a name that has not been settled, and fits nobody.
func (f Finder) isNobodys(name string) bool {
	if f.isSettled(name) || f.exactly(name) != nil {
		return false
	}
	_, fit := f.candidates(name)
	return !fit
}

// candidates lists those whom typed text fits or, if there are none, the few whom it is nearest to.
func (f Finder) candidates(typed string) (found []store.Mention, fit bool) {
	type nearby struct {
		store.Mention
		distance int
	}
	if isMe(typed) {
		return f.own(), true
	}
	name, markedHidden := names.CutHidden(typed)
	search := names.NewSearch(name)
	var near []nearby
	for l := range f.Known() {
		mayBeMeant := l.Hidden || !markedHidden
		if mayBeMeant && search.Fit(l.Key, l.Words) >= names.Loose {
			found = append(found, l.Mention())
		}
		if len(found) > MostOffered {
			break
		}
		if found != nil {
			continue
		}
		distance, isNear := search.Distance(l.Key, l.Words)
		isAmongNearest := len(near) < mostNear || distance < near[mostNear-1].distance
		if isNear && isAmongNearest {
			near = append(near, nearby{l.Mention(), distance})
			slices.SortStableFunc(near, func(a, b nearby) int { return cmp.Compare(a.distance, b.distance) })
			near = near[:min(len(near), mostNear)]
		}
	}
	if found != nil {
		return found, true
	}
	for _, n := range near {
		found = append(found, n.Mention)
	}
	return found, false
}

// isMe reports the word for the caller's own character. One who is called that comes first.
func isMe(typed string) bool { return names.Key(typed) == "me" }

// own lists the characters whom the caller plays.
func (f Finder) own() (found []store.Mention) {
	for l := range f.Known() {
		if f.Owns(l.Owner) {
			found = append(found, l.Mention())
		}
	}
	return found
}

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
	return offering(Ask(text), typed, found)
}

func offering(q *Question, typed string, found []store.Mention) *Question {
	for _, who := range found[:min(len(found), MostOffered)] {
		q = q.OrMeant(typed, who)
	}
	return q
}

// Labels names as many characters as a question offers.
func Labels(found []store.Mention) (labels []string) {
	for _, who := range found[:min(len(found), MostOffered)] {
		labels = append(labels, audience.Label(who.Name, who.Hidden))
	}
	return labels
}
