package store

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store/names"
)

// ReadArchive reads an exported campaign, and refuses it whole if any part is wrong.
// The error names the place and the cause, and may quote the file.
func ReadArchive(file []byte) (Archive, error) {
	text, err := unpack(file)
	if err != nil {
		return Archive{}, err
	}
	source := &importText{text: text}
	err = source.scan()
	switch {
	case err != nil:
		return Archive{}, err
	case source.version > archiveVersion:
		return Archive{}, fmt.Errorf("it is version %d, from a newer Bedside, and this one reads up to version %d", source.version, archiveVersion)
	case source.version == 1:
		return readFormat1Archive(source)
	}
	data := archiveData[rules.Settings, archivedData]{Settings: rules.DefaultSettings()}
	if err := data.decode(source); err != nil {
		return Archive{}, err
	}
	return checkedArchive(data.Settings, data.Clock, data.Characters)
}

func (d *archiveData[Settings, Character]) decode(source *importText) error {
	err := json.Unmarshal(source.text, d, spellings, json.MatchCaseInsensitiveNames(true), json.RejectUnknownMembers(true))
	switch {
	case err != nil:
		return source.reworded(err)
	case !strings.EqualFold(strings.TrimSpace(d.Format), archiveFormat) || d.Version < 1:
		return fmt.Errorf(`it is not a Bedside export, which has "format": %q and "version": %d`, archiveFormat, archiveVersion)
	case d.Characters == nil:
		return errors.New(`it has no "characters" list`)
	}
	return source.missingKey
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
	return Archived{Character{Name: name, Hidden: d.Hidden, NotifyOff: d.NotifyOff, Character: d.Clone()}, UserID(player), d.CarerNames}, d.Validate()
}
