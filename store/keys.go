package store

import (
	"encoding/binary"

	"go.etcd.io/bbolt"
)

// Discord's ids.
type (
	// A ServerID is a guild.
	ServerID uint64
	// A ChannelID is a channel, never a thread.
	ChannelID uint64
	// A UserID is an account.
	UserID uint64
	// A RoleID is a role.
	RoleID uint64
)

// Our own ids. They come from interactions' ids, so they are never reused and count nothing
// that a player could read a secret from.
type (
	// An EntryID is the id of the interaction that made the entry.
	EntryID uint64
	// A CampaignID is the entry that created the campaign, or FirstCampaign.
	CampaignID uint64
	// A CharacterID is unique within its campaign.
	CharacterID uint64
	// A Person is a user's number within one server. 0 is nobody.
	Person uint32
)

// FirstCampaign is the one that every server starts with.
const FirstCampaign CampaignID = 0

type bucket = *bbolt.Bucket

// buckets are laid out so that a commit dirties few pages: all of a server's present state
// lies together, and all servers' history is appended to one end of the log.
type buckets struct {
	// state: server, a row kind, then that kind's ids.
	state bucket
	// log: an entry's id for the entry, then a character's id for its part in that entry.
	log bucket
	// questions: the id of the interaction that asked.
	questions bucket
	// doomed: the newest entry of each history that is still to be swept.
	doomed bucket
}

var bucketNames = [...][]byte{[]byte("state"), []byte("log"), []byte("questions"), []byte("doomed")}

func createBuckets(tx *bbolt.Tx) error {
	for _, name := range bucketNames {
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	return nil
}

func openBuckets(tx *bbolt.Tx) buckets {
	b := buckets{tx.Bucket(bucketNames[0]), tx.Bucket(bucketNames[1]), tx.Bucket(bucketNames[2]), tx.Bucket(bucketNames[3])}
	b.log.FillPercent = 0.95 // it grows at its end, so half-full pages would stay that way
	return b
}

// A rowKind is the byte after the server in a key of the state bucket.
type rowKind byte

const (
	campaignRow  rowKind = 'c' // campaign
	uploadRow    rowKind = 'f' // -> the newest question that came with a file
	channelRow   rowKind = 'h' // channel -> its campaign
	characterRow rowKind = 'k' // campaign, character; removed ones too
	listingRow   rowKind = 'n' // campaign, name key, 0, hidden -> a Listing
	personRow    rowKind = 'p' // user -> person
	userRow      rowKind = 'q' // person -> user; person 0 holds the last number given
	ownChangeRow rowKind = 'u' // campaign, person -> their newest change
)

func (v *View) key(kind rowKind, ids ...uint64) []byte {
	key := append(binary.BigEndian.AppendUint64(make([]byte, 0, 32), uint64(v.server)), byte(kind))
	for _, id := range ids {
		key = binary.BigEndian.AppendUint64(key, id)
	}
	return key
}

func entryKey(id EntryID) []byte {
	return binary.BigEndian.AppendUint64(make([]byte, 0, 16), uint64(id))
}

func touchKey(id EntryID, character CharacterID) []byte {
	return binary.BigEndian.AppendUint64(entryKey(id), uint64(character))
}

// idAt reads the id that ends a key, or that is a row's whole value.
func idAt(b []byte) uint64 { return binary.BigEndian.Uint64(b[len(b)-8:]) }
