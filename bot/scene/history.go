package scene

import (
	"iter"

	"bedside/bot/card"
	"bedside/store"
)

// A who is a character's name and hiddenness as they are now, not as an entry found them.
type who struct {
	name   string
	hidden bool
}

// A reader remembers whom it has looked up, since one character or person is in many entries.
type reader struct {
	scene    *Scene
	known    map[store.CharacterID]who
	accounts map[store.Person]store.UserID
}

func (s *Scene) reader() *reader {
	return &reader{s, map[store.CharacterID]who{}, map[store.Person]store.UserID{}}
}

func (r *reader) account(person store.Person) store.UserID {
	user, seen := r.accounts[person]
	if !seen {
		user = r.scene.Account(person)
		r.accounts[person] = user
	}
	return user
}

func (r *reader) who(id store.CharacterID) who {
	w, seen := r.known[id]
	if !seen && id != 0 {
		c := r.scene.view.Character(r.scene.Campaign.ID, id)
		w = who{label(c.Name, c.Hidden), c.Hidden}
		r.known[id] = w
	}
	return w
}

// gmOnly reports whether an entry is kept from all players: it was when it was made, or it is
// about someone who has been hidden since.
func (r *reader) gmOnly(e *store.Entry) bool {
	if e.GMOnly || e.Wide {
		return e.GMOnly
	}
	for m := range r.scene.view.Mentions(e.ID, 0) {
		if r.who(m.Character).hidden {
			return true
		}
	}
	return r.who(e.Healer).hidden
}

// History yields the entries that the audience may know, newest first: from a given one or
// 0 for the newest, and about one character or nil for all.
func (v *Sight) History(of *store.Character, from store.EntryID) iter.Seq[card.Record] {
	return func(yield func(card.Record) bool) {
		s, r := v.scene, v.scene.reader()
		var only store.CharacterID
		if of != nil {
			only = of.ID
		}
		for e := range v.view.History(&s.Campaign, store.Trail{Of: of, From: from, OpenOnly: !v.gm}) {
			mine := v.private && e.SecretOf == s.Me
			if !v.gm && !v.Sees(r.gmOnly(&e) || e.SecretOf != 0 && !mine) {
				continue
			}
			record := card.Record{Entry: e, Author: r.account(e.By), Named: r.account(e.Whom), HealerName: r.who(e.Healer).name}
			record.Wide = e.Wide && of == nil
			record.Parts = func(yield func(name, note string) bool) {
				for m := range v.view.Mentions(e.ID, only) {
					if m.Note == "" && e.Wide { // only their countdowns ran
						continue
					}
					if w := r.who(m.Character); v.Sees(m.Hidden || w.hidden) && !yield(w.name, m.Note) {
						return
					}
				}
			}
			if !yield(record) {
				return
			}
		}
	}
}
