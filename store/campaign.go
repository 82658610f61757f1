package store

import (
	"slices"

	"bedside/rules"
)

// A Campaign is one game on a server.
type Campaign struct {
	ID       CampaignID     `cbor:"-"`
	Name     string         `cbor:"1,keyasint"`
	Settings rules.Settings `cbor:"2,keyasint"`
	Clock    rules.Minutes  `cbor:"3,keyasint,omitzero"`
	GMs      []Person       `cbor:"4,keyasint,omitempty"`
	GMRoles  []RoleID       `cbor:"5,keyasint,omitempty"`

	// Size counts the characters, hidden ones too.
	Size          int         `cbor:"6,keyasint,omitzero"`
	LastCharacter CharacterID `cbor:"7,keyasint,omitzero"`
	// Revision is the newest entry that touched a character, the clock or the settings.
	Revision EntryID `cbor:"8,keyasint,omitzero"`
	// LastChange is the newest standing entry that changed one of those: the top of the undo stack.
	LastChange EntryID `cbor:"9,keyasint,omitzero"`
	Newest     links   `cbor:"10,keyasint,omitzero"`
	// Spent lists those who have had their roll in this minute.
	Spent []spentMinute `cbor:"11,keyasint,omitempty"`
}

func newCampaign(id CampaignID, name string) Campaign {
	return Campaign{ID: id, Name: name, Settings: rules.DefaultSettings()}
}

// Campaign reads a campaign. The first one is there before anything is stored.
func (v *View) Campaign(id CampaignID) Campaign {
	c := decode[Campaign](v, v.value(stateBucket, v.key(campaignRow, uint64(id))))
	if c == nil {
		return newCampaign(FirstCampaign, "Main")
	}
	c.ID = id
	return *c
}

// CampaignAt reads the campaign that a channel is tied to.
func (v *View) CampaignAt(channel ChannelID) Campaign {
	return v.Campaign(CampaignID(v.id(v.key(channelRow, uint64(channel)))))
}

// Campaigns reads them all, oldest first.
func (v *View) Campaigns() []Campaign {
	all := []Campaign{v.Campaign(FirstCampaign)}
	for key := range v.rows(stateBucket, v.key(campaignRow)) {
		if id := CampaignID(lastID(key)); id != FirstCampaign {
			all = append(all, v.Campaign(id))
		}
	}
	return all
}

// Channels lists the channels that were tied to each campaign but the first.
func (v *View) Channels() map[CampaignID][]ChannelID {
	tied := map[CampaignID][]ChannelID{}
	for key, value := range v.rows(stateBucket, v.key(channelRow)) {
		id := CampaignID(firstID(value))
		tied[id] = append(tied[id], ChannelID(lastID(key)))
	}
	return tied
}

func (tx *Tx) putCampaign(c *Campaign) { put(tx, stateBucket, tx.key(campaignRow, uint64(c.ID)), c) }

func (tx *Tx) tie(channel ChannelID, to CampaignID) {
	key := tx.key(channelRow, uint64(channel))
	if to == FirstCampaign {
		tx.delete(stateBucket, key)
	} else {
		tx.putBytes(stateBucket, key, idBytes(to))
	}
}

// nameGM also drops the GMs who have erased themselves.
func (tx *Tx) nameGM(c *Campaign, e GMNamed) {
	c.GMs = slices.DeleteFunc(slices.Clone(c.GMs), func(p Person) bool { return p == e.Person || tx.Account(p).User == 0 })
	c.GMRoles = slices.DeleteFunc(slices.Clone(c.GMRoles), func(r RoleID) bool { return r == e.Role })
	switch {
	case e.Removed:
	case e.Role != 0:
		c.GMRoles = append(c.GMRoles, e.Role)
	default:
		c.GMs = append(c.GMs, e.Person)
	}
}

// deleteCampaign removes a campaign's rows at once, and leaves its history to the sweep. It returns
// the first campaign. Deleting that one only empties it of characters, history and time.
func (tx *Tx) deleteCampaign(c *Campaign, by EntryID) Campaign {
	for _, kind := range []rowKind{campaignRow, characterRow, ownChangeRow} {
		tx.deleteAll(stateBucket, tx.key(kind, uint64(c.ID)))
	}
	for _, kind := range []rowKind{listingRow, dueRow} {
		tx.deleteAll(indexBucket, tx.key(kind, uint64(c.ID)))
	}
	for _, channel := range tx.Channels()[c.ID] {
		tx.tie(channel, FirstCampaign)
	}
	if c.Newest.All != 0 {
		tx.putBytes(doomedBucket, idBytes(c.Newest.All), nil)
		tx.untidy = true
	}
	if c.ID != FirstCampaign {
		return tx.Campaign(FirstCampaign)
	}
	return Campaign{Name: c.Name, Settings: c.Settings, GMs: c.GMs, GMRoles: c.GMRoles, LastCharacter: c.LastCharacter, Revision: by}
}

// A Setup is what an undo can put back in a campaign, besides its characters.
type Setup struct {
	Settings rules.Settings `cbor:"1,keyasint"`
	Clock    rules.Minutes  `cbor:"2,keyasint,omitzero"`
}

func (c *Campaign) setup() Setup { return Setup{c.Settings, c.Clock} }

func (c *Campaign) setUp(to Setup) {
	c.Settings = to.Settings
	c.Clock = to.Clock
}

// A Roller is someone who has one stabilising or first-aid roll in each minute: a character or,
// for a roll with none, the person who typed it.
type Roller struct {
	Character CharacterID `cbor:"1,keyasint,omitzero"`
	Person    Person      `cbor:"2,keyasint,omitzero"`
}

type spentMinute struct {
	Roller
	Entry EntryID `cbor:"3,keyasint"`
}

// HasRolled reports whether someone has had their roll in this minute of the clock.
func (c *Campaign) HasRolled(roller Roller) bool {
	return slices.ContainsFunc(c.Spent, func(spent spentMinute) bool { return spent.Roller == roller })
}
