package store

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Limits on what is stored.
const (
	MaxNameLength    = 64
	MaxCharacters    = 2000
	MaxOwnCharacters = 100
	MaxCampaigns     = 100
	MaxGMs           = 100
	MaxImportBytes   = 8 << 20
)

// HiddenSuffix tells a GM a hidden character from a known one of the same name.
const HiddenSuffix = " (hidden)"

// CleanName gives a name as it is stored and shown: as typed, but for stray spaces and
// control codes. Its error completes a sentence about the name.
func CleanName(typed string) (string, error) {
	name := norm.NFC.String(strings.Join(strings.Fields(strings.Map(dropControl, typed)), " "))
	key := NameKey(name)
	switch length := utf8.RuneCountInString(name); {
	case length > MaxNameLength:
		return "", fmt.Errorf("is %d characters long, and the limit is %d characters a name", length, MaxNameLength)
	case key == "":
		return "", errors.New("has nothing in it that can be seen")
	case strings.HasSuffix(key, NameKey(HiddenSuffix)):
		return "", errors.New(`ends in "(hidden)", which is how GMs are shown hidden characters`)
	}
	return name, nil
}

// dropControl keeps joiners and variation selectors, which emoji and some scripts need.
func dropControl(r rune) rune {
	const zeroWidthSpace, byteOrderMark = '\u200b', '\ufeff'
	if !unicode.IsSpace(r) && (unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == zeroWidthSpace || r == byteOrderMark) {
		return -1
	}
	return r
}

// NameKey is what two names share when people would take them for the same: it ignores
// letter case, spacing, normal form, unseen characters and the kind of apostrophe or quote.
func NameKey(name string) string {
	name = strings.Map(plainly, name)
	for i := range len(name) {
		if name[i] >= utf8.RuneSelf {
			// Normalising can bring out spaces and apostrophes, so they are mapped again.
			return strings.Map(plainly, norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name))))
		}
	}
	return strings.ToLower(name)
}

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
