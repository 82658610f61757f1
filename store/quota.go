package store

// LimitServers replaces [MaxServerBytes], as a test may want.
func (s *Store) LimitServers(bytes int64) { s.maxBytes.Store(bytes) }

// HasRoom reports whether the server's histories are under [MaxServerBytes]. known is a campaign that the caller has read,
// which is not read again.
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

// NeedsRoom reports whether an outcome is refused when the server's histories are full. Switching to a campaign, pausing
// it, taking its board down and deleting it are not, so that a GM can make room.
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
