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

const toLeaveAGap turn.Consent = "leave a gap"

// namesToAdd gives those of a count, or of a range that was typed into the form, or else the character's own.
func namesToAdd(t *turn.Turn, c *store.Character) (all []string, err error) {
	if !t.Args.Has(countOption) {
		// The form has no field for a count.
		if t.Call.Route != nil {
			all, err = t.Finder().Range(c.Name)
		}
		if all == nil {
			all = []string{c.Name}
		}
		return all, err
	}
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

// addEach adds a copy of a character under each name that the options give.
func addEach(t *turn.Turn, c store.Character) (o store.Outcome, err error) {
	all, err := namesToAdd(t, &c)
	if err != nil {
		return o, err
	}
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
	var highestKnown int
	var hidden []int
	for l := range t.View.Listings(&t.Campaign) {
		n := series.Number(l.Key)
		switch {
		case !l.Hidden:
			highestKnown = max(highestKnown, n)
		case t.IsGM:
			hidden = append(hidden, n)
		}
	}
	highest := slices.Max(append(hidden, highestKnown))
	isInTheWay := func(n int) bool { return n > highestKnown && n <= highestKnown+t.Args.Int(countOption) }
	switch {
	case c.Hidden || t.Answer.Agrees(toLeaveAGap):
		return highest + 1, nil
	case slices.ContainsFunc(hidden, isInTheWay):
		return 0, turn.Ask(fmt.Sprintf("Hidden characters hold the next numbers, so these would begin at %s, and players would see the gap. Add them anyway, or choose another `name`.", card.Bold(fmt.Sprint(c.Name, " ", highest+1)))).OrAgree("Add anyway", command.Danger, toLeaveAGap)
	}
	return highestKnown + 1, nil
}
