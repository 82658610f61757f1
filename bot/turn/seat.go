package turn

import (
	"cmp"
	"iter"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/store"
	"bedside/store/names"
)

// A Seat is one person's place at the campaign that is played where they called. It is valid only as
// long as its [store.View].
type Seat struct {
	View     *store.View
	Campaign store.Campaign
	// Me is the caller, and 0 if nothing was ever stored about them.
	Me   store.Person
	IsGM bool
	// Here is the thread that they called from, or else the channel.
	Here store.ChannelID
	// Scene is the one that is played there.
	Scene  store.SceneID
	caller command.Caller
}

// SeatOf finds the seat of a request's caller.
func SeatOf(view *store.View, request *command.Request) *Seat {
	thread, channel := store.ChannelID(request.Thread), store.ChannelID(request.Channel)
	s := &Seat{
		View: view, Campaign: view.CampaignAt(thread, channel), Here: cmp.Or(thread, channel),
		Me: view.Person(store.UserID(request.Caller.User)), caller: request.Caller,
	}
	s.Scene = s.Campaign.SceneAt(thread, channel)
	s.IsGM = s.IsGMOf(&s.Campaign)
	return s
}

// IsGMOf reports whether the caller is a GM of a campaign.
func (s *Seat) IsGMOf(c *store.Campaign) bool {
	isGMRole := func(role command.Snowflake) bool { return slices.Contains(c.GMRoles, store.RoleID(role)) }
	return s.caller.Manager || slices.Contains(c.GMs, s.Me) || slices.ContainsFunc(s.caller.Roles, isGMRole)
}

// Knows reports whether the caller may know of a character who is hidden, or is not.
func (s *Seat) Knows(hidden bool) bool { return s.IsGM || !hidden }

// Owns reports whether a character with this owner is the caller's.
func (s *Seat) Owns(owner store.Person) bool { return s.Me != 0 && owner == s.Me }

// Controls reports whether the caller may edit, or roll as, a character with this owner.
func (s *Seat) Controls(owner store.Person) bool { return s.IsGM || s.Owns(owner) }

// KnowsSheet reports whether the caller may read the sheet of a character with this owner.
func (s *Seat) KnowsSheet(owner store.Person) bool { return s.IsGM || !s.View.IsGMsOwn(owner) }

// ForCaller is the audience of a private reply.
func (s *Seat) ForCaller() *audience.Audience {
	return audience.Only(s.View, &s.Campaign, s.Me, s.IsGM)
}

// Known yields the listings of the characters whom the caller may know, in order of name.
func (s *Seat) Known() iter.Seq[*store.Listing] {
	return func(yield func(*store.Listing) bool) {
		for l := range s.View.Listings(&s.Campaign) {
			if s.Knows(l.Hidden) && !yield(l) {
				return
			}
		}
	}
}

// Character reads one whom the caller may know, or gives nil.
func (s *Seat) Character(id store.CharacterID) *store.Character {
	if id == 0 {
		return nil
	}
	c := s.View.Character(&s.Campaign, id)
	if c.Removed || !s.Knows(c.Hidden) {
		return nil
	}
	return &c
}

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
