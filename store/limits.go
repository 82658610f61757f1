package store

import (
	"errors"
	"slices"
)

// Limits on what is stored.
const (
	MaxCharacters    = 2000
	MaxOwnCharacters = 100
	MaxOwnQuestions  = 10
	MaxCampaigns     = 100
	MaxScenes        = 20
	MaxGMs           = 100
	// MaxServerBytes is for the histories of all of a server's campaigns: about a million rolls.
	MaxServerBytes = 256 << 20
	// SharesAServer divides that into shares. A player may fill one, which is over 50,000 rolls.
	SharesAServer = 16
	// sharesKeptForGMs is the last of a server's room, which no player may use.
	sharesKeptForGMs = 2
	// takingBackFactor raises the limit for a GM who undoes or removes. Some limit must stay, since removing and
	// undoing by turns could fill the disk.
	takingBackFactor = 2
)

// The reasons why there is no room for an outcome.
var (
	ErrServerFull = errors.New("the server's histories are full")
	ErrKeptForGMs = errors.New("the rest of the server's room is kept for GMs")
	ErrShareUsed  = errors.New("the player has used their share of the server's room")
)

// LimitServers replaces [MaxServerBytes], as a test may want. The limits that are parts of it follow.
func (s *Store) LimitServers(bytes int64) { s.maxBytes.Store(bytes) }

// HasRoom reports whether the server's histories are under [MaxServerBytes]. known is a campaign that the caller has read.
func (v *View) HasRoom(known *Campaign) bool {
	total, _ := v.stored(known)
	return total < v.maxBytes
}

// CheckRoom returns the reason why the server has no room for what a person has done, or nil.
func (v *View) CheckRoom(known *Campaign, o *Outcome, by Person, asGM bool) error {
	if !o.needsRoom() {
		return nil
	}
	limit := v.maxBytes
	if asGM && o.takesBack() {
		limit *= takingBackFactor
	}
	var holders []shareHolder
	if !asGM {
		holders = []shareHolder{shareHolder(by), v.erasedHolder(v.Account(by).User)}
	}
	total, share := v.stored(known, holders...)
	switch {
	case total >= limit:
		return ErrServerFull
	case asGM:
		return nil
	case share >= limit/SharesAServer:
		return ErrShareUsed
	case total >= limit-limit/SharesAServer*sharesKeptForGMs:
		return ErrKeptForGMs
	}
	return nil
}

// stored adds up the bytes of the server's histories, and the part of them that some holders wrote.
// known is a campaign that the caller has read, which is not read again.
func (v *View) stored(known *Campaign, holders ...shareHolder) (total, share int64) {
	for key := range v.rows(stateBucket, v.key(campaignRow)) {
		c := known
		if id := campaignIn(key); id != known.ID {
			c = new(v.Campaign(id))
		}
		total += c.Stored
		for _, holder := range holders {
			share += int64(v.id(shareRow, c.ID, holder))
		}
	}
	return total, share
}

// needsRoom reports whether an outcome is refused when the server's histories are full. Switching to a campaign, pausing
// it, taking its board down and deleting it are not, so that a GM can make room.
func (o *Outcome) needsRoom() bool {
	for _, moment := range o.Events {
		switch e := moment.Event.(type) {
		case CampaignDeleted, ChannelTied:
			return false
		case PaceSet:
			return e.Pace.Running()
		case BoardPlaced:
			return e.Channel != 0
		}
	}
	return !o.Unrecorded
}

// takesBack reports an undo, the end of a scene, or the removal of characters or of a GM.
func (o *Outcome) takesBack() bool {
	named, _ := Find[GMNamed](o.Events)
	removes := len(o.Parts) > 0 && !slices.ContainsFunc(o.Parts, func(p Part) bool { return !p.After.Removed })
	return removes || named.Removed || Has[Undid](o.Events) || Has[SceneEnded](o.Events)
}

// A shareHolder is whom some history counts against: a [Person], or all the erased people whose accounts have one hash.
type shareHolder uint64

// erasedHolder gives the holder who takes over a user's bytes when they are erased, and whose bytes count against them.
// It lies above every Person, and nothing links it to one.
func (v *rowReader) erasedHolder(user UserID) shareHolder {
	return shareHolder(1<<32 + v.accountHash(user))
}

func (tx *Tx) addToShare(campaign CampaignID, holder shareHolder, bytes int64) {
	tx.putBytes(stateBucket, tx.key(shareRow, campaign, holder), idBytes(tx.id(shareRow, campaign, holder)+uint64(bytes)))
}
