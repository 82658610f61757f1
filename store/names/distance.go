package names

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

const (
	// lettersPerSlip is how many letters must be typed for each slip that is forgiven.
	lettersPerSlip = 3
	maxNameSlips   = 3
	maxWordSlips   = 2
	// maxWordsCompared bounds the work of comparing word by word.
	maxWordsCompared = 6
)

// Distance says whether a name is near enough to the typed text to be suggested. Among those
// that are, a smaller distance is nearer. Its work is bounded, however long the two are.
func (s *Search) Distance(key, words []byte) (distance int, near bool) {
	var buffer [MaxLength]rune
	name := appendLetters(buffer[:0], s.spelling(key, words))
	if len(s.letters) == 0 || len(name) == 0 {
		return 0, false
	}
	distance, near = nameDistance(s.letters, name)
	if near && distance <= 1 {
		return distance, true
	}
	if byWord, found := s.wordDistance(words); found && (!near || byWord < distance) {
		return byWord, true
	}
	return distance, near
}

// spelling picks the form of a name to compare: its [Words], or its [Key] if only emoji or punctuation were typed.
func (s *Search) spelling(key, words []byte) []byte {
	if len(s.words) == 0 {
		return key
	}
	return words
}

// appendLetters appends the characters of text, without its spaces, up to MaxLength in all.
func appendLetters(letters []rune, text []byte) []rune {
	for len(text) > 0 && len(letters) < MaxLength {
		r, size := utf8.DecodeRune(text)
		if r != ' ' {
			letters = append(letters, r)
		}
		text = text[size:]
	}
	return letters
}

// nameDistance finds a whole name near if it is a few slips away, holds the typed text, or begins it.
func nameDistance(typed, name []rune) (distance int, near bool) {
	allowed := min(len(typed)/lettersPerSlip, maxNameSlips)
	if typed[0] == name[0] { // people rarely get the first letter wrong
		allowed++
	}
	if n := slips(typed, name, allowed); n <= allowed {
		return n, true
	}
	if len(name) < len(typed) {
		return len(typed) - len(name), slices.Equal(typed[:len(name)], name)
	}
	for start := range len(name) - len(typed) + 1 {
		if slices.Equal(name[start:start+len(typed)], typed) {
			return len(name) - len(typed), true
		}
	}
	return 0, false
}

// wordDistance finds a name near if each typed word is near one of its words, in any order.
func (s *Search) wordDistance(words []byte) (distance int, near bool) {
	if len(s.eachWord) == 0 || len(s.eachWord) > maxWordsCompared {
		return 0, false
	}
	var buffer [MaxLength]rune
	distance = 1 // so that a whole name with as many slips comes first
	for _, typed := range s.eachWord {
		allowed := min(len(typed)/lettersPerSlip, maxWordSlips)
		fewest := allowed + 1
		for word := range bytes.SplitSeq(words, space) {
			fewest = min(fewest, slips(typed, appendLetters(buffer[:0], word), allowed))
		}
		if fewest > allowed {
			return 0, false
		}
		distance += fewest
	}
	return distance, true
}

// Slips counts the typing slips between typed text and a name, or gives limit+1 if there are more than limit.
func Slips(typed, name string, limit int) int {
	letters := []rune(name)
	return slips([]rune(typed), letters[:min(len(letters), MaxLength)], limit)
}

// slips counts the letters added, dropped, changed or swapped with the next that turn a into b.
// It gives limit+1 for any count past the limit, and so fills only a band of the usual table.
func slips(a, b []rune, limit int) int {
	if max(len(a)-len(b), len(b)-len(a)) > limit {
		return limit + 1
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	tooMany := uint8(limit + 1)

	// row[j] is the count for a[:i] and b[:j]. Only the last three rows are needed.
	var rows [3][MaxLength + 2]uint8
	row, previous, earlier := &rows[0], &rows[1], &rows[2]
	for j := range min(len(b), limit+1) + 1 {
		row[j] = uint8(j)
	}
	for i := 1; i <= len(a); i++ {
		row, previous, earlier = earlier, row, previous
		first, last := max(1, i-limit), min(len(b), i+limit)
		row[first-1] = min(uint8(i), tooMany)
		row[last+1] = tooMany
		fewest := row[first-1]
		for j := first; j <= last; j++ {
			count := previous[j-1]
			if a[i-1] != b[j-1] {
				count = 1 + min(count, previous[j], row[j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					count = min(count, 1+earlier[j-2])
				}
			}
			row[j] = count
			fewest = min(fewest, count)
		}
		if fewest >= tooMany {
			return limit + 1
		}
	}
	return int(min(row[len(b)], tooMany))
}
