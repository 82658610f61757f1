package store

import (
	"bytes"
	"encoding/binary"
	"slices"

	"bedside/rules/core"
)

// MaxPosts is how many of a campaign's posts may wait to be sent. Past that the oldest tick's post is dropped, since the
// history has the same news. A board's take-down is never dropped.
const MaxPosts = 50

// A Post is something that the bot has yet to say or do in a channel. It is drawn when it is sent,
// so it shows nothing that has been hidden or undone since.
type Post struct {
	// ID orders a campaign's posts, and is sent as Discord's nonce, so that a post sent twice shows once. A tick's post
	// has the id of its entry.
	ID      EntryID   `cbor:"-"`
	Kind    PostKind  `cbor:"1,keyasint"`
	Channel ChannelID `cbor:"2,keyasint"`
	// Clock is the reading at which a tick ended.
	Clock core.Minutes `cbor:"3,keyasint,omitzero"`
	// Message and Board are the ids of the board that is to be taken down. Message is 0 if Discord has yet to give it.
	Message MessageID `cbor:"4,keyasint,omitzero"`
	Board   EntryID   `cbor:"5,keyasint,omitzero"`
}

// A PostKind says what a post is for.
type PostKind uint8

// The kinds. Their numbers are stored.
const (
	TellTick PostKind = iota + 1
	TellHeld
	TellOverrun
	TellRestored
	TakeDownBoard
	TellFull
	TellSittingOut
)

// A Board is a campaign's pinned message. The zero value is none.
type Board struct {
	// ID is the entry that asked for the board. It is also the nonce of its post.
	ID      EntryID   `cbor:"1,keyasint"`
	Channel ChannelID `cbor:"2,keyasint"`
	// Message is 0 until it has been posted.
	Message MessageID `cbor:"3,keyasint,omitzero"`
	// PinTried is true once Discord has pinned it, or refused to.
	PinTried bool `cbor:"4,keyasint,omitzero"`
	// Shown is a hash of the message that the board shows, so that it is not edited to say the same.
	Shown uint64 `cbor:"5,keyasint,omitzero"`
	// InDoubt is stored before the board is posted or edited, and cleared once an edit is known to have arrived. Until
	// then the board may say anything, and may exist though Message is 0.
	InDoubt bool `cbor:"6,keyasint,omitzero"`
}

// staleBoardID is the id of the outbox's row which says that the board may be out of date.
const staleBoardID EntryID = 0

// An OutboxReader reads one server's waiting posts, and whether its boards need an edit.
type OutboxReader struct{ view *View }

// Outbox gives the reader of the server's waiting posts.
func (v *View) Outbox() OutboxReader { return OutboxReader{v} }

// An OutboxWriter queues one server's posts, and records what became of them and of its boards.
type OutboxWriter struct {
	OutboxReader
	tx *Tx
}

// Outbox gives the writer of the server's waiting posts.
func (tx *Tx) Outbox() OutboxWriter { return OutboxWriter{tx.View.Outbox(), tx} }

func (o OutboxReader) mailbox(campaign CampaignID) []byte {
	return binary.BigEndian.AppendUint64(idBytes(o.view.server), uint64(campaign))
}

func (o OutboxReader) postKey(campaign CampaignID, id EntryID) []byte {
	return binary.BigEndian.AppendUint64(o.mailbox(campaign), uint64(id))
}

// Posts reads a campaign's waiting posts, oldest first.
func (o OutboxReader) Posts(campaign CampaignID) (posts []Post) {
	for key, value := range o.view.rowsFrom(outboxBucket, o.mailbox(campaign), o.postKey(campaign, staleBoardID+1)) {
		if p := decode[Post](o.view, value); p != nil {
			p.ID = EntryID(lastID(key))
			posts = append(posts, *p)
		}
	}
	return posts
}

// BoardIsStale reports whether anything has happened since a campaign's board was last known to be true.
func (o OutboxReader) BoardIsStale(campaign CampaignID) bool {
	return o.view.open(outboxBucket).Get(o.postKey(campaign, staleBoardID)) != nil
}

// Queue puts a post in the outbox, unless its channel is forbidden.
func (o OutboxWriter) Queue(campaign *Campaign, p Post) {
	if slices.Contains(campaign.Forbidden, p.Channel) {
		return
	}
	if waiting := slices.DeleteFunc(o.Posts(campaign.ID), Post.isTakeDown); len(waiting) >= MaxPosts {
		oldestTick := slices.IndexFunc(waiting, func(p Post) bool { return p.Kind == TellTick })
		o.Remove(campaign.ID, waiting[max(0, oldestTick)].ID)
	}
	o.putPost(campaign.ID, p)
}

func (p Post) isTakeDown() bool { return p.Kind == TakeDownBoard }

func (o OutboxWriter) putPost(campaign CampaignID, p Post) {
	put(o.tx, outboxBucket, o.postKey(campaign, p.ID), &p)
	o.tx.mailed = true
}

// dropPosts removes the posts that match. It never removes a board's take-down.
func (o OutboxWriter) dropPosts(campaign CampaignID, matches func(Post) bool) {
	for _, p := range o.Posts(campaign) {
		if matches(p) && !p.isTakeDown() {
			o.Remove(campaign, p.ID)
		}
	}
}

// Remove takes a post out of the outbox.
func (o OutboxWriter) Remove(campaign CampaignID, id EntryID) {
	o.tx.delete(outboxBucket, o.postKey(campaign, id))
}

func (o OutboxWriter) markBoardStale(c *Campaign) {
	if c.Board.ID != 0 && !slices.Contains(c.Forbidden, c.Board.Channel) {
		o.tx.putBytes(outboxBucket, o.postKey(c.ID, staleBoardID), nil)
		o.tx.mailed = true
	}
}

// SetBoard stores the state of a campaign's board on Discord. A settled board is no longer marked as out of date.
func (o OutboxWriter) SetBoard(campaign *Campaign, board Board, settled bool) {
	if board != campaign.Board {
		campaign.Board = board
		o.tx.putCampaign(campaign)
	}
	if settled {
		o.Remove(campaign.ID, staleBoardID)
	}
}

// SetBoardMessage stores the id that Discord gave a board's message: in the campaign or, if the board has been replaced
// meanwhile, in its take-down.
func (o OutboxWriter) SetBoardMessage(campaign *Campaign, board EntryID, message MessageID) {
	if campaign.Board.ID == board {
		campaign.Board.Message = message
		o.tx.putCampaign(campaign)
	}
	for _, p := range o.Posts(campaign.ID) {
		if p.Board == board {
			p.Message = message
			o.putPost(campaign.ID, p)
		}
	}
}

// takeDownBoard queues the deletion of a campaign's board, if it may have been posted.
func (o OutboxWriter) takeDownBoard(c *Campaign, by EntryID) {
	if board := c.Board; board.Message != 0 || board.InDoubt {
		o.putPost(c.ID, Post{ID: by, Kind: TakeDownBoard, Channel: board.Channel, Message: board.Message, Board: board.ID})
	}
}

// A Mailbox is a campaign that has something in the outbox.
type Mailbox struct {
	Address
	// Oldest is the first of its posts, or 0 if there is only the board.
	Oldest EntryID
	Posts  int
}

// Mailboxes lists the campaigns, of all servers, that have a post waiting or a board out of date.
func (s *Store) Mailboxes() (all []Mailbox, err error) {
	err = s.View(0, func(v *View) error {
		var last []byte
		for key := range v.rows(outboxBucket, nil) {
			if !bytes.Equal(last, key[:2*idSize]) {
				last = key[:2*idSize]
				all = append(all, Mailbox{Address: Address{ServerID(firstID(key)), CampaignID(lastID(last))}})
			}
			if box, id := &all[len(all)-1], EntryID(lastID(key)); id != staleBoardID {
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

// Mailed receives a value after a commit has put something in the outbox.
func (s *Store) Mailed() <-chan struct{} { return s.mailed }
