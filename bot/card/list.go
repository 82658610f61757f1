package card

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/store"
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

// A likeness is the same for those who share a line.
type likeness struct {
	said   string
	played store.CharacterID
	hidden bool
	// alone is a row that is no character's.
	alone *Row
}

// likenessOf lets the GM's own of whom the same is said share a line. A player's character always stands alone, and
// the hidden keep apart from the known, for the GM's follow-up.
func likenessOf(c *audience.Character, said string) likeness {
	if c.Played() {
		return likeness{said: said, played: c.ID}
	}
	return likeness{said: said, hidden: c.Hidden}
}

// crowdsOf gathers those who share a line in a list.
func crowdsOf(all []*audience.Character) [][]*audience.Character {
	if len(all) == 1 {
		return [][]*audience.Character{all}
	}
	return groupBy(all, func(c *audience.Character) likeness { return likenessOf(c, StandingAndScene(c)) })
}

// OneOfEachCrowd leaves out all but the first of those who share a line in a list.
func OneOfEachCrowd(all []*audience.Character) []*audience.Character {
	return each(crowdsOf(all), func(crowd []*audience.Character) *audience.Character { return crowd[0] })
}

// A Row is one item of a list.
type Row struct {
	// Of is the character whose name goes before the text, or nil.
	Of   *audience.Character
	Text string
	// rank orders the rows that are shown, the lowest first.
	rank int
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
	slices.SortStableFunc(rows, func(a, b Row) int { return a.rank - b.rank })
	for _, crowd := range groupBy(rows, Row.likeness) {
		first := crowd[0]
		line := join(" · ", first.stamp, first.Text)
		if first.Of != nil {
			characters := each(crowd, func(r Row) *audience.Character { return r.Of })
			list.About = append(list.About, characters...)
			who := strings.Join(Ranges(namesOf(characters)), ", ")
			line = first.stamp + " " + who + " · " + first.Text
			if first.stamp == "" {
				line = lookOf(first.Of).symbol + " " + who + ": " + first.Text
			}
		}
		list.Text = lines(list.Text, line)
	}
	return list
}

// likeness gives a row that is nobody's a line of its own.
func (r Row) likeness() likeness {
	if r.Of == nil {
		return likeness{alone: &r}
	}
	return likenessOf(r.Of, r.stamp+r.Text)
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

// numbered splits a name such as "Mook 3 (hidden)" around its number.
var numbered = regexp.MustCompile(`^(.*[ #])([1-9]\d{0,8})(` + regexp.QuoteMeta(names.HiddenSuffix) + `)?$`)

// firstRun writes the first name in bold, with any that number on from it, as in "Mook 1-9". It also counts them.
func firstRun(all []string) (label string, size int) {
	match := numbered.FindStringSubmatch(all[0])
	if match == nil {
		return Bold(all[0]), 1
	}
	stem, digits, suffix := match[1], match[2], match[3]
	first, _ := strconv.Atoi(digits)
	for size < len(all) && all[size] == stem+signed(first+size)+suffix {
		size++
	}
	return Bold(stem + digits + when(size > 1, "-"+signed(first+size-1)) + suffix), size
}

// Ranges writes names in bold, with numbered ones that follow one another as one, such as "Mook 1-9".
func Ranges(all []string) []string { return rangesWithin(math.MaxInt, all) }

// rangesWithin is [Ranges] for as many as fit a width, and then a count of the others.
func rangesWithin(room int, all []string) (shown []string) {
	for len(all) > 0 {
		label, size := firstRun(all)
		room -= width(label + ", ")
		if room < 0 && shown != nil {
			return append(shown, Count(len(all), "other"))
		}
		shown = append(shown, label)
		all = all[size:]
	}
	return shown
}

// namesRoom is the width of a list of names in a sentence.
const namesRoom = 150

// Names lists characters in a sentence, with numbered ones as ranges, and any that do not fit as a count.
func Names(all []string) string { return series(rangesWithin(namesRoom, all), " and ") }

func namesOf(all []*audience.Character) []string {
	return each(all, func(c *audience.Character) string { return c.Name })
}

// crowdOf is some characters as the subject of a sentence.
func crowdOf(parts []*audience.Part) subject {
	return subject{Names(namesOf(charactersOf(parts))), len(parts) > 1}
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

// headlines tells the first few pieces of news, each once for all whom it befell. A death is never left out.
// It also reports whether that is all the news.
func headlines(parts []*audience.Part, tell sentence) (text string, whole bool) {
	whole = true
	parts = only(parts, func(p *audience.Part) bool { return tell(subject{}, p) != "" })
	// The hidden keep apart, for the GM's follow-up.
	for i, crowd := range groupBy(parts, func(p *audience.Part) string { return fmt.Sprint(p.After.Hidden, tell(subject{}, p)) }) {
		news := tell(crowdOf(crowd), crowd[0])
		fits := i < mostHeadlines && width(text+news) <= headlineRoom
		if fits || i == 0 || store.Has[core.Died](crowd[0].Events) {
			text = sentences(text, news)
		} else {
			whole = false
		}
	}
	return text, whole
}

// worstFirst puts the party first, and within that those in most danger.
func worstFirst(parts []*audience.Part) []*audience.Part {
	return playersFirst(slices.SortedStableFunc(slices.Values(parts), func(a, b *audience.Part) int {
		return cmp.Or(cmp.Compare(a.After.Condition(), b.After.Condition()), a.After.MinutesToLive()-b.After.MinutesToLive())
	}))
}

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

// note is [headlines] for a note on a card, which need not be whole.
func note(parts []*audience.Part, tell sentence) string {
	text, _ := headlines(parts, tell)
	return text
}

// aboutListed puts the names of some characters into a sentence, the party's first. It is "" if there are none.
func aboutListed(to *audience.Audience, all []store.Summary, format string) string {
	if len(all) == 0 {
		return ""
	}
	return fmt.Sprintf(format, Names(each(audience.First(all, to.Plays), to.NameOf)))
}
