package command

import (
	"strings"
	"unicode"
	"unicode/utf16"
)

// Width measures text in UTF-16 units, which is never less than Discord's count of characters.
func Width(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// Cut shortens text to a width, ending it with an ellipsis.
func Cut(text string, most int) string {
	if len(text) <= most || Width(text) <= most {
		return text
	}
	units := 0
	for i, r := range text {
		units += utf16.RuneLen(r)
		if units >= most {
			return strings.TrimRight(text[:i], `\`) + "…"
		}
	}
	return text
}

// IsControl reports whether a screen might obey r instead of showing it.
func IsControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
