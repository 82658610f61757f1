package console

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"bedside/bot/command"
)

// keptRows is how many cards' buttons are remembered, so that a long script does not use ever more memory.
const keptRows = 200

// buttonRows holds the buttons of the latest cards, oldest first.
type buttonRows []buttonRow

type buttonRow struct {
	buttons []command.Button
	asker   seat
	private bool
}

func (rows *buttonRows) add(m command.Message, asker seat) {
	if len(m.Buttons) == 0 {
		return
	}
	if len(*rows) == keptRows {
		*rows = (*rows)[1:]
	}
	*rows = append(*rows, buttonRow{m.Buttons, asker, m.Private})
}

// seenBy returns the rows that a seat may see, newest first.
func (rows *buttonRows) seenBy(who seat) [][]command.Button {
	var seen [][]command.Button
	for _, row := range slices.Backward(*rows) {
		if !row.private || row.asker == who {
			seen = append(seen, row.buttons)
		}
	}
	return seen
}

// find picks a button by its number or its label's start on the newest card, or by its whole label on any card.
func (rows *buttonRows) find(who seat, which string) (command.Button, error) {
	seen := rows.seenBy(who)
	if len(seen) == 0 {
		return command.Button{}, mistakef("No card has offered %s a button yet.", who)
	}
	newest := seen[0]
	n, err := strconv.Atoi(which)
	isNumber := err == nil
	if isNumber && n >= 1 && n <= len(newest) {
		return newest[n-1], nil
	}
	typed := foldLabel(which)
	var fitting []command.Button
	// A wrong number must not press "10 minutes".
	if typed != "" && !isNumber {
		fitting = slices.DeleteFunc(slices.Clone(newest), func(b command.Button) bool { return !strings.HasPrefix(foldLabel(b.Label), typed) })
	}
	for _, button := range slices.Concat(seen...) {
		if foldLabel(button.Label) == typed {
			return button, nil
		}
	}
	switch len(fitting) {
	case 0:
		return command.Button{}, mistakef("There is no button %s. The newest are %s.", quote(which), numbered(newest, 1))
	case 1:
		return fitting[0], nil
	}
	return command.Button{}, mistakef("More than one button starts with %s. The newest are %s.", quote(which), numbered(newest, 1))
}

// foldLabel sets aside case, spacing, and any emoji or sign before the first word.
func foldLabel(label string) string {
	if start := strings.IndexFunc(label, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }); start > 0 {
		label = label[start:]
	}
	return strings.Join(strings.Fields(strings.ToLower(label)), " ")
}

func numbered(buttons []command.Button, first int) string {
	labels := make([]string, len(buttons))
	for i, button := range buttons {
		labels[i] = "[" + strconv.Itoa(first+i) + " " + button.Label + "]"
	}
	return strings.Join(labels, " ")
}
