package store

// LimitServers replaces [MaxServerBytes], as a test may want.
func (s *Store) LimitServers(bytes int64) { s.maxBytes.Store(bytes) }

// HasRoom reports whether the server's histories are under [MaxServerBytes]. The campaign is one that has been read.
func (v *View) HasRoom(known *Campaign) bool {
	total := known.Stored
	for key, value := range v.rows(stateBucket, v.key(campaignRow)) {
		if CampaignID(lastID(key)) == known.ID {
			continue
		}
		if other := decode[Campaign](v, value); other != nil {
			total += other.Stored
		}
	}
	return total < v.maxBytes
}

// NeedsRoom is false of what a server must be able to do at its limit: reach a campaign, stop it and delete it.
func (o *Outcome) NeedsRoom() bool {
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
