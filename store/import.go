package store

import (
	"cmp"
	"errors"
	"fmt"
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
	file, err := unpack(file)
	if err != nil {
		return Archive{}, err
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
	name, unfit := names.Clean(name)
	if unfit != nil {
		return fmt.Errorf("in character %d, %w", index+1, err)
	}
	return fmt.Errorf("in character %d (%s), %w", index+1, name, err)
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
	return Archived{Character{Name: name, Hidden: d.Hidden, NotifyOff: d.NotifyOff, Character: d.Clone()}, UserID(player), d.CarerNames}, d.explain(d.Validate())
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

func decodeJSON[Data any](text []byte, into *Data, strict bool) error {
	return reworded(text, json.Unmarshal(text, into, spellings, json.MatchCaseInsensitiveNames(true), json.RejectUnknownMembers(strict)))
}
