package console

import (
	"slices"
	"strconv"
	"strings"

	"bedside/bot/command"
)

// keptRows bounds the memory of a long script.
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

// find takes a number on the newest row, or a label on any.
func (rows *buttonRows) find(who seat, which string) (command.Button, error) {
	seen := rows.seenBy(who)
	if len(seen) == 0 {
		return command.Button{}, mistakef("No card has offered %s a button yet.", who)
	}
	newest := seen[0]
	if n, err := strconv.Atoi(which); err == nil && n >= 1 && n <= len(newest) {
		return newest[n-1], nil
	}
	for _, button := range slices.Concat(seen...) {
		if strings.EqualFold(button.Label, which) {
			return button, nil
		}
	}
	// A first word will do, but only on the newest card, where it is plain what is meant.
	for _, button := range newest {
		if first, _ := cutWord(button.Label); strings.EqualFold(first, which) {
			return button, nil
		}
	}
	return command.Button{}, mistakef("There is no button %s. The newest are %s.", quote(which), numbered(newest))
}

func numbered(buttons []command.Button) string {
	labels := make([]string, len(buttons))
	for i, button := range buttons {
		labels[i] = "[" + strconv.Itoa(i+1) + " " + button.Label + "]"
	}
	return strings.Join(labels, " ")
}
