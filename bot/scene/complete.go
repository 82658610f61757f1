package scene

import (
	"slices"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// mostChoices is Discord's limit.
const mostChoices = 25

// Complete offers values for the option being typed, from what the caller may know.
func Complete(view *store.View, call *Call) []string {
	s := enter(view, call)
	option, _ := call.Command.Option(call.Focus)
	typed := call.Args.Text(option)
	if call.Command.Who == command.GM && !s.IsGM {
		return nil
	}
	var names []string
	switch option.Completes {
	case command.Characters:
		return s.completeCharacter(typed, func(l store.Listing) bool {
			may := s.IsGM || call.Command.Who == command.Anyone || s.owns(l.Owner)
			return may && (call.Command.Fits == nil || call.Command.Fits(l))
		})
	case command.Healers:
		return s.completeCharacter(typed, func(l store.Listing) bool { return l.Has(store.CanHeal) })
	case command.Campaigns:
		for _, c := range s.Campaigns() {
			if s.IsGMOf(&c) {
				names = append(names, c.Name)
			}
		}
	case command.Topics:
		names = slices.Clone(call.Command.Topics)
	}
	key := store.NameKey(typed)
	names = slices.DeleteFunc(names, func(name string) bool { return !card.FitsChoice(name) || !strings.Contains(store.NameKey(name), key) })
	return names[:min(len(names), mostChoices)]
}

// completeCharacter puts first those that the command can act on, and within each group
// those whose names begin with what was typed.
func (s *Scene) completeCharacter(typed string, fits func(store.Listing) bool) []string {
	var ranks [4][]string
	for l := range s.view.Listings(s.Campaign.ID, strings.TrimSuffix(store.NameKey(typed), hiddenKey)) {
		rank := 0
		if !fits(l) {
			rank = 2
		}
		if !l.Leads {
			rank++
		}
		if s.knows(l.Hidden) && len(ranks[rank]) < mostChoices {
			ranks[rank] = append(ranks[rank], card.Choice(label(l.Name, l.Hidden), l.ID))
		}
		if len(ranks[0]) == mostChoices {
			break
		}
	}
	names := slices.Concat(ranks[:]...)
	return names[:min(len(names), mostChoices)]
}
