package card

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/store/names"
)

const (
	// screen is about the width of all the text that a phone shows at once.
	screen = 900
	// mostRead bounds the characters read for one screen, however many of them could share a line.
	mostRead = 50
)

// RoomLeft is the width that a message's body may have on one screen.
func RoomLeft(m command.Message) int {
	return screen - width(m.Content) - width(m.Body) - width(m.Footer)
}

// crowds gathers the GM's own of whom the same is said. A player's character always stands alone, and the hidden keep
// apart from the known, for the GM's follow-up.
func crowds[Item any](all []Item, says func(Item) (*audience.Character, string)) (groups [][]Item) {
	type likeness struct {
		said   string
		hidden bool
	}
	places := map[likeness]int{}
	for _, item := range all {
		c, said := says(item)
		place := len(groups)
		if c != nil && !c.Played() {
			like := likeness{said, c.Hidden}
			if _, known := places[like]; !known {
				places[like] = place
			}
			place = places[like]
		}
		if place == len(groups) {
			groups = append(groups, nil)
		}
		groups[place] = append(groups[place], item)
	}
	return groups
}

// OneOfEachCrowd leaves out all but the first of those who share a line in a list.
func OneOfEachCrowd(all []*audience.Character) []*audience.Character {
	looks := func(c *audience.Character) (*audience.Character, string) {
		return c, fmt.Sprint(Standing(c), c.SceneChannel)
	}
	return each(crowds(all, looks), func(crowd []*audience.Character) *audience.Character { return crowd[0] })
}

// A Row is one item of a list.
type Row struct {
	// Of is the character whose name goes before the text, or nil.
	Of   *audience.Character
	Text string
	// Rank orders the rows that are shown, the lowest first.
	Rank int
	// stamp, unless empty, places a timeline's row in time.
	stamp string
}

// A List is as many rows as fit.
type List struct {
	Text  string
	Count int
	// About are the characters on its lines, in order.
	About []*audience.Character
}

// Fill lists as many of some rows as fit a width, and always the first. It asks for a row only when it comes to it.
func Fill(room, count int, row func(i int) Row) (list List) {
	var rows []Row
	for i := range min(count, mostRead) {
		rows = append(rows, row(i))
		longer := listOf(rows)
		if width(longer.Text) > room && i > 0 {
			break
		}
		list = longer
	}
	return list
}

func listOf(rows []Row) List {
	list := List{Count: len(rows)}
	ranked := slices.SortedStableFunc(slices.Values(rows), func(a, b Row) int { return cmp.Compare(a.Rank, b.Rank) })
	var drawn []string
	for _, crowd := range crowds(ranked, func(r Row) (*audience.Character, string) { return r.Of, r.stamp + r.Text }) {
		first := crowd[0]
		if first.Of == nil {
			drawn = append(drawn, join(" · ", first.stamp, first.Text))
			continue
		}
		list.About = append(list.About, each(crowd, func(r Row) *audience.Character { return r.Of })...)
		who := strings.Join(Ranges(each(crowd, func(r Row) string { return r.Of.Name })), ", ")
		if first.stamp == "" {
			drawn = append(drawn, lookOf(first.Of).symbol+" "+who+": "+first.Text)
		} else {
			drawn = append(drawn, first.stamp+" "+who+" · "+first.Text)
		}
	}
	list.Text = strings.Join(drawn, "\n")
	return list
}

// listed gives lines to as many parts as fit, in their order, and counts the rest.
func listed(room int, parts []*audience.Part, says func(*audience.Part) string) (text string, whole bool) {
	const andMore = "…and %d more."
	list := Fill(room-len(andMore), len(parts), func(i int) Row {
		if parts[i].After.Removed {
			return Row{Text: one(parts[i].Before).says("%s is no longer in the campaign.")}
		}
		return Row{Of: parts[i].After, Text: says(parts[i])}
	})
	rest := len(parts) - list.Count
	return lines(list.Text, when(rest > 0, fmt.Sprintf(andMore, rest))), rest == 0
}

// A run is one name, or several that differ only by numbers which follow one another.
type run struct {
	stem, suffix string
	// first is 0 for a name with no number.
	first, size int
}

func runOf(name string) run {
	numbered := strings.TrimSuffix(name, names.HiddenSuffix)
	stem := strings.TrimRight(numbered, "0123456789")
	digits := numbered[len(stem):]
	number, err := strconv.Atoi(digits)
	standsApart := strings.HasSuffix(stem, " ") || strings.HasSuffix(stem, "#")
	if err != nil || !standsApart || digits[0] == '0' {
		return run{stem: name, size: 1}
	}
	return run{stem: stem, suffix: name[len(numbered):], first: number, size: 1}
}

func runsOf(all []string) (runs []run) {
	for _, name := range all {
		next := runOf(name)
		if last := len(runs) - 1; last >= 0 && runs[last].leadsTo(next) {
			runs[last].size++
		} else {
			runs = append(runs, next)
		}
	}
	return runs
}

func (r run) leadsTo(next run) bool {
	return r.first > 0 && r.stem == next.stem && r.suffix == next.suffix && r.first+r.size == next.first
}

// label writes a run as it is typed, such as "Mook 1-9".
func (r run) label() string {
	from := when(r.first > 0, strconv.Itoa(r.first))
	to := when(r.size > 1, "-"+strconv.Itoa(r.first+r.size-1))
	return Bold(r.stem + from + to + r.suffix)
}

// Ranges writes names in bold, with numbered ones that follow one another as one, such as "Mook 1-9".
func Ranges(all []string) []string { return each(runsOf(all), run.label) }

// namesRoom is the width of a list of names in a sentence.
const namesRoom = 150

// Names lists characters in a sentence, with numbered ones as ranges, and any that do not fit as a count.
func Names(all []string) string {
	var shown []string
	left, named := namesRoom, 0
	for _, r := range runsOf(all) {
		left -= width(r.label()) + len(", ")
		if left < 0 && shown != nil {
			shown = append(shown, Count(len(all)-named, "other"))
			break
		}
		shown = append(shown, r.label())
		named += r.size
	}
	return series(shown, " and ")
}

// crowdOf is some characters as the subject of a sentence.
func crowdOf(parts []*audience.Part) subject {
	return subject{Names(each(parts, func(p *audience.Part) string { return p.After.Name })), len(parts) > 1}
}

func charactersOf(parts []*audience.Part) []*audience.Character {
	return each(parts, func(p *audience.Part) *audience.Character { return p.After })
}

// A sentence tells some news of a character or a crowd, or is "" if there is none.
type sentence func(subject, *audience.Part) string

// These limits keep a card's first line short.
const (
	mostHeadlines = 3
	headlineRoom  = 250
)

// headlines tells the first few pieces of news, the party's first, and reports whether that is all of them.
// Deaths are the last to be left out.
func headlines(parts []*audience.Part, tell sentence) (text string, whole bool) {
	newsOf := func(p *audience.Part) (*audience.Character, string) { return p.After, tell(subject{}, p) }
	stories := slices.DeleteFunc(crowds(parts, newsOf), func(crowd []*audience.Part) bool { return tell(subject{}, crowd[0]) == "" })
	var ofParty, ofOthers string
	for i, crowd := range audience.First(stories, func(crowd []*audience.Part) bool { return crowd[0].After.Dead }) {
		news := tell(crowdOf(crowd), crowd[0])
		enough := i >= mostHeadlines && !crowd[0].After.Dead
		if enough || i > 0 && width(ofParty+ofOthers+news) > headlineRoom {
			return sentences(ofParty, ofOthers), false
		}
		if crowd[0].After.Played() {
			ofParty = sentences(ofParty, news)
		} else {
			ofOthers = sentences(ofOthers, news)
		}
	}
	return sentences(ofParty, ofOthers), true
}

// worstFirst puts the party first, and within that those in most danger.
func worstFirst(parts []*audience.Part) []*audience.Part {
	return playersFirst(slices.SortedStableFunc(slices.Values(parts), func(a, b *audience.Part) int {
		return cmp.Or(cmp.Compare(danger(a.After), danger(b.After)), cmp.Compare(a.After.MinutesToLive(), b.After.MinutesToLive()))
	}))
}

// danger is lowest for those who are worst off.
func danger(c *audience.Character) int { return int(c.Condition()) }

// inOrderOfName sorts parts by name, and numbered names by number, with players' characters first.
func inOrderOfName(parts []*audience.Part) []*audience.Part {
	if len(parts) < 2 {
		return parts
	}
	keys := make(map[*audience.Part]string, len(parts))
	for _, part := range parts {
		keys[part] = names.Order(part.After.Name)
	}
	return playersFirst(slices.SortedStableFunc(slices.Values(parts), func(a, b *audience.Part) int { return cmp.Compare(keys[a], keys[b]) }))
}

func playersFirst(parts []*audience.Part) []*audience.Part {
	return audience.First(parts, func(p *audience.Part) bool { return p.After.Played() })
}
