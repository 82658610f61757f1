package turn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
	"bedside/store/names"
)

// findSeveral reads a list of names, which may hold ranges. A whole name is never split.
func (t *Turn) findSeveral(o command.Option) ([]*store.Character, error) {
	typed := t.Args.Text(o)
	if t.isOneName(typed) {
		c, err := t.find(typed)
		return []*store.Character{c}, err
	}
	var found []*store.Character
	for _, item := range t.listItems(typed) {
		members, err := t.findItem(item, o.Several)
		if err != nil {
			return nil, err
		}
		for _, c := range members {
			if slices.ContainsFunc(found, func(other *store.Character) bool { return other.ID == c.ID }) {
				return nil, command.Refusef("%s is in `%s` twice. Name each character once.", card.Bold(t.labelOf(c)), o.Name)
			}
			found = append(found, c)
		}
		if len(found) > o.Several {
			return nil, tooMany(o.Several)
		}
	}
	return found, nil
}

func tooMany(most int) error {
	return command.Refusef("That names more than %d characters, which is the limit here. Name fewer.", most)
}

var (
	listSeparator = regexp.MustCompile(`(?i)\s*(?:[,;，、]\s*(?:and\s|&\s)?|\s(?:and|&)\s)\s*`)
	numberedName  = regexp.MustCompile(`^(.*?)\d+$`)
	// rangeOfNames is a stem, the first number, and the last with or without the stem again.
	rangeOfNames = regexp.MustCompile(`(?i)^(.*?)(\d{1,9})\s*(?:[-–—−]|\.\.\.?|…|\sto\s)\s*(\D*)(\d{1,9})$`)
)

// isOneName reports text that is not a list: it has no list's form, is the whole of someone's name,
// or has no item that is anyone's.
func (t *Turn) isOneName(typed string) bool {
	if _, picked := t.Answer.Picks[typed]; picked || !listSeparator.MatchString(typed) && !rangeOfNames.MatchString(typed) || t.isWholeName(typed) {
		return true
	}
	for i, item := range t.listItems(typed) {
		if ranged := rangeOfNames.FindStringSubmatch(item); ranged != nil {
			item = ranged[1] + ranged[2]
		}
		if _, fit := t.candidates(item); fit || i == MostAtOnce {
			return false
		}
	}
	return true
}

func (t *Turn) isWholeName(typed string) bool {
	if t.exactly(typed) != nil {
		return true
	}
	search := names.NewSearch(typed)
	for l := range t.View.Listings(&t.Campaign) {
		if t.knows(l.Hidden) && search.Whole(l.Words) {
			return true
		}
	}
	return false
}

// listItems splits a list. A bare number or range takes the name before it, as in "Mook 1, 3-4".
func (t *Turn) listItems(typed string) (items []string) {
	stem := ""
	for rest := typed; rest != ""; {
		var item string
		item, rest = t.cutItem(rest)
		if item == "" {
			continue
		}
		if strings.Trim(item, "0123456789-–—# ") == "" && t.exactly(item) == nil {
			item = stem + strings.TrimPrefix(item, "#")
		}
		if numbered := rangeOfNames.FindStringSubmatch(item); numbered != nil {
			stem = numbered[1]
		} else if numbered := numberedName.FindStringSubmatch(item); numbered != nil {
			stem = numbered[1]
		}
		items = append(items, item)
	}
	return items
}

// cutItem takes the first item off a list. It runs past a separator only to finish an exact name.
func (t *Turn) cutItem(list string) (item, rest string) {
	const mostInAName = 4
	ends := append(listSeparator.FindAllStringIndex(list, mostInAName), []int{len(list), len(list)})
	for _, end := range ends {
		if t.exactly(list[:end[0]]) != nil {
			return list[:end[0]], list[end[1]:]
		}
	}
	return list[:ends[0][0]], list[ends[0][1]:]
}

// findItem reads one name, or each in a range.
func (t *Turn) findItem(item string, most int) (members []*store.Character, err error) {
	ranged := rangeOfNames.FindStringSubmatch(item)
	if ranged == nil || names.Words(ranged[3]) != "" && names.Words(ranged[3]) != names.Words(ranged[1]) || t.isWholeName(item) {
		c, err := t.find(item)
		return []*store.Character{c}, err
	}
	first, _ := strconv.Atoi(ranged[2]) // Nine digits always fit.
	last, _ := strconv.Atoi(ranged[4])
	switch {
	case last < first:
		return nil, command.Refusef("%s runs backwards. Put the lower number first, as in `Mook 1-4`.", card.Bold(item))
	case last-first >= most:
		return nil, tooMany(most)
	}
	for n := first; n <= last; n++ {
		digits := strconv.Itoa(n)
		name := ranged[1] + strings.Repeat("0", max(0, len(ranged[2])-len(digits))) + digits
		// One number is always near another, so a gap in a range gets no suggestions.
		if _, fit := t.candidates(name); !fit && t.exactly(name) == nil {
			return nil, command.Refusef("There is no character called %s here, so nothing changed. %s", card.Bold(name), listAdvice)
		}
		c, err := t.find(name)
		if err != nil {
			return nil, err
		}
		members = append(members, c)
	}
	return members, nil
}

// MostAtOnce is how many characters one command can name or add.
const MostAtOnce = 25

// ForEach applies a rule to each patient in turn, as one outcome. If one is refused, all are.
func (t *Turn) ForEach(rule func(rules.Character) (rules.Effect, error)) (o store.Outcome, err error) {
	for _, patient := range t.Patients {
		effect, err := rule(patient.Character)
		if err != nil {
			return o, about{patient, err}
		}
		o.Parts = append(o.Parts, patient.Affected(effect))
	}
	return o, nil
}

// about is an error that concerns one of several patients.
type about struct {
	patient *store.Character
	error
}
