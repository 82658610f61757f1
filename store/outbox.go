package store

import (
	"bytes"
	"cmp"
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
type OutboxReader struct{ *rowReader }

// Outbox gives the reader of the server's waiting posts.
func (v *View) Outbox() OutboxReader { return OutboxReader{&v.rowReader} }

// An OutboxWriter queues one server's posts, and records what became of them and of its boards.
type OutboxWriter struct {
	OutboxReader
	tx *Tx
}

// Outbox gives the writer of the server's waiting posts.
func (tx *Tx) Outbox() OutboxWriter { return OutboxWriter{tx.View.Outbox(), tx} }

// Posts reads a campaign's waiting posts, oldest first.
func (o OutboxReader) Posts(campaign CampaignID) (posts []Post) {
	for key, value := range o.rowsFrom(outboxBucket, idBytes(o.server, campaign), idBytes(o.server, campaign, staleBoardID+1)) {
		if p := (Post{ID: EntryID(lastID(key))}); o.unmarshal(value, &p) {
			posts = append(posts, p)
		}
	}
	return posts
}

// BoardIsStale reports whether anything has happened since a campaign's board was last known to be true.
func (o OutboxReader) BoardIsStale(campaign CampaignID) bool {
	return o.open(outboxBucket).Get(idBytes(o.server, campaign, staleBoardID)) != nil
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
	put(o.tx, outboxBucket, idBytes(o.server, campaign, p.ID), &p)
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
	o.tx.delete(outboxBucket, idBytes(o.server, campaign, id))
}

func (o OutboxWriter) markBoardStale(c *Campaign) {
	if c.Board.ID != 0 && !slices.Contains(c.Forbidden, c.Board.Channel) {
		o.tx.putBytes(outboxBucket, idBytes(o.server, c.ID, staleBoardID), nil)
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
		for key := range v.rows(outboxBucket, nil) {
			address := Address{ServerID(firstID(key)), CampaignID(firstID(key[idSize:]))}
			if all == nil || all[len(all)-1].Address != address {
				all = append(all, Mailbox{Address: address})
			}
			if box, id := &all[len(all)-1], EntryID(lastID(key)); id != staleBoardID {
				box.Posts++
				box.Oldest = cmp.Or(box.Oldest, id)
			}
		}
		return nil
	})
	return all, err
}

// Mailed receives a value after a commit has put something in the outbox.
func (s *Store) Mailed() <-chan struct{} { return s.mailed }

// WaitsFor reports whether any campaign's board or take-down waits for a thread to reopen.
func (o OutboxReader) WaitsFor(thread ChannelID) bool {
	for _, p := range records[Post](o, stateBucket, o.key(deferredRow)) {
		if p.Channel == thread {
			return true
		}
	}
	return false
}

// Defer takes a take-down out of the outbox until its thread reopens, so that it holds up no other post.
func (o OutboxWriter) Defer(campaign CampaignID, p Post) {
	o.Remove(campaign, p.ID)
	put(o.tx, stateBucket, o.key(deferredRow, campaign, p.ID), &p)
}

// DeferBoard leaves a campaign's board out of date until its thread reopens, or the campaign next changes.
func (o OutboxWriter) DeferBoard(campaign *Campaign) {
	o.Defer(campaign.ID, Post{ID: staleBoardID, Channel: campaign.Board.Channel})
}

// Reopened puts all that waits for a thread back in the outbox.
func (o OutboxWriter) Reopened(thread ChannelID) {
	o.resume(o.key(deferredRow), func(p Post) bool { return p.Channel == thread })
}

// resume puts back in the outbox the deferred posts under a prefix that match.
func (o OutboxWriter) resume(prefix []byte, matches func(Post) bool) {
	for key, p := range records[Post](o, stateBucket, prefix) {
		if !matches(*p) {
			continue
		}
		o.tx.delete(stateBucket, bytes.Clone(key))
		p.ID = EntryID(lastID(key))
		if p.isTakeDown() {
			o.putPost(campaignIn(key), *p)
		} else {
			o.markBoardStale(new(o.tx.Campaign(campaignIn(key))))
		}
	}
}

// PostFailures is what has gone wrong with a campaign's posts since a GM was last told. It is embedded in [Campaign], so
// its CBOR keys must differ from that type's.
type PostFailures struct {
	// NewlyForbidden is the last channel that refused the campaign's posts for lack of permission.
	NewlyForbidden ChannelID `cbor:"16,keyasint,omitzero"`
	// FailedIn lists the channels where a post or the board was rejected, or kept failing.
	FailedIn []ChannelID `cbor:"18,keyasint,omitempty"`
	// BoardsLeftIn lists the channels where an old board could not be taken down.
	BoardsLeftIn []ChannelID `cbor:"19,keyasint,omitempty"`
}

// HasFailures reports whether there is any failure to tell a GM of.
func (f PostFailures) HasFailures() bool {
	return f.NewlyForbidden != 0 || len(f.FailedIn) > 0 || len(f.BoardsLeftIn) > 0
}

// NoteFailure stores that posts in some channels have failed, for a GM to be told. A channel of 0, from a post that could
// not be read, is left out.
func (o OutboxWriter) NoteFailure(campaign CampaignID, channels ...ChannelID) {
	c := o.campaignOrFirst(campaign)
	c.FailedIn = including(c.FailedIn, without(channels, 0)...)
	o.tx.putCampaign(&c)
}

// NoteBoardLeft stores that an old board still stands in a channel, for a GM to be told.
func (o OutboxWriter) NoteBoardLeft(campaign CampaignID, channel ChannelID) {
	c := o.campaignOrFirst(campaign)
	c.BoardsLeftIn = including(c.BoardsLeftIn, channel)
	o.tx.putCampaign(&c)
}

// campaignOrFirst gives the first campaign in place of a deleted one, whose channels went back to it.
func (o OutboxWriter) campaignOrFirst(id CampaignID) Campaign {
	if o.state(campaignRow, id) == nil {
		id = FirstCampaign
	}
	return o.tx.Campaign(id)
}

// FailuresReported forgets the failures that a GM has been told of, and keeps any that came meanwhile.
func (o OutboxWriter) FailuresReported(campaign *Campaign, told PostFailures) {
	if !campaign.HasFailures() {
		return
	}
	if campaign.NewlyForbidden == told.NewlyForbidden {
		campaign.NewlyForbidden = 0
	}
	campaign.FailedIn = without(campaign.FailedIn, told.FailedIn...)
	campaign.BoardsLeftIn = without(campaign.BoardsLeftIn, told.BoardsLeftIn...)
	o.tx.putCampaign(campaign)
}

// Forbid stops all posting to a channel in which the bot lacks permission, and stores that for a GM to be told.
func (o OutboxWriter) Forbid(campaign *Campaign, channel ChannelID) {
	o.dropPosts(campaign.ID, func(p Post) bool { return p.Channel == channel })
	if campaign.Board.Channel == channel {
		o.Remove(campaign.ID, staleBoardID)
	}
	if !campaign.postsIn(channel) {
		o.NoteFailure(campaign.ID, channel)
		return
	}
	campaign.Forbidden = including(campaign.Forbidden, channel)
	campaign.NewlyForbidden = channel
	o.tx.putCampaign(campaign)
}

// Allow lets the bot post again in a forbidden channel.
func (o OutboxWriter) Allow(campaign *Campaign, channel ChannelID) {
	if slices.Contains(campaign.Forbidden, channel) {
		campaign.allow(channel)
		o.tx.saveCampaign(campaign.Pace, campaign)
	}
}

// allow takes a channel off the forbidden list, along with any in which the campaign no longer posts.
func (c *Campaign) allow(channel ChannelID) {
	c.Forbidden = slices.DeleteFunc(without(c.Forbidden, channel), func(other ChannelID) bool { return !c.postsIn(other) })
}

func (c *Campaign) postsIn(channel ChannelID) bool {
	return c.Pace.Channel == channel || c.Board.Channel == channel
}

func including(channels []ChannelID, more ...ChannelID) []ChannelID {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(channels, more))))
}

func without(channels []ChannelID, unwanted ...ChannelID) []ChannelID {
	return slices.DeleteFunc(slices.Clone(channels), func(c ChannelID) bool { return slices.Contains(unwanted, c) })
}
