package turn

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
	"bedside/store/names"
)

// A member is one name of a list.
type member struct {
	name    string
	inRange bool
}

// findSeveral reads a list of names, which may hold ranges. A whole name is never split.
func (t *Turn) findSeveral(o command.Option) ([]*store.Character, error) {
	typed := t.Args.Text(o)
	if t.isOneName(typed) {
		c, err := t.find(typed)
		return []*store.Character{c}, err
	}
	members, err := t.members(o)
	if err != nil {
		return nil, err
	}
	return t.findEach(o, members, t.findMember)
}

// members spells out the names in an option's list and its ranges.
func (t *Turn) members(o command.Option) (all []member, _ error) {
	for _, item := range t.listItems(t.Args.Text(o)) {
		members, err := t.spellOut(item, o.Several)
		if err != nil {
			return nil, err
		}
		all = append(all, members...)
		if len(all) > o.Several {
			return nil, tooMany(o.Several)
		}
	}
	return all, nil
}

// findEach finds a list's characters, and refuses one who is in it twice.
func (t *Turn) findEach(o command.Option, members []member, find func(member) (*store.Character, error)) (found []*store.Character, _ error) {
	for _, m := range members {
		c, err := find(m)
		if err != nil {
			return nil, err
		}
		// Those who are being added have no ids yet.
		isSame := func(other *store.Character) bool {
			return other.ID == c.ID && names.Key(other.Name) == names.Key(c.Name)
		}
		if slices.ContainsFunc(found, isSame) {
			return nil, command.Refusef("%s is in `%s` twice. Name each character once.", card.Bold(t.labelOf(c)), o.Name)
		}
		found = append(found, c)
	}
	return found, nil
}

func (t *Turn) findMember(m member) (*store.Character, error) {
	// One number is always near another, so a gap in a range gets no suggestions.
	if m.inRange && t.isNobodys(m.name) {
		return nil, command.Refusef("There is no character called %s here, so nothing changed. %s", card.Bold(m.name), listAdvice)
	}
	return t.find(m.name)
}

// isNobodys reports a name that has not been settled by a question, and fits nobody whom the caller may know.
func (t *Turn) isNobodys(name string) bool {
	if _, picked := t.Answer.Picks[name]; picked || t.exactly(name) != nil {
		return false
	}
	_, fit := t.candidates(name)
	return !fit
}

func tooMany(most int) error {
	return command.Refusef("That names more than %d characters, which is the limit here. Name fewer.", most)
}

// The pieces of a list, each in its full-width forms too.
const (
	digits    = `0-9０-９`
	gap       = `[\s\p{Zs}]`
	rangeMark = `(?:[\p{Pd}−ー~～…‥]|[.．]{2,3}|` + gap + `to` + gap + `)`
)

var (
	listSeparator = regexp.MustCompile(`(?i)` + gap + `*(?:[,;，；、､]` + gap + `*(?:(?:and|[&＆])` + gap + `)?|` + gap + `(?:and|[&＆])` + gap + `)` + gap + `*`)
	numberedName  = regexp.MustCompile(`^(.*?)[` + digits + `]+$`)
	// bareNumbers is a number or a range with no name before it.
	bareNumbers = regexp.MustCompile(`(?i)^(?:[#＃` + digits + `]|` + gap + `|` + rangeMark + `)+$`)
	// rangeOfNames is a stem, the first number, and the last with or without the stem again.
	rangeOfNames = regexp.MustCompile(`(?i)^(.*?)([` + digits + `]{1,9})` + gap + `*` + rangeMark + gap + `*([^` + digits + `]*)([` + digits + `]{1,9})$`)
)

// mayBeList reports text that has a list's form, and is not the whole of someone's name.
func (t *Turn) mayBeList(typed string) bool {
	_, picked := t.Answer.Picks[typed]
	hasTheForm := listSeparator.MatchString(typed) || rangeOfNames.MatchString(typed)
	return !picked && hasTheForm && !t.isWholeName(typed)
}

// isOneName reports text that cannot be a list, or has no item that is anyone's.
func (t *Turn) isOneName(typed string) bool {
	if !t.mayBeList(typed) {
		return true
	}
	for i, item := range t.listItems(typed) {
		ends := []string{item}
		if ranged := rangeOfNames.FindStringSubmatch(item); ranged != nil {
			ends = []string{ranged[1] + ranged[2], ranged[1] + ranged[4]}
		}
		if i == MostAtOnce || slices.ContainsFunc(ends, func(name string) bool { return !t.isNobodys(name) }) {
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
		if bareNumbers.MatchString(item) && t.exactly(item) == nil {
			item = stem + strings.TrimLeft(item, "#＃")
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

// spellOut gives one name, or each in a range.
func (t *Turn) spellOut(item string, most int) (members []member, _ error) {
	ranged := rangeOfNames.FindStringSubmatch(item)
	if ranged == nil || names.Words(ranged[3]) != "" && names.Words(ranged[3]) != names.Words(ranged[1]) || t.isWholeName(item) {
		return []member{{name: item}}, nil
	}
	from := width.Fold.String(ranged[2])
	first, _ := strconv.Atoi(from) // Nine digits always fit.
	last, _ := strconv.Atoi(width.Fold.String(ranged[4]))
	switch {
	case last < first:
		return nil, command.Refusef("%s runs backwards. Put the lower number first, as in `Mook 1-4`.", card.Bold(item))
	case last-first >= most:
		return nil, tooMany(most)
	}
	for n := first; n <= last; n++ {
		members = append(members, member{name: fmt.Sprintf("%s%0*d", ranged[1], len(from), n), inRange: true})
	}
	return members, nil
}

// MostAtOnce is how many characters one command can name or add.
const MostAtOnce = 25

// ForEach applies a rule to each patient in turn, as one outcome. If one is refused, all are.
func (t *Turn) ForEach(rule func(rules.Character) (rules.Effect, error)) (o store.Outcome, err error) {
	o.Kind = store.Action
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
