package console

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"bedside/bot/command"
)

// keptOffers is how many cards' buttons are remembered, so that a long script does not use ever more memory.
const keptOffers = 200

// An offer is the buttons of one card.
type offer struct {
	buttons []command.Button
	asker   seat
	private bool
}

// press picks a button by its number or its label's start on the newest card that the seat can see, or by its whole label on
// any such card, and presses it.
func (s *session) press(ctx context.Context, who seat, which string) error {
	var newest, all []command.Button
	for _, card := range slices.Backward(s.offers) {
		if !card.private || card.asker == who {
			all = append(all, card.buttons...)
		}
		if newest == nil {
			newest = all
		}
	}
	if all == nil {
		return mistakef("No card has offered %s a button yet.", who)
	}

	typed := foldLabel(which)
	n, notNumber := strconv.Atoi(which)
	whole := slices.IndexFunc(all, func(b command.Button) bool { return foldLabel(b.Label) == typed })
	begun := slices.DeleteFunc(slices.Clone(newest), func(b command.Button) bool { return !strings.HasPrefix(foldLabel(b.Label), typed) })
	var picked command.Button
	switch {
	case n >= 1 && n <= len(newest):
		picked = newest[n-1]
	case whole >= 0:
		picked = all[whole]
	case len(begun) == 1 && typed != "" && notNumber != nil: // A wrong number must not press "10 minutes".
		picked = begun[0]
	default:
		return mistakef("There is no button %s. The newest are %s.", quote(which), strings.Join(numbered(newest), " "))
	}
	s.show(who, s.ask(ctx, who, command.Request{Button: picked.ID}))
	return nil
}

// foldLabel sets aside case, spacing, and any emoji or sign before the first word.
func foldLabel(label string) string {
	if start := strings.IndexFunc(label, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit) }); start > 0 {
		label = label[start:]
	}
	return strings.Join(strings.Fields(strings.ToLower(label)), " ")
}

// numbered writes each button as "[1 Undo]".
func numbered(buttons []command.Button) (labels []string) {
	for i, button := range buttons {
		labels = append(labels, fmt.Sprintf("[%d %s]", i+1, button.Label))
	}
	return labels
}
