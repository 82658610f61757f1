package scene

import (
	"fmt"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// perPage keeps a page short on a phone, and within Discord's limits with the longest names.
const perPage = 12

// Page draws the page of a list that the caller turned to, or its first, below some
// opening lines. Only that page's items are turned into lines.
func Page[T any](v *Sight, title, opening string, items []T, line func(T) string) command.Message {
	pages := max(1, (len(items)+perPage-1)/perPage)
	page := int(min(max(v.scene.Ref(), 1), uint64(pages)))
	var lines []string
	if opening != "" {
		lines = append(lines, opening)
	}
	for _, item := range items[(page-1)*perPage : min(page*perPage, len(items))] {
		lines = append(lines, line(item))
	}
	m := card.Notice(title, lines...)
	if pages > 1 {
		m.Footer = fmt.Sprintf("Page %d of %d", page, pages)
	}
	if page > 1 {
		m.Buttons = append(m.Buttons, v.Turn("Previous", nil, uint64(page-1)))
	}
	if page < pages {
		m.Buttons = append(m.Buttons, v.Turn("Next", nil, uint64(page+1)))
	}
	m.Replaces = v.Turned()
	return m
}

// Turn is a button that runs the same command again at another place in its list, for the
// same audience. The subject may be nil.
func (v *Sight) Turn(label string, subject *store.Character, ref uint64) command.Button {
	press := command.Press{Path: v.scene.call.Command.Path, Ref: ref, Secret: v.private}
	if subject != nil {
		press.Subject = uint64(subject.ID)
	}
	return command.Button{Label: label, ID: press.ID()}
}

// Turned reports whether the card is a new page for the one whose button was pressed.
func (v *Sight) Turned() bool { return v.scene.call.Button != "" }
