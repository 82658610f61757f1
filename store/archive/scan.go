package archive

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"bedside/store"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"bedside/rules/core"
	"bedside/rules/sohl"
)

// Limits on an import's JSON, which bound the time and memory of decoding it.
const (
	// maxTextBytes is for a key, a text or a number. It fits any name, even in \u escapes.
	maxTextBytes = 2048
	// maxDepth is for lists and objects inside one another. An export goes 6 deep.
	maxDepth = 10
	// maxTokens counts the whole file's keys, values and brackets. The largest campaign has about 3,000,000.
	maxTokens = 4_000_000
)

// mostItems limits an import's lists, by their keys. Any other list may be as long as that of the characters.
var mostItems = map[string]int64{
	"wounds":         sohl.MostWounds,
	"lasting_harm":   sohl.MostImpairments,
	"foreseen_rolls": sohl.MostForeseenRead,
}

// neededKeys lists the keys that an import's objects must have, by the key of each object or its list. Left out,
// these would be read as a 0, which passes for a real value or is refused as if the file had said it.
var neededKeys = map[string][]string{
	"":               {"clock_minutes"},
	"characters":     {"name"},
	"track":          {"boxes"},
	"intensive_care": {"pool", "next_roll_minutes"},
	"shock_wound":    {"shock_value", "injury_level"},
	"extended_shock": {"hr", "next_roll_minutes"},
	"coma":           {"hr", "next_roll_minutes", "spent_minutes"},
	"infection":      {"hr", "next_roll_minutes"},
	"nursing":        {"now", "bonus"},
	"wounds":         {"location", "level"},
	"bleeding":       {"now", "next_test_minutes"},
	"lasting_harm":   {"part", "penalty"},
	"foreseen_rolls": {"d100"},
}

// An importText is an import's JSON, with what scan learns of it.
type importText struct {
	text    []byte
	version int
	// missingKey is held back until the file is decoded, since a misspelt key is better refused as unknown.
	missingKey error
}

// A nesting is a list or an object that a scan is inside.
type nesting struct {
	// key is the key of the value being read: an object's latest, or a list's own.
	key string
	// missing holds an object's needed keys that have not come yet.
	missing []string
}

// scan makes one pass over the JSON, before any of it is decoded. It refuses what would be costly to decode, and what
// decoding would silently read as zero.
func (t *importText) scan() error {
	// Decoding refuses a repeated key. Looking for one here would keep a copy of every key.
	from := jsontext.NewDecoder(bytes.NewBuffer(t.text), jsontext.AllowDuplicateNames(true))
	fault := func(cause string) error {
		return fmt.Errorf("%s %s", t.place(from.InputOffset(), from.StackPointer()), cause)
	}
	var nestings [maxDepth + 1]nesting
	for range maxTokens {
		start := from.InputOffset()
		depth := from.StackDepth()
		inside := &nestings[depth]
		opening, count := from.StackIndex(depth)
		token, err := from.ReadToken()
		raw := bytes.TrimLeft(t.text[start:from.InputOffset()], " \t\r\n:,") // Asking the token would copy its text.
		switch {
		case err != nil:
			return t.reworded(err)
		case len(raw) > maxTextBytes:
			// The path is left out, since it would copy a long key.
			return fmt.Errorf("%s has a key or a value that is too long", t.place(from.InputOffset(), ""))
		case from.StackDepth() > maxDepth:
			return fault("is nested too deeply")
		case from.StackDepth() < depth:
			if opening == '{' && len(inside.missing) > 0 && t.missingKey == nil {
				t.missingKey = fault(fmt.Sprintf("ends without the key %q", inside.missing[0]))
			}
		case opening == '{' && count%2 == 0:
			inside.key = strings.ToLower(strings.ToUpper(token.String())) // The decoder also takes ſ for s.
			inside.missing = slices.DeleteFunc(inside.missing, func(needed string) bool { return needed == inside.key })
		case opening == '[' && count == cmp.Or(mostItems[inside.key], store.MaxCharacters):
			return fault(fmt.Sprint("is one too many for a list that holds at most ", count))
		case from.StackDepth() > depth:
			opened := &nestings[depth+1]
			opened.key = inside.key
			opened.missing = append(opened.missing[:0], neededKeys[inside.key]...)
		case string(raw) == "null":
			return fault("is null, where it needs a value")
		case string(raw) == `""`:
			return fault("is empty, where it needs a value")
		case depth == 1 && inside.key == "version":
			t.version, _ = strconv.Atoi(string(raw)) // Decoding refuses what is not a whole number.
		}
		// A newer format is not judged by this one's limits.
		if from.StackDepth() == 0 || t.version > archiveVersion {
			return nil
		}
	}
	return errors.New("it holds more values than any campaign")
}

// place gives a place in the file, such as "line 7 (character 1, wound 2, level)". Lists count from 1.
func (t *importText) place(offset int64, pointer jsontext.Pointer) string {
	line := 1 + bytes.Count(t.text[:offset], []byte("\n"))
	var path string
	for step := range pointer.Tokens() {
		if index, err := strconv.Atoi(step); err == nil {
			path = fmt.Sprint(strings.TrimSuffix(path, "s"), " ", index+1)
		} else {
			path += ", " + step
		}
	}
	if path == "" {
		return fmt.Sprint("line ", line)
	}
	return fmt.Sprintf("line %d (%.100s)", line, strings.TrimPrefix(path, ", "))
}

// reworded gives the JSON library's error with its place, for someone who has the file open in an editor.
func (t *importText) reworded(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("it is empty or cut short, at %s, before its last }", t.place(int64(len(t.text)), ""))
	}
	if e, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Errorf("%s is not valid JSON: %w", t.place(e.ByteOffset, e.JSONPointer), e.Err)
	}
	e, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	if errors.Is(err, json.ErrUnknownName) {
		return fmt.Errorf("%s has the unknown key %.64q", t.place(e.ByteOffset, e.JSONPointer.Parent()), e.JSONPointer.LastToken())
	}
	place := t.place(e.ByteOffset, e.JSONPointer)
	if wrong, ok := errors.AsType[core.UnknownWord](err); ok {
		return fmt.Errorf("%s %w", place, wrong)
	}
	return fmt.Errorf("%s should hold %s", place, cmp.Or(kindsInWords[e.GoType.Kind()], "a whole number within its range, with no quotes"))
}

var kindsInWords = map[reflect.Kind]string{
	reflect.Bool:   "true or false, with no quotes",
	reflect.Uint64: "a Discord user id, in quotes",
	reflect.String: "text in quotes",
	reflect.Slice:  "a list in [ ]",
	reflect.Struct: "an object in { }",
	reflect.Map:    "an object in { }",
}
