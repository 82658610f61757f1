package store

// A deferral is a take-down, or a board's edit, that waits for an idle thread to reopen. It is kept outside the outbox,
// so it holds up no other post and is not tried again until something happens.
type deferral struct {
	campaign CampaignID
	// Post has only a channel for a board's edit.
	Post
}

func (o OutboxReader) deferralKey(campaign CampaignID, id EntryID) []byte {
	return o.view.key(deferredRow, uint64(campaign), uint64(id))
}

func (o OutboxReader) deferrals() (all []deferral) {
	for key, value := range o.view.rows(stateBucket, o.view.key(deferredRow)) {
		if p := decode[Post](o.view, value); p != nil {
			p.ID = EntryID(lastID(key))
			all = append(all, deferral{CampaignID(firstID(key[idSize+1:])), *p})
		}
	}
	return all
}

// WaitsFor reports whether any campaign's board or take-down waits for a thread to reopen.
func (o OutboxReader) WaitsFor(thread ChannelID) bool {
	for _, d := range o.deferrals() {
		if d.Channel == thread {
			return true
		}
	}
	return false
}

// Defer takes a take-down out of the outbox until its thread reopens.
func (o OutboxWriter) Defer(campaign CampaignID, p Post) {
	o.Remove(campaign, p.ID)
	put(o.tx, stateBucket, o.deferralKey(campaign, p.ID), &p)
}

// DeferBoard leaves a campaign's board out of date until its thread reopens, or the campaign next changes.
func (o OutboxWriter) DeferBoard(campaign *Campaign) {
	o.Defer(campaign.ID, Post{ID: staleBoardID, Channel: campaign.Board.Channel})
}

// Reopened puts all that waits for a thread back in the outbox.
func (o OutboxWriter) Reopened(thread ChannelID) {
	for _, d := range o.deferrals() {
		if d.Channel == thread {
			o.resume(d)
		}
	}
}

// retryTakeDowns tries a campaign's deferred take-downs again, since the bot is not told when a person reopens a thread.
func (o OutboxWriter) retryTakeDowns(campaign CampaignID) {
	for _, d := range o.deferrals() {
		if d.campaign == campaign && d.isTakeDown() {
			o.resume(d)
		}
	}
}

func (o OutboxWriter) resume(d deferral) {
	o.tx.delete(stateBucket, o.deferralKey(d.campaign, d.ID))
	if d.isTakeDown() {
		o.putPost(d.campaign, d.Post)
		return
	}
	o.markBoardStale(new(o.tx.Campaign(d.campaign)))
}
