package rules

import (
	"fmt"
	"slices"
)

// Words spells out a list of values such as [PatientRolls].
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
