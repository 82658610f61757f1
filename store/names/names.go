// Package names reads the names that people give and type, wherever they type them.
//
// A name has three forms: as it is shown ([Clean]), as it is told from other names ([Key]),
// and as it is loosely searched for ([Words]). A [Search] compares typed text with the last two.
package names

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxLength is the most characters that a name may have.
const MaxLength = 64

// HiddenSuffix follows a hidden character's name, so that a GM can tell them from a known character of the same name.
const HiddenSuffix = " (hidden)"

// maxTypedBytes is enough for any name in any Unicode normal form. Longer text is never normalised, since that is slow and
// can turn one character into eighteen.
const maxTypedBytes = 32 * MaxLength

var hiddenKey = Key(HiddenSuffix)

// Clean gives a name as it is stored and shown: as typed, but for stray spaces and
// control codes. Its error completes a sentence about the name.
func Clean(typed string) (string, error) {
	if len(typed) > maxTypedBytes {
		return "", tooLong(typed)
	}
	name := norm.NFC.String(strings.Join(strings.Fields(strings.Map(dropControl, typed)), " "))
	if utf8.RuneCountInString(name) > MaxLength {
		return "", tooLong(name)
	}
	key := Key(name)
	if key == "" {
		return "", errors.New("has nothing in it that can be seen")
	}
	if strings.HasSuffix(key, hiddenKey) {
		return "", errors.New(`ends in "(hidden)", which is how GMs are shown hidden characters`)
	}
	return name, nil
}

func tooLong(name string) error {
	return fmt.Errorf("is %d characters long, and the limit is %d characters a name", utf8.RuneCountInString(name), MaxLength)
}

// dropControl maps control codes to -1, for [strings.Map]. It keeps joiners and variation selectors, which emoji and some
// scripts need.
func dropControl(r rune) rune {
	const zeroWidthSpace, byteOrderMark = '\u200b', '\ufeff'
	isControl := unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == zeroWidthSpace || r == byteOrderMark
	if isControl && !unicode.IsSpace(r) {
		return -1
	}
	return r
}

// Key is what two names share when people would take them for the same: it ignores
// letter case, spacing, normal form, unseen characters and the kind of apostrophe or quote.
// Only a space between digits counts, or Rat 1 2 would be Rat 12.
// Keys are stored, so changing them changes the database's format.
func Key(name string) string {
	name = squeeze(name)
	for i := range len(name) {
		if name[i] >= utf8.RuneSelf {
			// Normalising can bring out spaces and apostrophes, so they are mapped again.
			return squeeze(norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name))))
		}
	}
	return strings.ToLower(name)
}

// squeeze applies plainly to each character, but leaves one space between two digits that were apart.
func squeeze(text string) string {
	var squeezed strings.Builder
	squeezed.Grow(len(text))
	var afterDigit, apart bool
	for _, r := range text {
		apart = apart || unicode.IsSpace(r)
		r = plainly(r)
		if r < 0 {
			continue
		}
		if afterDigit && apart && unicode.IsDigit(r) {
			squeezed.WriteByte(' ')
		}
		squeezed.WriteRune(r)
		afterDigit = unicode.IsDigit(r)
		apart = false
	}
	return squeezed.String()
}

// plainly gives apostrophes and quotes one form each, and drops spaces and unseen characters.
func plainly(r rune) rune {
	switch {
	case r > ' ' && r < 0x7f && r != '`':
		return r
	case strings.ContainsRune("‘’‚‛ʼʹʻ′`´", r):
		return '\''
	case strings.ContainsRune("“”„", r):
		return '"'
	case unicode.IsSpace(r), unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}

// CutHidden takes "(hidden)", in any case or spacing, off the end of typed text.
func CutHidden(typed string) (name string, marked bool) {
	const openingBrackets = "(（﹙︵⁽₍" // all that have the key "("
	if len(typed) > maxTypedBytes {
		return typed, false
	}
	start := strings.LastIndexAny(typed, openingBrackets)
	if start < 0 || Key(typed[start:]) != hiddenKey {
		return typed, false
	}
	return strings.TrimSpace(typed[:start]), true
}
