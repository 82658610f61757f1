package store

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// neededKeys lists, by an object's folded key, those that it cannot leave out. Every export has them,
// and a 0 in their place would pass for a real value. Validation refuses the other missing ones.
var neededKeys = map[string][]string{
	"":              {"clock_minutes"},
	"coma":          {"spent_minutes"},
	"shockwound":    {"shock_value", "injury_level"},
	"intensivecare": {"pool"},
	"nursing":       {"bonus"},
}

// foldKey ignores what decoding ignores in a key.
func foldKey(key string) string { return keySeparators.Replace(strings.ToLower(key)) }

var keySeparators = strings.NewReplacer("_", "", "-", "")

// A blankCheck looks through a file for what decoding takes for a zero: null, empty text and missing keys.
type blankCheck struct {
	text []byte
	from *jsontext.Decoder
}

// checkForBlanks is for a file that has been decoded, and so is well formed.
func checkForBlanks(text []byte) error {
	check := blankCheck{text, jsontext.NewDecoder(bytes.NewBuffer(text))}
	return check.value("")
}

func (g blankCheck) value(key string) error {
	token, err := g.from.ReadToken()
	switch {
	case err != nil:
		return err
	case token.Kind() == 'n':
		return g.refuse("is null, where it needs a value")
	case token.Kind() == '"' && token.String() == "":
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
	return fmt.Errorf("line %d (%.100s) %s", lineAt(g.text, g.from.InputOffset()), cmp.Or(g.from.StackPointer(), "/"), cause)
}

func lineAt(text []byte, offset int64) int {
	return 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n"))
}
