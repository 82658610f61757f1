package turn

import (
	"cmp"
	"iter"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/store"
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
