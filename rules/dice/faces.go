package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// maxLength is the most characters that entered dice may have, which is all that Discord sends.
const maxLength = 6000

// An entry is a face as it was entered. Its digits tell a tens die's 00 from 100.
type entry struct{ face, digits int }

var (
	errNoFaces   = errors.New("there is no face among them; enter the number that each die shows, such as `8 3 7`")
	errNotDigits = errors.New("each face must be in plain digits, such as `8 3 7`")
	errNumbered  = errors.New("they look like a numbered list; enter only the faces")

	numberedList = regexp.MustCompile(`^[^(]*\d\)[^(]*\d\)`)
	numberWords  = regexp.MustCompile(`\b(?:zero|(?:one|two|three|four|five|seven|eight|nine|ten)s?|six(?:es)?|eleven|twelve|` +
		`(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|twice|thrice|double|triple)\b`)
	arrows = strings.NewReplacer("->", "→", "=>", "→", "⇒", "→", "⟶", "→", "➡", "→", "<-", "←", "⟵", "←")
)

func readFaces(typed string) ([]entry, error) {
	if utf8.RuneCountInString(typed) > maxLength {
		return nil, fmt.Errorf("they are longer than %d characters", maxLength)
	}
	text := plain(typed)
	if strings.Trim(text, " ,;") == "" {
		return nil, nil
	}
	if strings.ContainsFunc(text, picturesNumber) || numberWords.MatchString(text) {
		return nil, errNotDigits
	}
	if numberedList.MatchString(text) {
		return nil, errNumbered
	}
	numbers, err := faceNumbers(findNumbers(text))
	if err != nil {
		return nil, err
	}
	if len(numbers) == 0 {
		return nil, errNoFaces
	}
	entries := make([]entry, len(numbers))
	for i, n := range numbers {
		face, err := strconv.Atoi(n.digits)
		if n.digits == "00" {
			face = int(D100)
		}
		severalZeros := face == 0 && n.digits != "0"
		if err != nil || face > int(D100) || severalZeros {
			return nil, fmt.Errorf("entry %d is not the face of any die up to a d100; put a space between faces", i+1)
		}
		entries[i] = entry{face: face, digits: len(n.digits)}
	}
	return entries, checkSigns(numbers, entries)
}

// plain gives the text in lower case, with one kind each of digit, space, dash and arrow.
func plain(typed string) string {
	text := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.Is(unicode.Pd, r) || r == '−':
			return '-'
		}
		return unicode.ToLower(r)
	}, width.Fold.String(typed))
	return arrows.Replace(text)
}

// picturesNumber reports whether a character shows a number that passing over it would lose.
func picturesNumber(r rune) bool {
	const keycap = '\u20e3'
	isOtherNumeral := r > unicode.MaxASCII && unicode.IsNumber(r)
	return isOtherNumeral || r == keycap || strings.ContainsRune("⚀⚁⚂⚃⚄⚅🔟💯", r)
}
