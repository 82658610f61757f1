package store

import (
	"bytes"
	"encoding/binary"
	"slices"

	"bedside/rules"
)

// MaxPosts is how many of a campaign's posts wait to be sent. Past that the oldest tick's is dropped, since
// the history has it. A board's take-down is never dropped.
const MaxPosts = 50

// A Post is something that the bot has yet to say or do in a channel. It is drawn when it is sent,
// so it shows nothing that has been hidden or undone since.
type Post struct {
	// ID orders a campaign's posts, and is the nonce. A tick's post has the id of its entry.
	ID      EntryID   `cbor:"-"`
	Kind    PostKind  `cbor:"1,keyasint"`
	Channel ChannelID `cbor:"2,keyasint"`
	// Clock is the reading at which a tick ended.
	Clock rules.Minutes `cbor:"3,keyasint,omitzero"`
	// Message and Board are the ids of the board that is to be taken down. Message is 0 if Discord has yet to give it.
	Message MessageID `cbor:"4,keyasint,omitzero"`
	Board   EntryID   `cbor:"5,keyasint,omitzero"`
}

// A PostKind says what a post is for.
type PostKind uint8

// The kinds. Their numbers are stored.
const (
	TellTick PostKind = iota + 1
	TellWait
	TellOverrun
	TellRestored
	TakeDownBoard
	TellFull
	TellSittingOut
)

// A Board is a campaign's pinned message. The zero value is none.
type Board struct {
	// ID is the entry that asked for it, and the nonce.
	ID      EntryID   `cbor:"1,keyasint"`
	Channel ChannelID `cbor:"2,keyasint"`
	// Message is 0 until it has been posted.
	Message MessageID `cbor:"3,keyasint,omitzero"`
	// PinTried is true once Discord has pinned it, or refused to.
	PinTried bool `cbor:"4,keyasint,omitzero"`
	// Shown is a digest of what it says.
	Shown uint64 `cbor:"5,keyasint,omitzero"`
	// InDoubt is stored before it is posted or edited, and cleared once an edit is known to have arrived.
	// Until then it may say anything, and may exist though Message is 0.
	InDoubt bool `cbor:"6,keyasint,omitzero"`
}

// boardMark is the id of the outbox's row which says that the board may be out of date.
const boardMark EntryID = 0

func (v *View) mailbox(campaign CampaignID) []byte {
	return binary.BigEndian.AppendUint64(idBytes(v.server), uint64(campaign))
}

func (v *View) postKey(campaign CampaignID, id EntryID) []byte {
	return binary.BigEndian.AppendUint64(v.mailbox(campaign), uint64(id))
}

// Posts reads a campaign's, oldest first.
func (v *View) Posts(campaign CampaignID) (posts []Post) {
	for key, value := range v.rowsFrom(outboxBucket, v.mailbox(campaign), v.postKey(campaign, boardMark+1)) {
		if p := decode[Post](v, value); p != nil {
			p.ID = EntryID(lastID(key))
			posts = append(posts, *p)
		}
	}
	return posts
}

// BoardIsStale reports whether anything has happened since a campaign's board was last known to be true.
func (v *View) BoardIsStale(campaign CampaignID) bool {
	return v.open(outboxBucket).Get(v.postKey(campaign, boardMark)) != nil
}

// Queue puts a post in the outbox, unless its channel is forbidden.
func (tx *Tx) Queue(campaign *Campaign, p Post) {
	if slices.Contains(campaign.Forbidden, p.Channel) {
		return
	}
	if waiting := slices.DeleteFunc(tx.Posts(campaign.ID), Post.isTakeDown); len(waiting) >= MaxPosts {
		oldestTick := slices.IndexFunc(waiting, func(p Post) bool { return p.Kind == TellTick })
		tx.Sent(campaign.ID, waiting[max(0, oldestTick)].ID)
	}
	tx.putPost(campaign.ID, p)
}

func (p Post) isTakeDown() bool { return p.Kind == TakeDownBoard }

func (tx *Tx) putPost(campaign CampaignID, p Post) {
	put(tx, outboxBucket, tx.postKey(campaign, p.ID), &p)
	tx.mailed = true
}

// dropPosts gives up the posts that match, but for take-downs.
func (tx *Tx) dropPosts(campaign CampaignID, matches func(Post) bool) {
	for _, p := range tx.Posts(campaign) {
		if matches(p) && !p.isTakeDown() {
			tx.Sent(campaign, p.ID)
		}
	}
}

// Sent takes a post out of the outbox.
func (tx *Tx) Sent(campaign CampaignID, id EntryID) {
	tx.delete(outboxBucket, tx.postKey(campaign, id))
}

func (tx *Tx) markBoardStale(c *Campaign) {
	if c.Board.ID != 0 && !slices.Contains(c.Forbidden, c.Board.Channel) {
		tx.putBytes(outboxBucket, tx.postKey(c.ID, boardMark), nil)
		tx.mailed = true
	}
}

// SetBoard keeps what has become of a board on Discord, and whether it needs no more work.
func (tx *Tx) SetBoard(campaign *Campaign, board Board, settled bool) {
	if board != campaign.Board {
		campaign.Board = board
		tx.putCampaign(campaign)
	}
	if settled {
		tx.Sent(campaign.ID, boardMark)
	}
}

// SetBoardMessage keeps the id that Discord gave a board, which may by now be waiting to be taken down.
func (tx *Tx) SetBoardMessage(campaign *Campaign, board EntryID, message MessageID) {
	if campaign.Board.ID == board {
		campaign.Board.Message = message
		tx.putCampaign(campaign)
	}
	for _, p := range tx.Posts(campaign.ID) {
		if p.Board == board {
			p.Message = message
			tx.putPost(campaign.ID, p)
		}
	}
}

// takeDownBoard has a campaign's board deleted, if it may have been posted.
func (tx *Tx) takeDownBoard(c *Campaign, by EntryID) {
	if board := c.Board; board.Message != 0 || board.InDoubt {
		tx.putPost(c.ID, Post{ID: by, Kind: TakeDownBoard, Channel: board.Channel, Message: board.Message, Board: board.ID})
	}
}

// A Mailbox is a campaign that has something in the outbox.
type Mailbox struct {
	Address
	// Oldest is the first of its posts, or 0 if there is only the board.
	Oldest EntryID
	Posts  int
}

// Mailboxes lists them all.
func (s *Store) Mailboxes() (all []Mailbox, err error) {
	err = s.View(0, func(v *View) error {
		var last []byte
		for key := range v.rows(outboxBucket, nil) {
			if !bytes.Equal(last, key[:2*idSize]) {
				last = key[:2*idSize]
				all = append(all, Mailbox{Address: Address{ServerID(firstID(key)), CampaignID(lastID(last))}})
			}
			if box, id := &all[len(all)-1], EntryID(lastID(key)); id != boardMark {
				box.Posts++
				if box.Oldest == 0 {
					box.Oldest = id
				}
			}
		}
		return nil
	})
	return all, err
}

// Mailed has a value once a commit has put something in the outbox.
func (s *Store) Mailed() <-chan struct{} { return s.mailed }
