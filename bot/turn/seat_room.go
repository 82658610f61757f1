package turn

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/store"
	"bedside/store/names"
)

// CheckRoomInCampaign refuses more characters than a campaign holds.
func (s *Seat) CheckRoomInCampaign(more int) error {
	if s.Campaign.Size+more > store.MaxCharacters {
		return refuse.CampaignFull()
	}
	return nil
}

// CheckRoomFor refuses to give a player more characters than their limit. GMs have none.
func (s *Seat) CheckRoomFor(owner store.Person, more int) error {
	isCallingGM := owner == s.Me && s.IsGM
	isGM := owner == 0 || isCallingGM || slices.Contains(s.Campaign.GMs, owner)
	if isGM || s.Campaign.Size+more <= store.MaxOwnCharacters {
		return nil
	}
	erased := s.View.ErasedOwnersMatching(s.View.Account(owner).User)
	for l := range s.Known() {
		if l.Owner == owner || erased[l.Owner] {
			more++
		}
	}
	if more > store.MaxOwnCharacters {
		return refuse.PlayerFull(len(erased) > 0)
	}
	return nil
}

// CheckName refuses a character whose name is another's. A player may take a hidden
// character's name, since a refusal would give that character away.
func (s *Seat) CheckName(was, now *store.Character) error {
	renamed := was.ID == 0 || names.Key(was.Name) != names.Key(now.Name)
	for _, hidden := range []bool{false, true} {
		holder, taken := s.View.Named(&s.Campaign, now.Name, hidden)
		clashes := hidden == now.Hidden || renamed && s.Knows(hidden)
		if taken && holder.ID != now.ID && clashes {
			return refuse.NameTaken(audience.Label(holder.Name(), hidden))
		}
	}
	return nil
}
