package turn

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn/option"
	"bedside/store"
	"bedside/store/names"
)

// findEach finds those whom an option names: one character or, where it takes several, a list that may hold
// ranges. It refuses one who is named twice.
func (f Finder) findEach(o command.Option, find func(name string) (*store.Character, error)) (found []*store.Character, _ error) {
	listed, err := f.namesIn(o)
	if err != nil {
		return nil, err
	}
	for _, name := range listed {
		c, err := find(name)
		if err != nil {
			return nil, err
		}
		// Those who are being added have no ids yet.
		isSame := func(other *store.Character) bool {
			return other.ID == c.ID && names.Key(other.Name) == names.Key(c.Name)
		}
		if slices.ContainsFunc(found, isSame) {
			return nil, refuse.ListedTwice(label(c.Mention()), o)
		}
		found = append(found, c)
	}
	return found, nil
}

// namesIn spells out the names in an option's list and its ranges. A whole name is never split.
// A bare number or range takes the name before it, as in "Mook 1, 3-4".
func (f Finder) namesIn(o command.Option) (all []string, _ error) {
	typed := f.Args.Text(o)
	isSettled := f.Answer.Picks[typed] != 0 || f.Answer.Agrees(toAdd(typed))
	mayBeList := o.Several > 0 && !isSettled && (listSeparator.MatchString(typed) || rangeOfNames.MatchString(typed))
	if !mayBeList || f.isWholeName(typed) || listSeparator.ReplaceAllString(typed, "") == "" {
		return []string{typed}, nil
	}
	var item, stem string
	for rest := typed; rest != ""; {
		if item, rest = f.cutItem(rest); item == "" {
			continue
		}
		if bareNumbers.MatchString(item) && f.exactly(item) == nil {
			item = stem + strings.TrimLeft(item, "#＃")
		}
		inItem, err := f.Range(item)
		if err != nil {
			return nil, err
		}
		if inItem == nil {
			inItem = []string{item}
		}
		if numbered := numberedName.FindStringSubmatch(inItem[0]); numbered != nil {
			stem = numbered[1]
		}
		if all = append(all, inItem...); len(all) > o.Several {
			return nil, refuse.TooManyNames(o.Several)
		}
	}
	return all, nil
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

// isWholeName reports text that is all of someone's name, punctuation aside.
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

// Range spells out text that has the form of a range, such as "Mook 1-4", and is nobody's name. It gives nil for any other.
func (f Finder) Range(typed string) (all []string, _ error) {
	ranged := rangeOfNames.FindStringSubmatch(typed)
	if ranged == nil {
		return nil, nil
	}
	stem, stemAgain := ranged[1], names.Words(ranged[3])
	if stemAgain != "" && stemAgain != names.Words(stem) || f.isWholeName(typed) {
		return nil, nil
	}
	from := width.Fold.String(ranged[2])
	first, _ := strconv.Atoi(from) // Nine digits always fit.
	last, _ := strconv.Atoi(width.Fold.String(ranged[4]))
	switch {
	case last < first:
		return nil, refuse.BackwardsRange(typed)
	case last-first >= option.MostAtOnce:
		return nil, refuse.TooManyNames(option.MostAtOnce)
	}
	for n := first; n <= last; n++ {
		all = append(all, fmt.Sprintf("%s%0*d", stem, len(from), n))
	}
	return all, nil
}
