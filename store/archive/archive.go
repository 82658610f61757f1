// Package archive writes a campaign as a file of JSON, and reads such a file back.
package archive

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
	"bedside/store/names"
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
// file: see [store.IDOfPlace].
type Archived struct {
	store.Character
	// Player is the owner's account, or 0 for one of the GM's own.
	Player store.UserID `json:"player,omitzero"`
	CarerNames
}

// A file is the JSON of an export. Its versions differ in the type of their characters.
type file[Character any] struct {
	Format     string         `json:"format"`
	Version    int            `json:"version"`
	Settings   rules.Settings `json:"settings"`
	Clock      core.Minutes   `json:"clock_minutes"`
	Characters []Character    `json:"characters"`
}

// Of reads a whole campaign. Everyone comes out of their scene, with the same difference from the campaign clock.
func Of(v *store.View, campaign *store.Campaign) Archive {
	label := func(id store.CharacterID) string {
		if id == 0 {
			return ""
		}
		carer := v.Character(campaign, id)
		if carer.Hidden {
			return carer.Name + names.HiddenSuffix
		}
		return carer.Name
	}
	a := Archive{Settings: campaign.Settings, Clock: campaign.Clock}
	for listing := range v.Listings(campaign) {
		c := v.OutOfScene(campaign, listing.ID)
		bare := store.Character{Name: c.Name, Hidden: c.Hidden, NotifyOff: c.NotifyOff, Character: c.Character}
		a.Characters = append(a.Characters, Archived{bare, v.Account(c.Owner).User, CarerNames{label(c.Carers.Nurse), label(c.Carers.Doctor)}})
	}
	return a
}

// JSON writes the archive for [Read], indented for people to edit. Where that would be too large to import, it packs it with gzip.
func (a Archive) JSON() ([]byte, error) {
	data := file[Archived]{archiveFormat, archiveVersion, a.Settings, a.Clock, a.Characters}
	var text importable
	err := json.MarshalEncode(jsontext.NewEncoder(&text, jsontext.WithIndent("  ")), &data, spellings)
	if errors.Is(err, errTooLarge) {
		text = nil
		packer := gzip.NewWriter(&text)
		err = errors.Join(json.MarshalWrite(packer, &data, spellings), packer.Close())
	}
	return text, err
}

// An importable is a file being written, which refuses to grow past [MaxBytes].
type importable []byte

func (f *importable) Write(more []byte) (int, error) {
	if len(*f)+len(more) > MaxBytes {
		return 0, errTooLarge
	}
	*f = append(*f, more...)
	return len(more), nil
}

// CarerNames are a patient's carers in an export, which has no ids. A hidden carer's name ends in "(hidden)", since a
// known character may share it.
type CarerNames struct {
	Nurse  string `json:"nursed_by,omitzero"`
	Doctor string `json:"intensive_care_by,omitzero"`
}

// Limits on a file.
const (
	// MaxBytes is for an import and an export. It is under the 10 MiB of a file on Discord.
	MaxBytes = 8 << 20
	// maxUnpackedBytes is for the JSON in a packed import. The largest campaign takes about 17 MiB.
	maxUnpackedBytes = 24 << 20
)

var errTooLarge = fmt.Errorf("the limit is %d MiB an import, or %d MiB packed with gzip into a file of that size", MaxBytes>>20, maxUnpackedBytes>>20)

func isPacked(file []byte) bool { return bytes.HasPrefix(file, []byte("\x1f\x8b")) }

// FileName gives the name of an export's file.
func FileName(file []byte) string {
	if isPacked(file) {
		return "campaign.json.gz"
	}
	return "campaign.json"
}

// Weight gives the weight of importing a file. A packed one may hold the most, however small it is.
func Weight(file []byte) store.Weight {
	const bytesARecord = 256
	if isPacked(file) {
		return maxUnpackedBytes / bytesARecord
	}
	return store.Weight(len(file) / bytesARecord)
}

// unpack gives an import's JSON as UTF-8. The file may be packed with gzip, and may begin with a BOM.
func unpack(file []byte) (text []byte, err error) {
	if len(file) > MaxBytes {
		return nil, errTooLarge
	}
	var from io.Reader = bytes.NewReader(file)
	if isPacked(file) {
		from, err = gzip.NewReader(from)
	}
	if err == nil {
		from = transform.NewReader(from, unicode.BOMOverride(transform.Nop))
		text, err = io.ReadAll(io.LimitReader(from, maxUnpackedBytes+1))
	}
	switch {
	case err != nil:
		return nil, errors.New("it is packed with gzip, but is damaged or cut short")
	case len(text) > maxUnpackedBytes:
		return nil, errTooLarge
	}
	return text, nil
}
