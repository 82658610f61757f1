package command

import (
	"strconv"
	"strings"
)

// A Press is what a button's id holds: enough to run its command after any restart.
// It names everything by id, so a button gives no name away.
type Press struct {
	Path string
	// Subject is the character to act on, if any.
	Subject uint64
	// Revision, unless 0, is the subject's or else the campaign's when the card was drawn.
	Revision uint64
	// Ref is the command's own: an entry, a question or a page.
	Ref    uint64
	Secret bool

	// Healer and Reused are the card's options, and count only if person For presses.
	For    uint64
	Healer uint64
	Reused []string
}

const (
	pressSeparator = "|"
	// Base 36 keeps the longest id well within Discord's 100 characters.
	pressBase = 36
)

func (p *Press) numbers() [5]*uint64 {
	return [...]*uint64{&p.Subject, &p.Revision, &p.Ref, &p.For, &p.Healer}
}

// ID writes the press as a button's id.
func (p Press) ID() string {
	id := append(make([]byte, 0, 100), p.Path...)
	for _, n := range p.numbers() {
		id = strconv.AppendUint(append(id, pressSeparator...), *n, pressBase)
	}
	if id = append(id, pressSeparator...); p.Secret {
		id = append(id, 's')
	}
	for _, value := range p.Reused {
		id = append(append(id, pressSeparator...), value...)
	}
	return string(id)
}

// ParsePress reads a button's id.
func ParsePress(id string) (p Press, ok bool) {
	parts, numbers := strings.Split(id, pressSeparator), p.numbers()
	if len(parts) < len(numbers)+2 {
		return Press{}, false
	}
	for i, n := range numbers {
		var err error
		if *n, err = strconv.ParseUint(parts[1+i], pressBase, 64); err != nil {
			return Press{}, false
		}
	}
	p.Path, p.Secret, p.Reused = parts[0], parts[len(numbers)+1] != "", parts[len(numbers)+2:]
	return p, true
}
