package archive

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
	"bedside/store/migrate"
	"bedside/store/names"
)

// Read reads an exported campaign, and refuses it whole if any part is wrong.
// The error names the place and the cause, and may quote the file.
func Read(upload []byte) (Archive, error) {
	text, err := unpack(upload)
	source := &importText{text: text}
	if err == nil {
		err = source.scan()
	}
	switch {
	case err != nil:
		return Archive{}, err
	case source.version > archiveVersion:
		return Archive{}, fmt.Errorf("it is version %d, from a newer Bedside, and this one reads up to version %d", source.version, archiveVersion)
	case source.version == 1:
		return decode(source, fromFormat1)
	}
	return decode(source, func(c *Archived) (Archived, error) { return *c, nil })
}

// decode reads a file that has been scanned. current gives each of its characters in today's form.
func decode[Character any](source *importText, current func(*Character) (Archived, error)) (a Archive, err error) {
	data := file[Character]{Settings: rules.DefaultSettings()}
	err = json.Unmarshal(source.text, &data, spellings, anyLetterCase, json.RejectUnknownMembers(true))
	switch {
	case err != nil:
		return a, source.reworded(err)
	case data.Format != archiveFormat || data.Version < 1:
		return a, fmt.Errorf(`it is not a Bedside export, which has "format": %q and "version": %d`, archiveFormat, archiveVersion)
	case data.Characters == nil:
		return a, errors.New(`it has no "characters" list`)
	case source.missingKey != nil:
		return a, source.missingKey
	}
	a = Archive{Settings: data.Settings, Clock: data.Clock, ListsGMs: data.Version == 1}
	for i := range data.Characters {
		c, err := current(&data.Characters[i])
		if err != nil {
			return a, inCharacter(i, c.Name, err)
		}
		a.Characters = append(a.Characters, c)
	}
	err = a.check()
	return a, err
}

func fromFormat1(old *migrate.Format1Character) (Archived, error) {
	c, err := old.Current()
	return Archived{Character: c, Player: old.Player}, err
}

// check refuses a decoded archive that holds anything impossible. It also cleans the names, and finds the carers.
func (a *Archive) check() error {
	if err := a.Settings.Validate(); err != nil {
		return fmt.Errorf("in settings, %w", err)
	}
	if a.Clock < 0 || a.Clock > core.MaxTime {
		return core.OutOfRange{What: "clock_minutes", Value: int64(a.Clock), Max: int64(core.MaxTime)}
	}
	places := map[archivedName]int{}
	for i := range a.Characters {
		c := &a.Characters[i]
		name, err := names.Clean(c.Name)
		if err != nil {
			return inCharacter(i, c.Name, fmt.Errorf("the name %w", err))
		}
		c.Name = name
		c.Character.Character = c.Clone()
		key := archivedName{names.Key(name), c.Hidden}
		err = c.Validate()
		if twin, taken := places[key]; err == nil && taken {
			err = fmt.Errorf("the name is also that of character %d", twin+1)
		}
		if err != nil {
			return inCharacter(i, name, err)
		}
		places[key] = i
	}
	for i := range a.Characters {
		if err := a.findCarers(&a.Characters[i], places); err != nil {
			return inCharacter(i, a.Characters[i].Name, err)
		}
	}
	return nil
}

func inCharacter(index int, name string, err error) error {
	name, unfit := names.Clean(name)
	if unfit != nil {
		return fmt.Errorf("in character %d, %w", index+1, err)
	}
	return fmt.Errorf("in character %d (%s), %w", index+1, name, err)
}

// An archivedName tells one of a file's characters from the rest.
type archivedName struct {
	key    string
	hidden bool
}

// findCarers gives one of the archive's patients the carers whom the file names.
func (a *Archive) findCarers(patient *Archived, places map[archivedName]int) error {
	find := func(key, label string, running bool) (store.CharacterID, error) {
		if label == "" {
			return 0, nil
		}
		name, hidden := names.CutHidden(label)
		place, found := places[archivedName{names.Key(name), hidden}]
		switch {
		case !running:
			return 0, fmt.Errorf("%s names a carer, but there is no such care", key)
		case !found:
			return 0, fmt.Errorf("%s is %.80q, but the file has nobody of that name (a hidden carer's ends in %q)", key, label, names.HiddenSuffix)
		case &a.Characters[place] == patient || !a.Characters[place].CanGiveCare():
			return 0, fmt.Errorf("%s must name someone else, who is alive and not in a coma", key)
		}
		return store.IDOfPlace(place), nil
	}
	nurse, nurseErr := find("nursed_by", patient.Nurse, patient.Nursing.Now)
	doctor, doctorErr := find("intensive_care_by", patient.Doctor, patient.IntensiveCare.Running())
	patient.Carers = store.Carers{Nurse: nurse, Doctor: doctor}
	return cmp.Or(nurseErr, doctorErr)
}

// anyLetterCase takes a key in capitals too. It must match no key that the scan would take for another.
var anyLetterCase = json.JoinOptions(json.MatchCaseInsensitiveNames(true), jsonv1.MatchCaseSensitiveDelimiter(true))
