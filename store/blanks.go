package store

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// neededKeys lists the keys that an import's objects must have, by the folded key of each object or its list. Left out,
// these would be read as a 0, which passes for a real value or is refused as if the file had said it.
var neededKeys = map[string][]string{
	"":              {"clock_minutes"},
	"characters":    {"name"},
	"track":         {"boxes"},
	"intensivecare": {"pool", "next_roll_minutes"},
	"shockwound":    {"shock_value", "injury_level"},
	"extendedshock": {"hr", "next_roll_minutes"},
	"coma":          {"hr", "next_roll_minutes", "spent_minutes"},
	"infection":     {"hr", "next_roll_minutes"},
	"nursing":       {"now", "bonus"},
	"wounds":        {"location", "level"},
	"bleeding":      {"now", "next_test_minutes"},
	"lastingharm":   {"part", "penalty"},
	"foreseenrolls": {"d100"},
}

// foldKey lowers a key's case and drops its hyphens and underscores, as the JSON decoder does when it matches keys.
func foldKey(key string) string { return keySeparators.Replace(strings.ToLower(key)) }

var keySeparators = strings.NewReplacer("_", "", "-", "")

// A blankCheck searches an import for what decoding would silently read as zero: null, empty text and missing keys.
type blankCheck struct {
	text []byte
	from *jsontext.Decoder
}

// checkForBlanks refuses an import that has a null, empty text or a missing key. The text must be well-formed JSON.
func checkForBlanks(text []byte) error {
	check := blankCheck{text, jsontext.NewDecoder(bytes.NewBuffer(text))}
	return check.value("")
}

func (g blankCheck) value(key string) error {
	start := g.from.InputOffset()
	token, err := g.from.ReadToken()
	switch {
	case err != nil:
		return err
	case token.Kind() == 'n':
		return g.refuse("is null, where it needs a value")
	case string(bytes.TrimLeft(g.text[start:g.from.InputOffset()], " \t\r\n:,")) == `""`: // Asking the token would copy its text.
		return g.refuse("is empty, where it needs a value")
	case token.Kind() == '[':
		return g.list(key)
	case token.Kind() == '{':
		return g.object(key)
	}
	return nil
}

func (g blankCheck) list(key string) error {
	for g.from.PeekKind() != ']' {
		if err := g.value(key); err != nil {
			return err
		}
	}
	_, err := g.from.ReadToken()
	return err
}

func (g blankCheck) object(key string) error {
	missing := slices.Clone(neededKeys[key])
	for {
		token, err := g.from.ReadToken()
		if err != nil {
			return err
		}
		if token.Kind() == '}' {
			break
		}
		member := foldKey(token.String())
		missing = slices.DeleteFunc(missing, func(needed string) bool { return foldKey(needed) == member })
		if err := g.value(member); err != nil {
			return err
		}
	}
	if len(missing) > 0 {
		return g.refuse(fmt.Sprintf("ends without the key %q", missing[0]))
	}
	return nil
}

func (g blankCheck) refuse(cause string) error {
	return fmt.Errorf("%s %s", placeOf(g.text, g.from.InputOffset(), g.from.StackPointer()), cause)
}
