package store

import (
	"compress/gzip"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"bedside/rules"
	"bedside/rules/core"
)

const (
	archiveFormat  = "bedside-campaign"
	archiveVersion = 2
)

// An Archive is a campaign as it is exported and imported: with no GMs and no history.
type Archive struct {
	Settings   rules.Settings
	Clock      core.Minutes
	Characters []Archived
	// ListsGMs is true of a format 1 file, which gave a GM as the player of their own characters.
	ListsGMs bool
}

// Archived is a character in an archive. Their ID and Owner are not used there, and their Carers hold positions in the
// file: see idOfPlace.
type Archived struct {
	Character
	// Player is the owner's account, or 0 for one of the GM's own.
	Player     UserID
	CarerNames CarerNames
}

// archiveData is an export as it is read.
type archiveData[Settings, Character any] archiveFile[Settings, []Character]

// archiveFile is the JSON of an export. Its versions differ in the types of their settings and characters.
type archiveFile[Settings, Characters any] struct {
	Format     string       `json:"format"`
	Version    int          `json:"version"`
	Settings   Settings     `json:"settings"`
	Clock      core.Minutes `json:"clock_minutes"`
	Characters Characters   `json:"characters"`
}

type archivedData struct {
	Name      string `json:"name"`
	Hidden    bool   `json:"hidden,omitzero"`
	NotifyOff bool   `json:"muted,omitzero"`
	// Player is a user id. It is text, since a JSON formatter may round so long a number.
	Player string `json:"player,omitzero"`
	rules.Character
	CarerNames
}

// An exporter reads one campaign in the form that an archive holds.
type exporter struct {
	view     *View
	campaign *Campaign
}

// characters yields the campaign's characters. Each leaves the view's cache, so that only one is in memory at a time.
func (e exporter) characters(yield func(Archived) bool) {
	for listing := range e.view.Listings(e.campaign) {
		c := e.campaign.placed(e.view.Character(e.campaign, listing.ID), NoScene)
		delete(e.view.characters, characterKey{e.campaign.ID, c.ID})
		bare := Character{Name: c.Name, Hidden: c.Hidden, NotifyOff: c.NotifyOff, Character: c.Character}
		if !yield(Archived{bare, e.view.Account(c.Owner).User, e.carerNames(c.Carers)}) {
			return
		}
	}
}

// ArchiveOf reads a whole campaign.
func ArchiveOf(v *View, campaign *Campaign) Archive {
	return Archive{Settings: campaign.Settings, Clock: campaign.Clock, Characters: slices.Collect(exporter{v, campaign}.characters)}
}

// Export writes a campaign in the form that [ReadArchive] reads.
func Export(v *View, campaign *Campaign) ([]byte, error) {
	return writeArchive(campaign.Settings, campaign.Clock, exporter{v, campaign}.characters)
}

// JSON writes the archive as [Export] does.
func (a Archive) JSON() ([]byte, error) {
	return writeArchive(a.Settings, a.Clock, slices.Values(a.Characters))
}

// A characterStream writes a JSON list of characters one at a time, as they are read from the database.
type characterStream iter.Seq[Archived]

func (s characterStream) MarshalJSONTo(to *jsontext.Encoder) error {
	if err := to.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	for c := range s {
		exported := archivedData{Name: c.Name, Hidden: c.Hidden, NotifyOff: c.NotifyOff, Character: c.Character.Character, CarerNames: c.CarerNames}
		if c.Player != 0 {
			exported.Player = strconv.FormatUint(uint64(c.Player), 10)
		}
		if err := json.MarshalEncode(to, &exported); err != nil {
			return err
		}
	}
	return to.WriteToken(jsontext.EndArray)
}

// writeArchive indents an archive for people to edit. Where that would be too large to import, it packs it with gzip.
func writeArchive(settings rules.Settings, clock core.Minutes, characters iter.Seq[Archived]) ([]byte, error) {
	data := archiveFile[rules.Settings, characterStream]{archiveFormat, archiveVersion, settings, clock, characterStream(characters)}
	var file cappedFile
	err := json.MarshalEncode(jsontext.NewEncoder(&file, jsontext.WithIndent("  ")), &data, spellings)
	if errors.Is(err, errTooLarge) {
		file.data = file.data[:0]
		packer := gzip.NewWriter(&file)
		err = errors.Join(json.MarshalWrite(packer, &data, spellings), packer.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("writing an archive: %w", err)
	}
	return file.data, nil
}
