package turn

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
	"bedside/store/names"
)

// Complete offers values for the option being typed, from what the caller may know.
func (t *Turn) Complete() (choices []string) {
	c := t.Call.Command
	focused, _ := c.Option(t.Call.Focus)
	typed := t.Call.Args.Text(focused)
	if c.Who == command.GM && !t.IsGM || focused.Completes == command.Nothing {
		return nil
	}
	if focused.Completes == command.Words {
		search := names.NewSearch(typed)
		for _, word := range c.Suggests(t) {
			if len(choices) < mostChoices && card.FitsChoice(word) && search.FitName(word) > names.None {
				choices = append(choices, word)
			}
		}
		return choices
	}
	return t.Finder().completeList(focused, typed, func(s *store.Summary) bool {
		switch focused.Completes {
		case command.Healers:
			return t.Controls(s.Owner) && s.Has(c.Skill.Sign)
		case command.Helpers:
			return t.KnowsSheet(s.Owner) && s.Has(c.Skill.Sign)
		}
		mayAct := c.Who == command.Anyone || t.Controls(s.Owner)
		return mayAct && (c.Prefers == nil || c.Prefers(s))
	})
}

// mostChoices is Discord's limit on what autocomplete offers.
const mostChoices = 25

// A Preference picks the characters whom autocomplete puts first.
type Preference func(*store.Summary) bool

// completeList offers characters for an option that is being typed. For a list, it offers whole names that hold
// a comma, and then the list with its last name completed.
func (f Finder) completeList(o command.Option, typed string, prefers Preference) []string {
	choices := f.completeName(typed, prefers)
	separators := listSeparator.FindAllStringIndex(typed, -1)
	if o.Several == 0 || separators == nil {
		return choices
	}
	lastStarts := separators[len(separators)-1][1]
	earlier := typed[:lastStarts]
	for _, last := range f.completeName(typed[lastStarts:], prefers) {
		isListed := slices.Contains(listSeparator.Split(earlier, -1), last)
		if len(choices) < mostChoices && card.FitsChoice(earlier+last) && !isListed {
			choices = append(choices, earlier+last)
		}
	}
	return choices
}

// completeName puts the preferred characters first, and within each group the better fits.
func (f Finder) completeName(typed string, prefers Preference) []string {
	name, _ := names.CutHidden(typed)
	search := names.NewSearch(name)
	const fits = int(names.Exact)
	var ranks [2 * fits][]string
	for l := range f.Known() {
		fit := search.Fit(l.Key, l.Words)
		if fit == names.None {
			continue
		}
		rank := fits - int(fit)
		if !prefers(&l.Summary) {
			rank += fits
		}
		if len(ranks[rank]) < mostChoices {
			ranks[rank] = append(ranks[rank], card.Choice(audience.Label(l.Name(), l.Hidden), l.ID))
		} else if name == "" && rank < fits {
			break
		}
	}
	choices := slices.Concat(ranks[:]...)
	return choices[:min(len(choices), mostChoices)]
}
