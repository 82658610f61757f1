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
	archiveVersion = 2
)

// An Archive is a campaign as it is exported and imported: with no GMs and no history.
type Archive struct {
	Settings   rules.Settings
	Clock      rules.Minutes
	Characters []Archived
	// ListsGMs is true of a format 1 file, which gave a GM as the player of their own characters.
	ListsGMs bool
}

// Archived is a character in an archive. Their ID and Owner mean nothing there.
type Archived struct {
	Character
	// Player is the owner's account, or 0 for one of the GM's own.
	Player UserID
}

type archiveHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// archiveData is the file. Its versions differ in their settings and characters.
type archiveData[Settings, Character any] struct {
	archiveHeader
	Settings   Settings                 `json:"settings"`
	Clock      rules.Minutes            `json:"clock_minutes"`
	Characters characterList[Character] `json:"characters"`
}

type archivedData struct {
	Name   string `json:"name"`
	Hidden bool   `json:"hidden,omitzero"`
	Muted  bool   `json:"muted,omitzero"`
	// Player is text, since a formatter would round so long a number.
	Player string `json:"player,omitzero"`
	rules.Character
}

// Archive reads a whole campaign.
func (v *View) Archive(campaign *Campaign) Archive {
	a := Archive{Settings: campaign.Settings, Clock: campaign.Clock}
	for _, c := range v.Characters(campaign) {
		a.Characters = append(a.Characters, Archived{Character{Name: c.Name, Hidden: c.Hidden, Muted: c.Muted, Character: c.Character}, v.Account(c.Owner).User})
	}
	return a
}

// JSON writes the archive in the form that [ReadArchive] reads.
func (a Archive) JSON() ([]byte, error) {
	data := archiveData[rules.Settings, archivedData]{archiveHeader: archiveHeader{archiveFormat, archiveVersion}, Settings: a.Settings, Clock: a.Clock}
	for _, c := range a.Characters {
		exported := archivedData{Name: c.Name, Hidden: c.Hidden, Muted: c.Muted, Character: c.Character.Character}
		if c.Player != 0 {
			exported.Player = strconv.FormatUint(uint64(c.Player), 10)
		}
		data.Characters = append(data.Characters, exported)
	}
	text, err := json.Marshal(&data, spellings, jsontext.WithIndent("  "))
	if err != nil {
		return nil, fmt.Errorf("writing an archive: %w", err)
	}
	return append(text, '\n'), nil
}
