package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store/names"
)

var errTooManyCharacters = fmt.Errorf("the limit is %d characters a campaign", MaxCharacters)

// ReadArchive reads an exported campaign, and refuses it whole if any part is wrong.
// The error names the place and the cause, and may quote the file.
func ReadArchive(file []byte) (Archive, error) {
	if len(file) > MaxImportBytes {
		return Archive{}, fmt.Errorf("the limit is %d MiB an import", MaxImportBytes>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return Archive{}, err
	}
	// The version is read first, so that a newer file is refused for being newer, and not for its unknown keys.
	var header archiveHeader
	if err := decodeJSON(text, &header, false); err != nil {
		return Archive{}, err
	}
	switch {
	case header.Version > archiveVersion:
		return Archive{}, fmt.Errorf("it is version %d, from a newer Bedside, and this one reads up to version %d", header.Version, archiveVersion)
	case header.Version == 1:
		return readFormat1Archive(text)
	}
	data := archiveData[rules.Settings, archivedData]{Settings: rules.DefaultSettings()}
	if err := data.decode(text); err != nil {
		return Archive{}, err
	}
	return checkedArchive(data.Settings, data.Clock, data.Characters)
}

func (d *archiveData[Settings, Character]) decode(text []byte) error {
	err := decodeJSON(text, d, true)
	switch {
	case err != nil:
		return err
	case !strings.EqualFold(strings.TrimSpace(d.Format), archiveFormat) || d.Version < 1:
		return fmt.Errorf(`it is not a Bedside export, which has "format": %q and "version": %d`, archiveFormat, archiveVersion)
	case d.Characters == nil:
		return errors.New(`it has no "characters" list`)
	}
	return checkForBlanks(text)
}

func checkedArchive(settings rules.Settings, clock core.Minutes, characters []archivedData) (Archive, error) {
	if err := settings.Validate(); err != nil {
		return Archive{}, fmt.Errorf("in settings, %w", err)
	}
	if clock < 0 || clock > core.MaxTime {
		return Archive{}, core.OutOfRange{What: "clock_minutes", Value: int64(clock), Max: int64(core.MaxTime)}
	}
	a := Archive{Settings: settings, Clock: clock}
	places := make(map[archivedName]int, len(characters))
	for i := range characters {
		c, err := characters[i].checked()
		key := archivedName{names.Key(c.Name), c.Hidden}
		if twin, taken := places[key]; err == nil && taken {
			err = fmt.Errorf("the name is also that of character %d", twin+1)
		}
		if err != nil {
			return Archive{}, inCharacter(i, characters[i].Name, err)
		}
		a.Characters = append(a.Characters, c)
		places[key] = i
	}
	for i := range a.Characters {
		if err := a.findCarers(&a.Characters[i], places); err != nil {
			return Archive{}, inCharacter(i, characters[i].Name, err)
		}
	}
	return a, nil
}

func inCharacter(index int, name string, err error) error {
	return fmt.Errorf("in character %d (%.64s), %w", index+1, name, err)
}

func (d *archivedData) checked() (Archived, error) {
	name, err := names.Clean(d.Name)
	if err != nil {
		return Archived{}, fmt.Errorf("the name %w", err)
	}
	player, err := strconv.ParseUint(cmp.Or(strings.TrimSpace(d.Player), "0"), 10, 64)
	if err != nil {
		return Archived{}, errors.New("player must be a Discord user id")
	}
	return Archived{Character{Name: name, Hidden: d.Hidden, NotifyOff: d.NotifyOff, Character: d.Clone()}, UserID(player), d.CarerNames}, d.Validate()
}

// tooLong is the error for one of a character's lists that passes its limit.
type tooLong struct{ most int }

func (e tooLong) Error() string { return fmt.Sprintf("can list at most %d", e.most) }

// atMost makes decoding a list of some type of item return tooMany as soon as the list passes most. Plain
// decoding would first turn a few megabytes of {} into a gigabyte.
func atMost[Item any](most int, tooMany error) spelling {
	read := func(from *jsontext.Decoder, list *[]Item) error {
		if from.PeekKind() != '[' {
			// Decoding into a new type keeps the library from calling this function again.
			type plain []Item
			return json.UnmarshalDecode(from, (*plain)(list))
		}
		*list = []Item{}
		_, err := from.ReadToken()
		for err == nil && from.PeekKind() != ']' {
			if len(*list) == most {
				return tooMany
			}
			*list = append(*list, *new(Item))
			err = json.UnmarshalDecode(from, &(*list)[len(*list)-1])
		}
		if err == nil {
			_, err = from.ReadToken()
		}
		return err
	}
	return spelling{read: json.UnmarshalFromFunc(read)}
}

// decodeJSON decodes an import, and rewords the library's errors for someone who has the file open in an editor.
func decodeJSON[Data any](text []byte, into *Data, strict bool) error {
	err := json.Unmarshal(text, into, spellings, json.MatchCaseInsensitiveNames(true), json.RejectUnknownMembers(strict))
	line := func(offset int64) int { return lineAt(text, offset) }
	if errors.Is(err, errTooManyCharacters) {
		return errTooManyCharacters
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("it is empty or cut short, at line %d", line(int64(len(text))))
	}
	if e, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Errorf("it is not valid JSON at line %d (%.100s): %w", line(e.ByteOffset), cmp.Or(e.JSONPointer, "/"), e.Err)
	}
	if e, ok := errors.AsType[*json.SemanticError](err); ok {
		if errors.Is(err, json.ErrUnknownName) {
			return fmt.Errorf("line %d has the unknown key %.64q (%.100s)", line(e.ByteOffset), e.JSONPointer.LastToken(), e.JSONPointer)
		}
		if long, ok := errors.AsType[tooLong](err); ok {
			return fmt.Errorf("line %d (%.100s) %w", line(e.ByteOffset), e.JSONPointer, long)
		}
		if wrong, ok := errors.AsType[core.UnknownWord](err); ok {
			return fmt.Errorf("line %d (%.100s) %w", line(e.ByteOffset), e.JSONPointer, wrong)
		}
		return fmt.Errorf("line %d (%.100s) should hold %s", line(e.ByteOffset), cmp.Or(e.JSONPointer, "/"), kindInWords(e.GoType))
	}
	return err
}

func kindInWords(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text in quotes"
	case reflect.Slice:
		return "a list in [ ]"
	case reflect.Struct, reflect.Map:
		return "an object in { }"
	}
	return "a whole number, within its range"
}
