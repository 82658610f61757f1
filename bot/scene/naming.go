package scene

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// CleanName reads an option that gives something a name.
func (s *Scene) CleanName(o command.Option) (string, error) {
	name, err := store.CleanName(s.Args.Text(o))
	if err != nil {
		return "", command.Refusef("That `%s` %v. Choose another.", o.Name, err)
	}
	return name, nil
}

// Newcomer makes a character of the caller's, named by an option, if there is room for one.
func (s *Scene) Newcomer(o command.Option) (store.Character, error) {
	name, err := s.CleanName(o)
	if err == nil && s.Campaign.Size() >= store.MaxCharacters {
		err = command.Refusef("This campaign is full: the limit is %d characters a campaign. Make room with `/character remove`.", store.MaxCharacters)
	}
	return store.Character{Name: name, Owner: s.Me, Hidden: s.Args.Bool(Hidden)}, err
}

// CheckName refuses a character whose name is another's. A player may take a hidden
// character's name, since a refusal would give that character away.
func (s *Scene) CheckName(was, c *store.Character) error {
	renamed := store.NameKey(was.Name) != store.NameKey(c.Name)
	for _, hidden := range []bool{false, true} {
		holder, taken := s.view.Named(s.Campaign.ID, c.Name, hidden)
		if taken && holder.ID != c.ID && (hidden == c.Hidden || renamed && s.knows(hidden)) {
			return command.Refusef("There is already a character called %s. Choose another `name`.", card.Bold(label(holder.Name, hidden)))
		}
	}
	return nil
}

// CheckRoomFor refuses to give a player one character too many. GMs have no limit of their own.
func (s *Scene) CheckRoomFor(owner store.Person) error {
	if owner == s.Me && s.IsGM || slices.Contains(s.Campaign.GMs, owner) || s.Campaign.Size() < store.MaxOwnCharacters {
		return nil
	}
	owned := 0
	for l := range s.view.Listings(s.Campaign.ID, "") {
		if l.Owner == owner && s.knows(l.Hidden) {
			owned++
		}
	}
	if owned < store.MaxOwnCharacters {
		return nil
	}
	return command.Refusef("The limit is %d characters a player. Make room with `/character remove`.", store.MaxOwnCharacters)
}

// Unknown refuses the name in an option, with the nearest characters' and then some advice.
func (s *Scene) Unknown(o command.Option, advice string) error {
	var names []string
	for l := range s.view.Listings(s.Campaign.ID, "") {
		if s.knows(l.Hidden) {
			names = append(names, label(l.Name, l.Hidden))
		}
	}
	typed := s.Args.Text(o)
	return command.Refusef("There is no character called %s here. %s%s", card.Bold(typed), DidYouMean(typed, names), advice)
}

// DidYouMean is a sentence that offers the nearest names, or nothing if none is near.
func DidYouMean(typed string, names []string) string {
	type match struct {
		name     string
		distance int
	}
	var near []match
	key := store.NameKey(typed)
	length := utf8.RuneCountInString(key)
	initial, _ := utf8.DecodeRuneInString(key)
	for _, name := range names {
		other := strings.TrimSuffix(store.NameKey(name), hiddenKey)
		gap, slack := utf8.RuneCountInString(other)-length, min(length/3, 3)
		if strings.HasPrefix(other, string(initial)) { // people rarely get the first letter wrong
			slack++
		}
		if key != "" && (strings.Contains(other, key) || strings.HasPrefix(key, other)) {
			near = append(near, match{name, max(gap, -gap)})
		} else if max(gap, -gap) <= slack {
			if distance := levenshtein.ComputeDistance(key, other); distance <= slack {
				near = append(near, match{name, distance})
			}
		}
	}
	slices.SortStableFunc(near, func(a, b match) int { return cmp.Compare(a.distance, b.distance) })
	var offers []string
	for _, m := range near[:min(len(near), 3)] {
		offers = append(offers, card.Bold(m.name))
	}
	if offers == nil {
		return ""
	}
	return "Did you mean " + strings.Join(offers, " or ") + "? "
}
