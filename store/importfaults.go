package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// reworded gives the JSON library's error in words for someone who has the file open in an editor.
func reworded(text []byte, err error) error {
	if errors.Is(err, errTooManyCharacters) {
		return errTooManyCharacters
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("it is empty or cut short, at %s, before its last }", placeOf(text, int64(len(text)), ""))
	}
	if e, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return syntaxFault(text, e)
	}
	e, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	if errors.Is(err, json.ErrUnknownName) {
		return fmt.Errorf("%s has the unknown key %.64q", placeOf(text, e.ByteOffset, e.JSONPointer.Parent()), e.JSONPointer.LastToken())
	}
	place := placeOf(text, e.ByteOffset, e.JSONPointer)
	if long, ok := errors.AsType[tooLong](err); ok {
		return fmt.Errorf("%s %w", place, long)
	}
	if wrong, ok := errors.AsType[core.UnknownWord](err); ok {
		return fmt.Errorf("%s %w", place, wrong)
	}
	return fmt.Errorf("%s should hold %s", place, kindInWords(e.GoType))
}

// syntaxFault names the slip that made a file invalid JSON, from what stands at the fault and just before it.
func syntaxFault(text []byte, e *jsontext.SyntacticError) error {
	before := bytes.TrimRight(text[:e.ByteOffset], " \t\r\n")
	last, _ := utf8.DecodeLastRune(before)
	found, size := utf8.DecodeRune(text[e.ByteOffset:])
	place := placeOf(text, e.ByteOffset, "")
	switch {
	case found == '/' || found == '#':
		return fmt.Errorf("%s has a comment, which JSON does not allow", place)
	case len(before) == 0:
		return errors.New("it is not a Bedside export, which is plain text that begins with {")
	case errors.Is(e, jsontext.ErrDuplicateName):
		return fmt.Errorf("%s repeats the key %.64q", place, e.JSONPointer.LastToken())
	case found == utf8.RuneError && size == 1:
		return fmt.Errorf("%s has a letter that is not UTF-8, so save the file in that encoding", place)
	case found == ',':
		return fmt.Errorf("%s has a comma too many, or a key or value is missing beside it", place)
	case found == '\\':
		return fmt.Errorf("%s has a backslash, which must be doubled", place)
	case strings.ContainsRune("'‘’“”„", found):
		return fmt.Errorf(`%s has the quote mark %c, where it needs a straight double one`, place, found)
	case found == '\n' || found == '\r':
		return fmt.Errorf("%s ends inside text, so a quote mark is missing", place)
	case strings.ContainsRune(`"{[`, found) && !strings.ContainsRune(",:{[", last):
		return fmt.Errorf("%s lacks a comma or a colon before the next %c", placeOf(text, int64(len(before)), ""), found)
	case strings.ContainsRune("}]", found) && last == ':':
		return fmt.Errorf("%s has a key with no value", placeOf(text, int64(len(before)), ""))
	case strings.ContainsRune("{}[]:", found):
		return fmt.Errorf("%s has a stray %c, so a bracket there or earlier is missing or extra", place, found)
	}
	return fmt.Errorf("%s can't be read at %.40q: a key needs double quotes and a colon, and a value is text in quotes, a whole number, true or false",
		place, wordAt(text, e.ByteOffset))
}

func wordAt(text []byte, offset int64) []byte {
	const ends = " \t\r\n,:{}[]\""
	word := text[bytes.LastIndexAny(text[:offset], ends)+1:]
	if end := bytes.IndexAny(word, ends); end > 0 {
		return word[:end]
	}
	return word
}

// besideShock gives the keys that say how each state of shock will end.
var besideShock = map[sohl.Shock]string{
	sohl.Stunned:       `"retest_in_minutes"`,
	sohl.Incapacitated: `"extended_shock" or "retest_in_minutes"`,
	sohl.Unconscious:   `"coma", "extended_shock" or "retest_in_minutes"`,
}

// explain names the key that a character lacks, where the rules would refuse them for the 0 that was read in its place.
// Any other reason is passed on.
func (d *archivedData) explain(reason error) error {
	boxes, hasHealth := d.Sheet.Get(nwod.Health)
	unrated := slices.IndexFunc(d.Wounds, func(w sohl.Wound) bool { return w.Treated && w.HR == 0 })
	switch {
	case reason == nil:
		return nil
	case hasHealth && d.Track.Boxes == 0:
		return fmt.Errorf(`the sheet gives Health, so it needs "track": {"boxes": %d}`, boxes)
	case d.Mending > 0 && d.Track.Boxes == 0:
		return errors.New(`"mending_minutes" needs a "track" with damage on it`)
	case d.RetestIn == 0 && d.SoHL().InOrdinaryShock() && besideShock[d.Shock] != "":
		return fmt.Errorf(`"shock" is %q, which needs %s beside it: add that, or take out "shock" and any "shock_wound"`, d.Shock, besideShock[d.Shock])
	case unrated >= 0:
		return fmt.Errorf(`wound %d is "treated", so it needs an "hr"`, unrated+1)
	case errors.Is(reason, sohl.ErrNoTrauma):
		return fmt.Errorf(`%w, so add a "shock_wound" with its "shock_value" and "injury_level"`, reason)
	case errors.As(reason, new(core.MissingTraits)):
		return fmt.Errorf(`%w, which their state needs under "traits"`, reason)
	}
	return reason
}

// placeOf gives a place in a file, such as "line 7 (character 1, wound 2, level)". Lists count from 1.
func placeOf(text []byte, offset int64, pointer jsontext.Pointer) string {
	line := 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n"))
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

func kindInWords(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false, with no quotes"
	case reflect.String:
		return "text in quotes"
	case reflect.Slice:
		return "a list in [ ]"
	case reflect.Struct, reflect.Map:
		return "an object in { }"
	}
	return "a whole number within its range, with no quotes"
}
