package scene

import (
	"iter"

	"bedside/bot/card"
	"bedside/rules"
	"bedside/store"
)

// A Sight is what one audience may know. A card gets at characters and history only
// through it, so that nothing GM-only can reach a player by being forgotten.
type Sight struct {
	scene *Scene
	// view is nil when drawing after a write. Only a command that reads can list.
	view *store.View
	// gm is true only for a private card that goes to a GM.
	gm, private, followUp bool
	// withheld is true once something has been left out; exposed, once a card has asked for
	// a character that it had no right to.
	withheld, exposed bool
}

// Sees reports whether the audience may know of something that may be GM-only.
func (v *Sight) Sees(gmOnly bool) bool {
	if gmOnly && !v.gm {
		v.withheld = true
	}
	return v.gm || !gmOnly
}

// Figure is a character without whatever the audience may not know. Asking for a hidden one
// on behalf of players stops the card from being sent.
func (v *Sight) Figure(c *store.Character) *card.Figure {
	v.exposed = v.exposed || !v.Sees(c.Hidden)
	f := &card.Figure{Name: label(c.Name, c.Hidden), Character: c.Character}
	if !v.Sees(c.Secrets != rules.Secrets{}) {
		f.Secrets = rules.Secrets{}
	}
	return f
}

// Healer is the character who rolled, or nil.
func (v *Sight) Healer() *card.Figure {
	if v.scene.healer == nil {
		return nil
	}
	return v.Figure(v.scene.healer)
}

// Roster yields the characters that the audience may know, of those that a filter keeps,
// in order of name.
func (v *Sight) Roster(keep func(store.Listing) bool) iter.Seq[store.Listing] {
	return func(yield func(store.Listing) bool) {
		for l := range v.view.Listings(v.scene.Campaign.ID, "") {
			if l.Name = label(l.Name, l.Hidden); keep(l) && v.Sees(l.Hidden) && !yield(l) {
				return
			}
		}
	}
}

// Listed reads the whole of a character from the roster.
func (v *Sight) Listed(l store.Listing) *card.Figure {
	return v.Figure(new(v.view.Character(v.scene.Campaign.ID, l.ID)))
}

// Archive reads the whole campaign, which only a GM's private card may.
func (v *Sight) Archive() store.Archive {
	v.exposed = v.exposed || !v.gm
	return v.view.Archive(&v.scene.Campaign)
}

// Channels lists the channels that are tied to each campaign but the first.
func (v *Sight) Channels() map[store.CampaignID][]store.ChannelID { return v.view.Channels() }
