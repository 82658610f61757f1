package core

import (
	"fmt"
	"slices"
	"strings"
)

// Words spells out each of a list of values.
func Words[T fmt.Stringer](all []T) []string {
	words := make([]string, len(all))
	for i, value := range all {
		words[i] = value.String()
	}
	return words
}

// Named finds the value that a word stands for. It returns the zero value if there is none.
func Named[T fmt.Stringer](all []T, word string) (value T, found bool) {
	if i := slices.IndexFunc(all, func(v T) bool { return v.String() == word }); i >= 0 {
		return all[i], true
	}
	return value, false
}

// UnknownWord is the error for a word that stands for none of a list's values.
type UnknownWord struct {
	Word  string
	Known []string
}

func (e UnknownWord) Error() string {
	return fmt.Sprintf("is %.40q, but must be one of %s", e.Word, strings.Join(e.Known, ", "))
}

// ReadWord is [Named] for a file that may have been edited by hand. It ignores letter case and
// surrounding spaces, and an empty word gives the zero value.
func ReadWord[T fmt.Stringer](all []T, word string) (T, error) {
	value, found := Named(all, strings.ToLower(strings.TrimSpace(word)))
	if !found && word != "" {
		return value, UnknownWord{word, Words(all)}
	}
	return value, nil
}
