package dice

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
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
	errNoFaces = errors.New("there is no face among them; enter the number that each die shows, such as `8 3 7`")
	errInDoubt = errors.New("a number among them could be a count, a total or a modifier; enter only the faces, in plain digits with spaces between")
)

// marks may stand between a number and the word that says what it is.
const marks = "[ :=*_~(\\[`]*"

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

// What is passed over, as plainly no face.
var (
	// Notation may carry other rollers' modifiers, as in 5d10!>=8 or 2d6+1.
	notation = regexp.MustCompile(`\b\d*d(?:\d+|%)(?:!|[<>]=?\d+|[a-z]+[<>]?=?\d+|[+-]\d+)*`)
	remark   = anyOf(
		`\bhr`+marks+`\d+ *→ *\d+`, // HR 4 → 2
		`\b(?:against|vs\.?|versus|target|tn|dc|difficulty|need(?:s|ed|ing)?|hr)`+marks+`\d+`,
		`[→=(]`+marks+`(?:\d+[ *_]*(?:successes|hits)|1[ *_]*(?:success|hit))\b`,
		`\bin \d+ (?:minute|hour|day|week)s?\b`,
		`\d+-again`,
		`^\D*\d+ dice\b`,
	)
	// total is a last number that sums up the faces. The two groups hold the end of those.
	total = anyOf(`(\d)[^\pL\d]*=`+marks+`\d+\D*$`, `(\d)\D*\b(?:result|equals|makes|total|sum)`+marks+`\d+\D*$`)

	// otherSigns gives one kind of arrow, and removes markdown, angle brackets and an ellipsis, which only look like signs.
	otherSigns = strings.NewReplacer(
		"->", "→", "=>", "→", "⇒", "→", "⟶", "→", "➡", "→", "<-", "←", "⟵", "←",
		"**", " ", "><", " ", "> <", " ", ">, <", " ", "...", " ")
)

// What is refused, as it could be misread.
var (
	// notFaces is tried on the whole text.
	notFaces = anyOf(
		`[^\PN0-9]|[\x{20e3}⚀-⚅🔟💯]`, // a number that would be lost: another script's, a keycap or a picture
		`\b(?:zero|(?:one|two|three|four|five|seven|eight|nine|ten)s?|six(?:es)?|eleven|twelve|hundred|twice|thrice|double|triple)\b`,
		`\b(?:(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b`,
		`^[^(]*\d\)[^(]*\d\)`,     // a numbered list
		`^(?:\D*[^\dd])?\d+ +d\d`, // 3 d10
	)
	// doubtfulWord is tried on what is not passed over.
	doubtfulWord = anyOf(
		`\p{Latin}\d|\d\p{Latin}`, // only Latin, since Chinese and Japanese put no space between a word and a number
		`(?:\b(?:pool|day|for|mod|modifier|bonus|penalty|plus|minus|times|x|out of|under|over|successes|hits|total|sum)|[#×])`+marks+`\d`,
		`\d[ *_]*(?:times|x|failures|successes|hits|dice|(?:minute|hour|day|week)s?)\b|\b1[ *_]*(?:success|hit)\b`,
		`^\D*\d+ again|\d again\D*$`,
		`\d(?:[^\pL\d]*=|\D*\b(?:result|equals|makes))`+marks+`\d`, // a total that is not last
		`(?:^|\D)-\d|^ *- *\d|^\D*(?:\.|\+[^\pL\d]*)\d`,            // a negative number, or a sign before the first
	)
	// doubtfulSign is tried unless the signs only part the faces.
	doubtfulSign = anyOf(`\d[^\pL\d]*[-./:<>≤≥→←][^\pL\d]*\d`, `(?:\.|\+[^\pL\d]*)\d`, `\d(?:\*| \* )\d`)

	number = regexp.MustCompile(`\d+`)
)

// readFaces takes the whole numbers of a text, less those that are plainly no face. It refuses a text with one in doubt.
func readFaces(typed string) ([]entry, error) {
	if utf8.RuneCountInString(typed) > maxLength {
		return nil, fmt.Errorf("they are longer than %d characters", maxLength)
	}
	text := strings.ToLower(Plain(typed))
	// A bare list or a blank, which is the usual text, is spared the patterns.
	if strings.Trim(text, "0123456789 ,;") == "" {
		return readEntries(text)
	}
	if notFaces.MatchString(text) {
		return nil, errInDoubt
	}
	// A word is left for notation, so that the signs of "d100 = 62" only lead up to the face.
	text = notation.ReplaceAllString(otherSigns.Replace(text), " roll ")
	text = total.ReplaceAllString(remark.ReplaceAllString(text, " "), "$1$2")
	entries, err := readEntries(text)
	switch {
	case err != nil:
		return nil, err
	case entries == nil:
		return nil, errNoFaces
	case doubtfulWord.MatchString(text), doubtfulSign.MatchString(text) && !evenlyParted(text, entries):
		return nil, errInDoubt
	}
	return entries, nil
}

// readEntries takes every run of digits as a face.
func readEntries(text string) (entries []entry, _ error) {
	for i, digits := range number.FindAllString(text, -1) {
		face, err := strconv.Atoi(digits)
		if digits == "00" {
			face = int(D100)
		}
		severalZeros := face == 0 && digits != "0"
		if err != nil || face > int(D100) || severalZeros {
			return nil, fmt.Errorf("entry %d is not the face of any die up to a d100; put a space between faces", i+1)
		}
		entries = append(entries, entry{face: face, digits: len(digits)})
	}
	return entries, nil
}

// evenlyParted reports whether one sign stands between every two faces, and only separates them, as in 8-3-7.
// Two faces are too few to show a pattern: 8.5, 45+10 and 8/10 each mean something else.
func evenlyParted(text string, entries []entry) bool {
	gaps := number.Split(strings.ReplaceAll(text, "✓", ""), -1)[1:len(entries)]
	if len(entries) != 2 {
		return len(slices.Compact(gaps)) == 1
	}
	_, isPair := pair(entries)
	likeFaces := isPair || max(entries[0].face, entries[1].face) <= 10
	sign := strings.Trim(gaps[0], " ()[]`")
	return likeFaces && (sign == "-" || sign == "+" || sign == "/" && entries[1].face != 10)
}

// Plain gives typed text with one kind each of digit, space and dash, and without the invisible characters of a paste.
func Plain(typed string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.Is(unicode.Pd, r) || r == '−':
			return '-'
		}
		return r
	}, width.Fold.String(typed))
}
