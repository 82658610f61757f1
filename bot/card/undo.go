package card

import (
	"fmt"

	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// Undone is an entry that has been reversed.
type Undone struct {
	Command string
	// Author is 0 for someone who has erased their identity.
	Author store.UserID
	// Clock is nil unless it was put back.
	Clock *rules.Minutes
	// Back are the characters as restored, and Gone those whom the entry had added.
	Back, Gone []*Figure
}

// Card says what was taken back, and how things stand now.
func (u Undone) Card() command.Message {
	lines := []string{"`/" + u.Command + "` by " + person(u.Author) + " is taken back. It stays in `/history`."}
	if u.Clock != nil {
		lines = append(lines, "The clock is back at "+Clock(*u.Clock)+".")
	}
	shown := u.Back[:min(len(u.Back), mostOutcomes)]
	for _, f := range shown {
		lines = append(lines, f.Line())
	}
	gone := u.Gone[:min(len(u.Gone), mostOutcomes-len(shown))]
	for _, f := range gone {
		lines = append(lines, Bold(f.Name)+" is no longer in the campaign.")
	}
	if more := len(u.Back) + len(u.Gone) - len(shown) - len(gone); more > 0 {
		lines = append(lines, fmt.Sprintf("…and %d more.", more))
	}
	m := Notice("↩️ Undone", lines...)
	if len(u.Back) == 1 && len(u.Gone) == 0 {
		m.Fields = u.Back[0].fields()
	}
	return m
}
