package turn

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
	"bedside/store/names"
)

// mostChoices is Discord's limit.
const mostChoices = 25

// Complete offers values for the option being typed, from what the caller may know.
func Complete(view *store.View, call *Call) []string {
	t, c := newTurn(view, call), call.Command
	focused, _ := c.Option(call.Focus)
	typed := call.Args.Text(focused)
	if c.Who == command.GM && !t.IsGM {
		return nil
	}
	if list := listSeparator.FindAllStringIndex(typed, -1); focused.Several > 0 && list != nil {
		return t.completeList(focused, typed, list[len(list)-1][1])
	}
	return t.complete(focused, typed)
}

// completeList offers whole names that hold a comma, and then the list with its last name completed.
func (t *Turn) completeList(focused command.Option, typed string, lastStarts int) []string {
	choices := t.complete(focused, typed)
	for _, last := range t.complete(focused, typed[lastStarts:]) {
		if list := typed[:lastStarts] + last; len(choices) < mostChoices && card.FitsChoice(list) && !slices.Contains(listSeparator.Split(typed[:lastStarts], -1), last) {
			choices = append(choices, list)
		}
	}
	return choices
}

func (t *Turn) complete(focused command.Option, typed string) []string {
	c := t.Call.Command
	switch focused.Completes {
	case command.Characters:
		return t.completeCharacter(typed, func(s *store.Summary) bool {
			may := t.IsGM || c.Who == command.Anyone || t.owns(s.Owner)
			return may && (c.Prefers == nil || c.Prefers(s))
		})
	case command.Healers:
		return t.completeCharacter(typed, func(s *store.Summary) bool {
			mayName := t.IsGM || t.owns(s.Owner) || focused.Several > 0 && t.knowsSheet(s.Owner)
			return mayName && s.Has(c.skill().sign)
		})
	case command.Wounds:
		return completeWord(typed, t.woundNames())
	case command.Campaigns:
		var theirs []string
		for _, campaign := range t.View.Campaigns() {
			if t.IsGMOf(&campaign) {
				theirs = append(theirs, campaign.Name)
			}
		}
		return completeWord(typed, theirs)
	}
	return completeWord(typed, c.Suggests)
}

// woundNames are those of the patient who has been typed so far, and then the command's other suggestions.
func (t *Turn) woundNames() (all []string) {
	c := t.Call.Command
	if patient, err := t.find(t.Call.Args.Text(c.patientOption())); err == nil {
		all = card.WoundNames(patient.Wounds)
	}
	for _, other := range c.Suggests {
		if !slices.Contains(all, other) {
			all = append(all, other)
		}
	}
	return all
}

func completeWord(typed string, all []string) (choices []string) {
	search := names.NewSearch(typed)
	for _, word := range all {
		if len(choices) < mostChoices && card.FitsChoice(word) && search.FitName(word) > names.None {
			choices = append(choices, word)
		}
	}
	return choices
}

// completeCharacter puts first those that the command can act on, and within each group the better fits.
func (t *Turn) completeCharacter(typed string, prefers func(*store.Summary) bool) []string {
	name, _ := names.CutHidden(typed)
	search := names.NewSearch(name)
	const fits = int(names.Exact)
	var ranks [2 * fits][]string
	for l := range t.View.Listings(&t.Campaign) {
		fit := search.Fit(l.Key, l.Words)
		if fit == names.None || !t.knows(l.Hidden) {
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
