package store

import (
	"slices"

	"bedside/rules"
	"bedside/rules/core"
)

// A Campaign is one game on a server.
type Campaign struct {
	ID       CampaignID     `cbor:"-"`
	Name     string         `cbor:"1,keyasint"`
	Settings rules.Settings `cbor:"2,keyasint"`
	Timeline
	Scenes []Scene `cbor:"31,keyasint,omitempty"`
	// Version identifies the state of the whole campaign. Each change gives it a new value, and undoing the latest
	// change puts the old value back.
	Version EntryID  `cbor:"30,keyasint,omitzero"`
	GMs     []Person `cbor:"4,keyasint,omitempty"`
	GMRoles []RoleID `cbor:"5,keyasint,omitempty"`

	// Size counts the characters, hidden ones too.
	Size          int         `cbor:"6,keyasint,omitzero"`
	LastCharacter CharacterID `cbor:"7,keyasint,omitzero"`
	// Revision is the newest entry that touched a character, the clock or the settings.
	Revision EntryID `cbor:"8,keyasint,omitzero"`
	// LastChange is the top of the undo stack: the newest change that has not been undone.
	LastChange EntryID `cbor:"9,keyasint,omitzero"`
	Newest     links   `cbor:"10,keyasint,omitzero"`

	// Stored is the size of the campaign's history, in bytes.
	Stored int64 `cbor:"17,keyasint,omitzero"`

	Pace Pace `cbor:"12,keyasint,omitzero"`
	// SittingOut lists the known characters who sat out the last tick, so that each is announced once.
	SittingOut []CharacterID `cbor:"21,keyasint,omitempty"`
	// Format2Ticked is all the time that ticks had passed, as format 2 counted it. Only its migration reads it.
	Format2Ticked core.Minutes `cbor:"13,keyasint,omitzero"`
	Board         Board        `cbor:"14,keyasint,omitzero"`
	// Forbidden lists the channels that have refused its posts. Nothing new is sent to them.
	Forbidden []ChannelID `cbor:"15,keyasint,omitempty"`
	PostFailures
}

func newCampaign(id CampaignID, name string) Campaign {
	return Campaign{ID: id, Name: name, Settings: rules.DefaultSettings()}
}

// Campaign reads a campaign. The first one is there before anything is stored.
func (v *View) Campaign(id CampaignID) Campaign {
	c := Campaign{ID: id}
	if !v.unmarshal(v.state(campaignRow, id), &c) {
		return newCampaign(id, "Main")
	}
	return c
}

// CampaignAt reads the campaign that is played in a place. Give the thread and then its channel: the first that is tied to
// a campaign decides. If none is, it reads the server's first campaign.
func (v *View) CampaignAt(places ...ChannelID) Campaign {
	for _, place := range places {
		if place == 0 {
			continue
		}
		if tie := v.state(channelRow, place); tie != nil {
			return v.Campaign(CampaignID(firstID(tie)))
		}
	}
	return v.Campaign(FirstCampaign)
}

// clone gives a copy whose scenes can be changed.
func (c *Campaign) clone() Campaign {
	copied := *c
	copied.Scenes = slices.Clone(c.Scenes)
	return copied
}

// Campaigns reads all of the server's campaigns, oldest first.
func (v *View) Campaigns() []Campaign {
	all := []Campaign{v.Campaign(FirstCampaign)}
	for key := range v.rowsFrom(stateBucket, v.key(campaignRow), v.key(campaignRow, FirstCampaign+1)) {
		all = append(all, v.Campaign(campaignIn(key)))
	}
	return all
}

// Channels lists the channels and threads that were tied to each campaign.
func (v *View) Channels() map[CampaignID][]ChannelID {
	tied := map[CampaignID][]ChannelID{}
	for key, value := range v.rows(stateBucket, v.key(channelRow)) {
		id := CampaignID(firstID(value))
		tied[id] = append(tied[id], ChannelID(lastID(key)))
	}
	return tied
}

func (tx *Tx) putCampaign(c *Campaign) { put(tx, stateBucket, tx.key(campaignRow, c.ID), c) }

// saveCampaign writes a campaign, updates the index of running clocks, and marks its board as out of date.
func (tx *Tx) saveCampaign(was Pace, now *Campaign) {
	tx.putCampaign(now)
	tx.reschedule(now.ID, was, now.Pace)
	tx.Outbox().markBoardStale(now)
	// The bot is not told when a person reopens a thread, so each change tries the deferred take-downs again.
	tx.Outbox().resume(tx.key(deferredRow, now.ID), Post.isTakeDown)
}

// deleteCampaign removes a campaign's rows at once, and leaves its history for the sweep to delete. It returns the
// server's first campaign. Deleting the first campaign only empties it of characters, history and time.
func (tx *Tx) deleteCampaign(c *Campaign, by EntryID) Campaign {
	for _, kind := range []rowKind{campaignRow, characterRow, ownChangeRow, shareRow} {
		tx.deleteAll(stateBucket, tx.key(kind, c.ID))
	}
	tx.deleteAll(indexBucket, tx.key(listingRow, c.ID))
	tx.reschedule(c.ID, c.Pace, Pace{})
	tx.Outbox().dropPosts(c.ID, func(Post) bool { return true })
	tx.Outbox().Remove(c.ID, staleBoardID)
	tx.Outbox().takeDownBoard(c, by)
	tx.closeQuestions(func(q *Question) bool { return q.Campaign == c.ID })
	tx.discardHistory(c)
	if c.ID != FirstCampaign {
		for _, channel := range tx.Channels()[c.ID] {
			tx.delete(stateBucket, tx.key(channelRow, channel))
		}
		first := tx.Campaign(FirstCampaign)
		first.BoardsLeftIn = including(first.BoardsLeftIn, c.BoardsLeftIn...)
		return first
	}
	emptied := Campaign{Name: c.Name, Settings: c.Settings, GMs: c.GMs, GMRoles: c.GMRoles, LastCharacter: c.LastCharacter, Revision: by}
	emptied.BoardsLeftIn = c.BoardsLeftIn
	return emptied
}

// A Setup is what an undo can put back in a campaign, besides its characters.
type Setup struct {
	Settings rules.Settings `cbor:"1,keyasint"`
	Clock    core.Minutes   `cbor:"2,keyasint,omitzero"`
}

func (c *Campaign) setup() Setup { return Setup{c.Settings, c.Clock} }
