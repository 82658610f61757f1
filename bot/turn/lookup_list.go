package turn

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn/option"
	"bedside/store"
	"bedside/store/names"
)

// A member is one name of a list.
type member struct {
	name    string
	inRange bool
}

// Named finds those whom an option names: one character or, where it takes several, a list that may hold
// ranges. A whole name is never split.
func (f Finder) Named(args command.Args, o command.Option) ([]*store.Character, error) {
	typed := args.Text(o)
	if o.Several == 0 || f.isOneName(typed) {
		c, err := f.One(typed)
		return []*store.Character{c}, err
	}
	members, err := f.members(typed, o.Several)
	if err != nil {
		return nil, err
	}
	return findEach(o, members, f.findMember)
}

// members spells out the names in a list and its ranges.
func (f Finder) members(typed string, most int) (all []member, _ error) {
	for _, item := range f.listItems(typed) {
		members, err := f.spellOut(item, most)
		if err != nil {
			return nil, err
		}
		all = append(all, members...)
		if len(all) > most {
			return nil, refuse.TooManyNames(most)
		}
	}
	return all, nil
}

// findEach finds a list's characters, and refuses one who is in it twice.
func findEach(o command.Option, members []member, find func(member) (*store.Character, error)) (found []*store.Character, _ error) {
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
			return nil, refuse.ListedTwice(audience.Label(c.Name, c.Hidden), o)
		}
		found = append(found, c)
	}
	return found, nil
}

func (f Finder) findMember(m member) (*store.Character, error) {
	// One number is always near another, so a gap in a range gets no suggestions.
	if m.inRange && f.isNobodys(m.name) {
		return nil, command.Refusal(refuse.NobodyCalled([]string{m.name}, nil, refuse.ListAdvice(f.Pressed)))
	}
	return f.One(m.name)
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
func (f Finder) mayBeList(typed string) bool {
	hasTheForm := listSeparator.MatchString(typed) || rangeOfNames.MatchString(typed)
	return !f.isSettled(typed) && hasTheForm && !f.isWholeName(typed)
}

// isOneName reports text that cannot be a list, or has no item that is anyone's.
func (f Finder) isOneName(typed string) bool {
	if !f.mayBeList(typed) {
		return true
	}
	for i, item := range f.listItems(typed) {
		ends := []string{item}
		if ranged := rangeOfNames.FindStringSubmatch(item); ranged != nil {
			ends = []string{ranged[1] + ranged[2], ranged[1] + ranged[4]}
		}
		if i == option.MostAtOnce || slices.ContainsFunc(ends, func(name string) bool { return !f.isNobodys(name) }) {
			return false
		}
	}
	return true
}

func (f Finder) isWholeName(typed string) bool {
	if f.exactly(typed) != nil {
		return true
	}
	search := names.NewSearch(typed)
	for l := range f.Known() {
		if search.Whole(l.Words) {
			return true
		}
	}
	return false
}

// listItems splits a list. A bare number or range takes the name before it, as in "Mook 1, 3-4".
func (f Finder) listItems(typed string) (items []string) {
	stem := ""
	for rest := typed; rest != ""; {
		var item string
		item, rest = f.cutItem(rest)
		if item == "" {
			continue
		}
		if bareNumbers.MatchString(item) && f.exactly(item) == nil {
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
func (f Finder) cutItem(list string) (item, rest string) {
	const mostInAName = 4
	ends := append(listSeparator.FindAllStringIndex(list, mostInAName), []int{len(list), len(list)})
	for _, end := range ends {
		if f.exactly(list[:end[0]]) != nil {
			return list[:end[0]], list[end[1]:]
		}
	}
	return list[:ends[0][0]], list[ends[0][1]:]
}

// spellOut gives one name, or each in a range.
func (f Finder) spellOut(item string, most int) (members []member, _ error) {
	ranged := rangeOfNames.FindStringSubmatch(item)
	if ranged == nil || !sameStem(ranged[1], ranged[3]) || f.isWholeName(item) {
		return []member{{name: item}}, nil
	}
	from := width.Fold.String(ranged[2])
	first, _ := strconv.Atoi(from) // Nine digits always fit.
	last, _ := strconv.Atoi(width.Fold.String(ranged[4]))
	switch {
	case last < first:
		return nil, refuse.BackwardsRange(item)
	case last-first >= most:
		return nil, refuse.TooManyNames(most)
	}
	for n := first; n <= last; n++ {
		members = append(members, member{name: fmt.Sprintf("%s%0*d", ranged[1], len(from), n), inRange: true})
	}
	return members, nil
}

// sameStem reports whether the end of a range repeats the name that it began with, or leaves it out.
func sameStem(first, last string) bool {
	return names.Words(last) == "" || names.Words(last) == names.Words(first)
}
