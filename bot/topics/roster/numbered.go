package roster

import (
	"cmp"
	"fmt"
	"slices"

	"bedside/bot/ask"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/store"
	"bedside/store/names"
)

const toLeaveAGap store.Consent = "leave a gap"

// addNumbered adds copies of a character, each with the next number.
func addNumbered(t *turn.Turn, c store.Character) (o store.Outcome, err error) {
	effect, err := fillInSheet(t, &c)
	if err := cmp.Or(err, t.CheckRoomInCampaign(t.Args.Int(count))); err != nil {
		return o, err
	}
	first, err := firstNumber(t, &c)
	if err != nil {
		return o, err
	}
	o.Kind = store.Action
	stem := c.Name
	for n := range t.Args.Int(count) {
		c.Name, err = names.Clean(fmt.Sprint(stem, " ", first+n))
		if err != nil {
			return o, refuse.BadNumberedName(err)
		}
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
	isInTheWay := func(n int) bool { return n > highestKnown && n <= highestKnown+t.Args.Int(count) }
	switch {
	case c.Hidden || t.Answer.Agrees(toLeaveAGap):
		return highest + 1, nil
	case slices.ContainsFunc(hidden, isInTheWay):
		return 0, ask.New(refuse.AskToLeaveAGap(fmt.Sprint(c.Name, " ", highest+1))).OrAgree("Add anyway", command.Danger, toLeaveAGap)
	}
	return highestKnown + 1, nil
}
