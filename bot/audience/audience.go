// Package audience is the one filter between the records and what people are shown. A card is
// drawn only from the values that it gives, so nothing GM-only can reach a player by being forgotten.
package audience

import (
	"iter"

	"bedside/rules"
	"bedside/store"
)

// An Audience is whoever can see one message. It is valid only as long as its [store.View].
type Audience struct {
	view     *store.View
	campaign *store.Campaign
	// reader is the one person who sees a private message, and gm is true if that is a GM.
	reader      store.Person
	private, gm bool
	withheld    bool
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

// sees reports whether the audience may know of something that may be GM-only.
func (a *Audience) sees(gmOnly bool) bool {
	if gmOnly && !a.gm {
		a.withheld = true
		return false
	}
	return true
}

// A Campaign is what anyone may know of one.
type Campaign struct {
	Name     string
	Settings rules.Settings
	Clock    rules.Minutes
	GMs      []store.Person
	GMRoles  []store.RoleID
	Pace     store.Pace
}

// Campaign gives the campaign that the message is about.
func (a *Audience) Campaign() Campaign {
	c := a.campaign
	return Campaign{c.Name, c.Settings, c.Clock, c.GMs, c.GMRoles, c.Pace}
}

// Account says who a person is.
func (a *Audience) Account(person store.Person) store.Account { return a.view.Account(person) }

// Listed yields the summaries of those whom the audience may know and a filter keeps, in order of name.
func (a *Audience) Listed(keep func(*store.Summary) bool) iter.Seq[store.Summary] {
	return func(yield func(store.Summary) bool) {
		for l := range a.view.Listings(a.campaign) {
			if keep(&l.Summary) && a.sees(l.Hidden) && !yield(l.Summary) {
				return
			}
		}
	}
}

// Read gives the character whom [Audience.Listed] has summed up.
func (a *Audience) Read(listed store.Summary) *Character {
	return a.Character(new(a.view.Character(a.campaign, listed.ID)))
}

// Export writes the whole campaign as a file. Only a GM may, and anyone else gets nil.
func (a *Audience) Export() ([]byte, error) {
	if !a.sees(true) {
		return nil, nil
	}
	return store.Export(a.view, a.campaign)
}
