package store

import (
	"cmp"
	"fmt"
	"math"

	"bedside/store/names"
)

// CarerNames are a patient's carers in an export, which has no ids. A hidden carer's name ends in "(hidden)", since a
// known character may share it.
type CarerNames struct {
	Nurse  string `json:"nursed_by,omitzero"`
	Doctor string `json:"intensive_care_by,omitzero"`
}

func (e exporter) carerNames(carers Carers) CarerNames {
	name := func(id CharacterID) string {
		if id == 0 {
			return ""
		}
		carer := &e.view.record(e.campaign.ID, id).Character
		if carer.Hidden {
			return carer.Name + names.HiddenSuffix
		}
		return carer.Name
	}
	return CarerNames{name(carers.Nurse), name(carers.Doctor)}
}

// An archivedName tells one of a file's characters from the rest.
type archivedName struct {
	key    string
	hidden bool
}

// idOfPlace gives a temporary id to the character at some position in a file, who has no real id until the import is
// recorded. These ids count down from the largest, far above any real one.
func idOfPlace(place int) CharacterID { return math.MaxUint64 - CharacterID(place) }

// findCarers gives one of the archive's patients the carers whom the file names.
func (a *Archive) findCarers(patient *Archived, places map[archivedName]int) error {
	find := func(key, label string, running bool) (CharacterID, error) {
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
		case &a.Characters[place] == patient || !a.Characters[place].canGiveCare():
			return 0, fmt.Errorf("%s must name someone else, who is alive and not in a coma", key)
		}
		return idOfPlace(place), nil
	}
	nurse, nurseErr := find("nursed_by", patient.CarerNames.Nurse, patient.Nursing.Now)
	doctor, doctorErr := find("intensive_care_by", patient.CarerNames.Doctor, patient.IntensiveCare.Running())
	patient.Carers = Carers{nurse, doctor}
	return cmp.Or(nurseErr, doctorErr)
}

// linkImportedCarers replaces carers' temporary ids with real ones, once every imported character has one. It relies on an
// import's parts beginning with the file's characters, in order.
func (r *recording) linkImportedCarers() {
	if !Has[Imported](r.outcome.Events) {
		return
	}
	parts := r.outcome.Parts
	link := func(c *Character) {
		for _, carer := range []*CharacterID{&c.Carers.Nurse, &c.Carers.Doctor} {
			if *carer > idOfPlace(len(parts)) {
				*carer = parts[idOfPlace(0)-*carer].After.ID
			}
		}
	}
	for i := range parts {
		link(&parts[i].After)
	}
	for _, row := range r.parts {
		link(&row.After)
	}
	for _, change := range r.changes {
		link(&change.now.Character)
	}
}
