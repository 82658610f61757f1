package store

import (
	"encoding/binary"
	"reflect"

	"go.etcd.io/bbolt"
)

// Discord's ids.
type (
	// A ServerID is a guild.
	ServerID uint64
	// A ChannelID is a channel or a thread.
	ChannelID uint64
	// A MessageID is one of the bot's own messages.
	MessageID uint64
	// A UserID is an account.
	UserID uint64
	// A RoleID is a role.
	RoleID uint64
)

// Bedside's own ids. All but Person come from interactions' ids, so they are never reused, and no gap in a count can show
// players that something was hidden. They do not give the order of events: the history's links do.
type (
	// An EntryID is the id of the interaction that made a history entry.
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

// A bucket is one of the database's buckets. They are laid out so that a commit dirties few pages:
// all of a server's present state lies together, and all history is appended to one end of the log.
type bucket uint8

const (
	// stateBucket: server, a row kind, then that kind's ids.
	stateBucket bucket = iota
	// indexBucket has keys of the same form, and can be rebuilt from the state.
	indexBucket
	// logBucket: an entry's id for the entry, then a character's id for their part in it.
	logBucket
	// questionsBucket: server, the person asked, then the id of the interaction that asked.
	questionsBucket
	// uploadsBucket: a server, for the file of its newest question that has one.
	uploadsBucket
	// toSweepBucket: the newest entry of each history that is still to be swept.
	toSweepBucket
	// outboxBucket: server, campaign, then a post's id or staleBoardID.
	outboxBucket
	bucketCount
)

var bucketNames = [bucketCount][]byte{
	[]byte("state"), []byte("index"), []byte("log"), []byte("questions"), []byte("uploads"), []byte("doomed"), []byte("outbox"),
}

func createBuckets(tx *bbolt.Tx) error {
	for _, name := range bucketNames {
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	return writeAll(tx, []write{indexVersionRow()})
}

// buckets opens each bucket of a transaction when it is first wanted.
type buckets struct {
	bolt   *bbolt.Tx
	opened [bucketCount]*bbolt.Bucket
}

func (b *buckets) open(which bucket) *bbolt.Bucket {
	if b.opened[which] == nil {
		b.opened[which] = b.bolt.Bucket(bucketNames[which])
		if which == logBucket {
			b.opened[which].FillPercent = 0.95 // It grows at its end, so half-full pages would stay that way.
		}
	}
	return b.opened[which]
}

// A rowKind is the byte after the server in a key of the state or the index.
type rowKind byte

const (
	shareRow     rowKind = 'b' // campaign, holder -> the bytes of its history that they wrote as a player
	campaignRow  rowKind = 'c' // campaign
	erasedRow    rowKind = 'e' // hash of the account, person
	formsRow     rowKind = 'f' // person -> the openings of their newest forms that were applied
	channelRow   rowKind = 'h' // channel -> its campaign
	characterRow rowKind = 'k' // campaign, character; removed ones too
	personRow    rowKind = 'p' // user -> person and display name
	userRow      rowKind = 'q' // person -> user; person 0 holds the last number given
	ownChangeRow rowKind = 'u' // campaign, person -> their newest change
	deferredRow  rowKind = 'w' // campaign, a post's id or staleBoardID -> a Post that waits for its thread to reopen
	deletionRow  rowKind = 'x' // under server 0: the file's unused pages may hold deleted data

	listingRow rowKind = 'n' // campaign, name key, 0, hidden -> a Listing
	tickRow    rowKind = 't' // under server 0: instant, server, campaign
)

const idSize = 8

// key gives a key of the state or the index, for the reader's server.
func (v *rowReader) key(kind rowKind, ids ...any) []byte {
	return appendIDs(append(idBytes(v.server), byte(kind)), ids...)
}

// idBytes encodes ids one after another, with spare capacity for more or for a checksum.
func idBytes(ids ...any) []byte { return appendIDs(make([]byte, 0, 5*idSize), ids...) }

// appendIDs encodes ids so that they sort as numbers. Each must be of an unsigned type.
func appendIDs(key []byte, ids ...any) []byte {
	for _, id := range ids {
		key = binary.BigEndian.AppendUint64(key, reflect.ValueOf(id).Uint())
	}
	return key
}

// campaignIn reads the campaign from a key of the state that begins with one.
func campaignIn(key []byte) CampaignID { return CampaignID(firstID(key[idSize+1:])) }

// firstID and lastID read the id at either end of a key or a value.
func firstID(b []byte) uint64 { return binary.BigEndian.Uint64(b) }
func lastID(b []byte) uint64  { return binary.BigEndian.Uint64(b[len(b)-idSize:]) }
