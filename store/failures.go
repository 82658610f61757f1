package store

import "slices"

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
	if o.tx.value(stateBucket, o.tx.key(campaignRow, uint64(id))) == nil {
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
	if !slices.Contains(campaign.Forbidden, channel) {
		return
	}
	was := *campaign
	campaign.allow(channel)
	o.tx.saveCampaign(&was, campaign)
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
