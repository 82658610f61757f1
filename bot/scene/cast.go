package scene

import (
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// label is a name as a GM sees and may type it.
func label(name string, hidden bool) string {
	if hidden {
		return name + store.HiddenSuffix
	}
	return name
}

// knows reports whether the caller may know of a character.
func (s *Scene) knows(hidden bool) bool { return s.IsGM || !hidden }

func (s *Scene) owns(owner store.Person) bool { return s.Me != 0 && owner == s.Me }

func (s *Scene) byID(id store.CharacterID) (c store.Character, known bool) {
	c = s.view.Character(s.Campaign.ID, id)
	return c, !c.Removed() && s.knows(c.Hidden)
}

var hiddenKey = store.NameKey(store.HiddenSuffix)

// lookUp finds a name among the characters whom the caller may know.
func (s *Scene) lookUp(name string) (store.Listing, bool) {
	if id := card.ChosenID(name); id != 0 {
		if c, known := s.byID(id); known {
			name = label(c.Name, c.Hidden)
		}
	}
	key, marked := strings.CutSuffix(store.NameKey(name), hiddenKey)
	if !marked {
		if listing, found := s.view.Named(s.Campaign.ID, name, false); found {
			return listing, true
		}
		key = name
	}
	if !s.IsGM {
		return store.Listing{}, false
	}
	return s.view.Named(s.Campaign.ID, key, true)
}

// Exists reports whether an option names a character whom the caller may know.
func (s *Scene) Exists(o command.Option) bool {
	_, found := s.lookUp(s.Args.Text(o))
	return found
}

// find reads the character that an option names. Naming a hidden one makes the command GM-only.
func (s *Scene) find(o command.Option) (store.Character, error) {
	listing, found := s.lookUp(s.Args.Text(o))
	if !found {
		return store.Character{}, s.Unknown(o, "`/character list` shows everyone, and `/character add` adds someone.")
	}
	if listing.Hidden {
		s.GMOnly()
	}
	return s.view.Character(s.Campaign.ID, listing.ID), nil
}

// Subject reads the character whom the command acts on, if the caller may act on them.
func (s *Scene) Subject() (store.Character, error) {
	c, err := s.find(s.call.Command.subject())
	if err == nil && s.call.Command.Who == command.OwnerOrGM && !s.IsGM && !s.owns(c.Owner) {
		err = command.Refusef("%s is not your character. Only their player or a GM can do that, so ask one of them.", card.Bold(c.Name))
	}
	return c, err
}

// Cast reads the subject if one was named, and otherwise the whole campaign, hidden
// characters too, in order of name.
func (s *Scene) Cast() ([]store.Character, error) {
	if !s.Args.Has(s.call.Command.subject()) {
		return s.view.Characters(&s.Campaign), nil
	}
	c, err := s.Subject()
	return []store.Character{c}, err
}

// Put records what became of a character, and returns them as they will be stored.
func (s *Scene) Put(before, after store.Character, note string) store.Character {
	s.touch(before.Hidden || after.Hidden)
	return s.Change.Put(before, after, note)
}

// Add records a new character, and returns them with their id. [Scene.Newcomer] makes one.
func (s *Scene) Add(c store.Character, note string) store.Character {
	s.touch(c.Hidden)
	return s.Change.Add(c, note)
}

// Remove takes a character out of the campaign.
func (s *Scene) Remove(c store.Character, note string) {
	s.touch(c.Hidden)
	s.Change.Remove(c, note)
}

func (s *Scene) touch(hidden bool) {
	if s.Record(s.Entry.Note); hidden && !s.Entry.Wide {
		s.GMOnly()
	}
}
