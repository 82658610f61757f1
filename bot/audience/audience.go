// Package audience stands between the records and the cards. It gives a character, a summary or an
// outcome with only what some readers may know. It is an allow-list: players get what classified.go
// declares open, and nothing else.
package audience

import (
	"iter"
	"slices"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
	"bedside/store/archive"
)

// An Audience is whoever can see one message. It is valid only as long as its [store.View].
type Audience struct {
	view     *store.View
	campaign *store.Campaign
	// reader is the one person who sees a private message.
	reader  store.Person
	private bool
	// gm is true if the message is private and its reader is a GM.
	gm       bool
	withheld bool
}

// Players is the audience of a public message, whoever asked for it.
func Players(view *store.View, campaign *store.Campaign) *Audience {
	return &Audience{view: view, campaign: campaign}
}

// Only is the audience of a private message.
func Only(view *store.View, campaign *store.Campaign, reader store.Person, isGM bool) *Audience {
	return &Audience{view: view, campaign: campaign, reader: reader, private: true, gm: isGM}
}

// Private reports whether only one person sees the message.
func (a *Audience) Private() bool { return a.private }

// Withheld reports whether anything has been left out so far.
func (a *Audience) Withheld() bool { return a.withheld }

// isPlayed reports whether a character with this owner has a player, and so is not one of the GM's own.
func (a *Audience) isPlayed(owner store.Person) bool { return !a.view.IsGMsOwn(owner) }

// First moves the items that pass a test to the front, such as those of players' characters, and otherwise keeps the order.
func First[Item any](all []Item, passes func(Item) bool) []Item {
	var front []Item
	rest := make([]Item, 0, len(all))
	for _, item := range all {
		if passes(item) {
			front = append(front, item)
		} else {
			rest = append(rest, item)
		}
	}
	return slices.Insert(rest, 0, front...)
}

// Plays reports whether a listed character has a player.
func (a *Audience) Plays(listed store.Summary) bool { return a.isPlayed(listed.Owner) }

// sees reports whether the audience may know of something, given whether it is a GM's secret.
// If not, it notes that something has been withheld.
func (a *Audience) sees(isSecret bool) bool {
	if isSecret && !a.gm {
		a.withheld = true
		return false
	}
	return true
}

// A Campaign is what anyone may know of a campaign.
type Campaign struct {
	Name     string
	Settings rules.Settings
	Clock    core.Minutes
	GMs      []store.Person
	GMRoles  []store.RoleID
	Pace     store.Pace
	Scenes   []store.Scene
}

// Campaign gives the campaign that the message is about.
func (a *Audience) Campaign() Campaign {
	c := a.campaign
	return Campaign{c.Name, c.Settings, c.Clock, c.GMs, c.GMRoles, c.Pace, c.Scenes}
}

// ClockOf gives the reading of a timeline's clock.
func (a *Audience) ClockOf(scene store.SceneID) core.Minutes {
	return a.campaign.TimelineOf(scene).Clock
}

// ChannelOf gives the place of a scene, which may have ended, or 0 for none.
func (a *Audience) ChannelOf(id store.SceneID) store.ChannelID {
	return a.view.ChannelOf(a.campaign, id)
}

// Account says who a person is.
func (a *Audience) Account(person store.Person) store.Account { return a.view.Account(person) }

// Listed yields, in order of name, the summaries of the characters whom the audience may know and whom
// keep accepts. Keep is given only what the audience may know of each.
func (a *Audience) Listed(keep func(*store.Summary) bool) iter.Seq[store.Summary] {
	return a.among(a.view.Listings(a.campaign), keep)
}

// ListedOn is [Audience.Listed] for those on one timeline.
func (a *Audience) ListedOn(scene store.SceneID, keep func(*store.Summary) bool) iter.Seq[store.Summary] {
	return a.among(a.view.ListingsOn(a.campaign, scene), keep)
}

func (a *Audience) among(listings iter.Seq[*store.Listing], keep func(*store.Summary) bool) iter.Seq[store.Summary] {
	return func(yield func(store.Summary) bool) {
		var summary store.Summary
		for listing := range listings {
			summary = listing.Summary
			if !a.gm {
				blankSummary(&summary, a.isPlayed(listing.Owner))
			}
			if keep(&summary) && a.sees(listing.Hidden) && !yield(summary) {
				return
			}
		}
	}
}

// blankSummary leaves in a summary only the fields and signs that players may know.
func blankSummary(summary *store.Summary, played bool) {
	summaryMask.blank(summary, played)
	for sign := store.Signs(1); sign != 0; sign <<= 1 {
		if summary.Has(sign) && !signs[sign].isOpen(played) {
			summary.Signs &^= sign
		}
	}
}

// NotLevel gives those who are ahead of the campaign clock or behind it, players' characters first.
func (a *Audience) NotLevel() (all []*Character) {
	clock := a.campaign.Clock
	for l := range a.view.Listings(a.campaign) {
		mayDiffer := l.Scene != store.NoScene || l.AheadUntil > clock || l.DueAt <= clock
		if !mayDiffer {
			continue
		}
		if c := a.view.Character(a.campaign, l.ID); a.campaign.DifferenceOf(&c) != 0 && a.sees(c.Hidden) {
			all = append(all, a.Character(&c))
		}
	}
	return First(all, (*Character).Played)
}

// Read gives the character that a summary from [Audience.Listed] is of.
func (a *Audience) Read(listed store.Summary) *Character {
	return a.Character(new(a.view.Character(a.campaign, listed.ID)))
}

// Characters reads the first so many of those that [Audience.Listed] yields.
func (a *Audience) Characters(keep func(*store.Summary) bool, most int) (found []*Character) {
	for listed := range a.Listed(keep) {
		if found = append(found, a.Read(listed)); len(found) == most {
			break
		}
	}
	return found
}

// NameOf names the character that a summary from [Audience.Listed] is of. The name is not yet escaped.
func (a *Audience) NameOf(listed store.Summary) string { return a.nameOf(listed.ID) }

// Export writes the whole campaign as a file. Only a GM may, and anyone else gets nil.
func (a *Audience) Export() ([]byte, error) {
	if !a.sees(true) {
		return nil, nil
	}
	return archive.Of(a.view, a.campaign).JSON()
}
