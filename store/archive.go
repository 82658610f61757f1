package store

import (
	"fmt"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"bedside/rules"
)

const (
	archiveFormat  = "bedside-campaign"
	archiveVersion = 1
)

// An Archive is a campaign as it is exported and imported: with no GMs and no history.
type Archive struct {
	Settings   rules.Settings
	Clock      rules.Minutes
	Characters []Archived
}

// Archived is a character in an archive. Their ID and Owner mean nothing there.
type Archived struct {
	Character
	// Player is the owner's account, or 0 for one of the GM's.
	Player UserID
}

type archiveHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type archiveData struct {
	archiveHeader
	Settings   settingsData `json:"settings"`
	Clock      int64        `json:"clock_minutes"`
	Characters archivedList `json:"characters"`
}

type archivedData struct {
	characterData
	// Player is text, since a formatter would round so long a number.
	Player string `json:"player,omitzero"`
}

type archivedList []archivedData

// Archive reads a whole campaign.
func (v *View) Archive(campaign *Campaign) Archive {
	a := Archive{Settings: campaign.Settings, Clock: campaign.Clock}
	for _, c := range v.Characters(campaign) {
		a.Characters = append(a.Characters, Archived{Character{Name: c.Name, Hidden: c.Hidden, Character: c.Character}, v.User(c.Owner)})
	}
	return a
}

// JSON writes the archive in the form that [ReadArchive] reads.
func (a Archive) JSON() ([]byte, error) {
	data := archiveData{archiveHeader{archiveFormat, archiveVersion}, settingsDataOf(a.Settings), int64(a.Clock), make(archivedList, len(a.Characters))}
	for i := range a.Characters {
		c := &a.Characters[i]
		if data.Characters[i].characterData = characterDataOf(&c.Character); c.Player != 0 {
			data.Characters[i].Player = strconv.FormatUint(uint64(c.Player), 10)
		}
	}
	text, err := json.Marshal(&data, jsontext.WithIndent("  "))
	if err != nil {
		return nil, fmt.Errorf("writing an archive: %w", err)
	}
	return append(text, '\n'), nil
}
