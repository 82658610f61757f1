package store

import (
	"bedside/rules"
)

// A Campaign is one game on a server.
type Campaign struct {
	ID       CampaignID
	Name     string
	Settings rules.Settings
	Clock    rules.Minutes
	GMs      []Person
	GMRoles  []RoleID
	books    campaignBooks
}

// Size counts the characters, hidden ones too.
func (c *Campaign) Size() int { return c.books.Size }

// Revision is the newest entry that touched a character, the clock or the settings.
func (c *Campaign) Revision() EntryID { return c.books.Revision }

// campaignBooks is the store's own bookkeeping.
type campaignBooks struct {
	Size          int         `cbor:"1,keyasint,omitempty"`
	LastCharacter CharacterID `cbor:"2,keyasint,omitempty"`
	Revision      EntryID     `cbor:"3,keyasint,omitempty"`
	Newest        links       `cbor:"4,keyasint"`
	// LastChange is the top of the undo stack; the others are the newest standing changes
	// to the clock and the settings.
	LastChange     EntryID `cbor:"5,keyasint,omitempty"`
	ClockChange    EntryID `cbor:"6,keyasint,omitempty"`
	SettingsChange EntryID `cbor:"7,keyasint,omitempty"`
}

type campaignRecord struct {
	Name     string        `cbor:"1,keyasint"`
	Settings settingsData  `cbor:"2,keyasint"`
	Clock    int64         `cbor:"3,keyasint,omitempty"`
	GMs      []Person      `cbor:"4,keyasint,omitempty"`
	GMRoles  []RoleID      `cbor:"5,keyasint,omitempty"`
	Books    campaignBooks `cbor:"6,keyasint"`
}

// NewCampaign returns a campaign as it starts out.
func NewCampaign(id CampaignID, name string) Campaign {
	return Campaign{ID: id, Name: name, Settings: rules.DefaultSettings()}
}

// Campaign reads a campaign. The first one is there before anything is stored.
func (v *View) Campaign(id CampaignID) Campaign {
	var r campaignRecord
	if !v.get(v.state, v.key(campaignRow, uint64(id)), &r) {
		return NewCampaign(FirstCampaign, "Main")
	}
	settings, err := r.Settings.settings()
	v.note(err)
	return Campaign{id, r.Name, settings, rules.Minutes(r.Clock), r.GMs, r.GMRoles, r.Books}
}

// CampaignAt reads the campaign that a channel is tied to.
func (v *View) CampaignAt(channel ChannelID) Campaign {
	return v.Campaign(CampaignID(v.getID(v.key(channelRow, uint64(channel)))))
}

// Campaigns reads them all, oldest first.
func (v *View) Campaigns() []Campaign {
	all := []Campaign{v.Campaign(FirstCampaign)}
	for key := range v.rows(v.state, v.key(campaignRow)) {
		if id := CampaignID(idAt(key)); id != FirstCampaign {
			all = append(all, v.Campaign(id))
		}
	}
	return all
}

// Channels lists the channels that were tied to each campaign but the first.
func (v *View) Channels() map[CampaignID][]ChannelID {
	tied := map[CampaignID][]ChannelID{}
	for key := range v.rows(v.state, v.key(channelRow)) {
		id := CampaignID(v.getID(key))
		tied[id] = append(tied[id], ChannelID(idAt(key)))
	}
	return tied
}

func (v *View) putCampaign(c *Campaign) {
	v.put(v.state, v.key(campaignRow, uint64(c.ID)),
		&campaignRecord{c.Name, settingsDataOf(c.Settings), int64(c.Clock), c.GMs, c.GMRoles, c.books})
}

func (v *View) tie(channel ChannelID, to CampaignID) {
	if key := v.key(channelRow, uint64(channel)); to == FirstCampaign {
		v.delete(v.state, key)
	} else {
		v.putID(key, uint64(to))
	}
}

// deleteCampaign removes a campaign's rows at once, and leaves its history to the sweep.
func (v *View) deleteCampaign(c *Campaign) {
	for _, kind := range []rowKind{campaignRow, characterRow, listingRow, ownChangeRow} {
		v.deleteAll(v.state, v.key(kind, uint64(c.ID)))
	}
	for _, channel := range v.Channels()[c.ID] {
		v.tie(channel, FirstCampaign)
	}
	if newest := c.books.Newest.All; newest != 0 {
		v.putRaw(v.doomed, entryKey(newest), nil)
	}
}
