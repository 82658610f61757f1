package command

import (
	"strconv"
	"strings"
)

// A Press is what a button's id holds: enough to run its command after any restart.
// It names everything by id, so a button gives no name away.
type Press struct {
	Path string
	// Patient is the character to act on, if any.
	Patient uint64
	// Revision, unless 0, is the patient's or else the campaign's when the card was drawn.
	Revision uint64
	// Entry is the history entry or the question that it is about, if any.
	Entry uint64
	// Place is a page of a list, one of a question's answers, or the minute that a button ends, from 1.
	Place  uint64
	Secret bool

	// Healer and Kept are the card's options, and count only if person For presses.
	For    uint64
	Healer uint64
	Kept   []string
}

const (
	// pressVersion starts each id. Raise it with any change to what the rest means, so that
	// a button on an older card is refused and never misread.
	pressVersion   = "2"
	pressSeparator = "|"
	// Base 36 keeps the longest id within Discord's 100 characters.
	pressBase = 36
)

func (p *Press) numbers() [6]*uint64 {
	return [...]*uint64{&p.Patient, &p.Revision, &p.Entry, &p.Place, &p.For, &p.Healer}
}

// ID writes the press as a button's id.
func (p Press) ID() string {
	id := append(make([]byte, 0, 100), pressVersion+pressSeparator...)
	id = append(id, p.Path...)
	for _, n := range p.numbers() {
		id = strconv.AppendUint(append(id, pressSeparator...), *n, pressBase)
	}
	id = append(id, pressSeparator...)
	if p.Secret {
		id = append(id, 's')
	}
	for _, value := range p.Kept {
		id = append(append(id, pressSeparator...), value...)
	}
	return string(id)
}

// ParsePress reads a button's id, unless it is of another version.
func ParsePress(id string) (p Press, ok bool) {
	id, ok = strings.CutPrefix(id, pressVersion+pressSeparator)
	parts := strings.Split(id, pressSeparator)
	numbers := p.numbers()
	if !ok || len(parts) < len(numbers)+2 {
		return Press{}, false
	}
	for i, field := range numbers {
		n, err := strconv.ParseUint(parts[1+i], pressBase, 64)
		if err != nil {
			return Press{}, false
		}
		*field = n
	}
	p.Path = parts[0]
	p.Secret = parts[len(numbers)+1] != ""
	p.Kept = parts[len(numbers)+2:]
	return p, true
}
