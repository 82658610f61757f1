package topics

import (
	"cmp"
	"fmt"
	"slices"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/store"
	"bedside/store/names"
)

const (
	toLeaveAGap store.Consent = "leave a gap"
	toAddEach   store.Consent = "add each"
	toAddAsOne  store.Consent = "add as one"
)

// namesToAdd gives those of a count, or of a range that was typed into the form, or else the character's own.
func namesToAdd(t *turn.Turn, c *store.Character) ([]string, error) {
	if t.Args.Has(countOption) {
		return numberedNames(t, c)
	}
	// The form has no field for a count.
	if t.Call.Route == nil || t.Answer.Agrees(toAddAsOne) {
		return []string{c.Name}, nil
	}
	all, err := t.Finder().Range(c.Name)
	switch {
	case err != nil:
		return nil, err
	case all == nil:
		return []string{c.Name}, nil
	case t.Answer.Agrees(toAddEach):
		return all, nil
	}
	q := turn.Ask(fmt.Sprintf("Is %s a crowd of %d with the same sheet, or one character's name?", card.Bold(c.Name), len(all)))
	return nil, q.OrAgree("Add "+card.Count(len(all), "character"), command.Primary, toAddEach).OrAgree("Add as one", command.Plain, toAddAsOne)
}

func numberedNames(t *turn.Turn, c *store.Character) (all []string, _ error) {
	first, err := firstNumber(t, c)
	if err != nil {
		return nil, err
	}
	for n := range t.Args.Int(countOption) {
		numbered, err := names.Clean(fmt.Sprint(c.Name, " ", first+n))
		if err != nil {
			return nil, command.Refusef("With its number, that `name` %v. Choose a shorter one.", err)
		}
		all = append(all, numbered)
	}
	return all, nil
}

// addEach adds a copy of a character under each name.
func addEach(t *turn.Turn, c store.Character, all []string) (o store.Outcome, err error) {
	effect, err := fillInSheet(t, &c)
	if err := cmp.Or(err, t.CheckRoomInCampaign(len(all)), t.CheckRoomFor(c.Owner, len(all))); err != nil {
		return o, err
	}
	o.Kind = store.Action
	for _, c.Name = range all {
		if err := t.CheckName(&store.Character{}, &c); err != nil {
			return o, err
		}
		o.Parts = append(o.Parts, c.Affected(effect))
	}
	return o, nil
}

// firstNumber goes on from the highest in use. A gap in the numbers would tell players of hidden
// characters, so known ones go on from a hidden one's number only where they must, and a GM agrees.
func firstNumber(t *turn.Turn, c *store.Character) (int, error) {
	series := names.SeriesOf(c.Name)
	var highestKnown, highest int
	var hidden []int
	for l := range t.View.Listings(&t.Campaign) {
		n := series.Number(l.Key)
		switch {
		case !l.Hidden:
			highestKnown = max(highestKnown, n)
			highest = max(highest, n)
		case t.IsGM:
			hidden = append(hidden, n)
			highest = max(highest, n)
		}
	}
	isInTheWay := func(n int) bool { return n > highestKnown && n <= highestKnown+t.Args.Int(countOption) }
	switch {
	case c.Hidden || t.Answer.Agrees(toLeaveAGap):
		return highest + 1, nil
	case slices.ContainsFunc(hidden, isInTheWay):
		return 0, turn.Ask(fmt.Sprintf("Hidden characters hold the next numbers, so these would begin at %s, and players would see the gap. Add them anyway, or choose another `name`.", card.Bold(fmt.Sprint(c.Name, " ", highest+1)))).OrAgree("Add anyway", command.Danger, toLeaveAGap)
	}
	return highestKnown + 1, nil
}
