package names

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// plainLetters spells the letters that Unicode does not split into a letter and an accent.
var plainLetters = strings.NewReplacer(
	"æ", "ae", "œ", "oe", "þ", "th", "ø", "o", "đ", "d", "ð", "d", "ł", "l", "ħ", "h", "ı", "i", "ŧ", "t",
	"ŋ", "n", "ə", "e", "ɓ", "b", "ɗ", "d", "ƙ", "k", "ƒ", "f", "ɨ", "i", "ʉ", "u", "ƶ", "z", "ǥ", "g",
)

// Words is a name's loose form: in small letters, with accents, punctuation and emoji set
// aside, and one space between words. A number is a word of its own, and an apostrophe does
// not end a word, so that Kay is no word of Kay's Horse. Like keys, these are stored.
func Words(name string) string {
	name = strings.Map(dropSign, name)
	name = norm.NFKD.String(cases.Fold().String(norm.NFKD.String(name)))

	var words strings.Builder
	var last rune // the last letter or digit of the word being written, or 0 between words
	for _, r := range name {
		r = unicode.ToLower(dropSign(r))
		switch {
		case r < 0, r == '\'' && !unicode.IsDigit(last):
		case unicode.IsMark(r):
			if unicode.IsLetter(last) && !isAccent(r, last) {
				words.WriteRune(r)
			}
		case unicode.IsLetter(r), unicode.IsNumber(r):
			startsWord := last == 0 || unicode.IsDigit(r) != unicode.IsDigit(last)
			if startsWord && words.Len() > 0 {
				words.WriteByte(' ')
			}
			words.WriteRune(r)
			last = r
		default:
			last = 0
		}
	}
	return norm.NFC.String(plainLetters.Replace(words.String()))
}

// dropSign maps a character as plainly does, but keeps spaces. It also makes a space of each sign that normalising would
// spell out, such as ™ or an Arabic blessing.
func dropSign(r rune) rune {
	const (
		spelledOut = "™℠ℹ\ufdfa\ufdfb"
		tatweel    = '\u0640' // only stretches an Arabic word
	)
	switch {
	case unicode.IsSpace(r), r > unicode.MaxASCII && strings.ContainsRune(spelledOut, r):
		return ' '
	case r == tatweel:
		return -1
	}
	return plainly(r)
}

// isAccent reports whether a mark is one that people leave off this letter. Other marks,
// as in й, が and कि, make another letter.
func isAccent(mark, letter rune) bool {
	const (
		grave, acute, diaeresis = '\u0300', '\u0301', '\u0308'
		madda, hamzaBelow       = '\u0653', '\u0655'
	)
	switch {
	case unicode.In(letter, unicode.Latin, unicode.Greek, unicode.Hebrew):
		return true
	case unicode.Is(unicode.Arabic, letter):
		return mark < madda || mark > hamzaBelow
	case unicode.Is(unicode.Cyrillic, letter):
		isStressMark := mark == acute || mark == grave
		makesMacedonianLetter := letter == 'г' || letter == 'к'
		if isStressMark {
			return !makesMacedonianLetter
		}
		return mark == diaeresis && letter == 'е'
	}
	return false
}
