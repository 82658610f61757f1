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
	// mostApart is how many short lines a screen holds.
	mostApart = 12
)

// RoomLeft is the width that a message's body may have on one screen.
func RoomLeft(m command.Message) int {
	room := screen - width(m.Content) - width(m.Title) - width(m.Footer)
	for _, f := range m.Fields {
		room -= width(f.Name) + len(": \n") + width(f.Value)
	}
	return room
}

// A Row is one item of a list.
type Row struct {
	// Of is the character whose name goes before the text, or nil.
	Of   *audience.Character
	Text string
	// Rank orders the rows that are shown, the lowest first.
	Rank int
}

func (r Row) sharesWith(other Row) bool {
	return r.Text == other.Text && r.Of != nil && other.Of != nil && mayShare(r.Of, other.Of)
}

// mayShare reports two of the GM's own who could be told of in one line. The hidden keep apart, for the GM's follow-up.
func mayShare(a, b *audience.Character) bool {
	return !a.Played() && !b.Played() && a.Hidden == b.Hidden
}

// line draws some rows that are alike.
func line(alike ...Row) string {
	first := alike[0]
	if first.Of == nil {
		return first.Text
	}
	who := Ranges(each(alike, func(r Row) string { return r.Of.Name }))
	return fmt.Sprintf("%s %s: %s", lookOf(first.Of).symbol, strings.Join(who, ", "), first.Text)
}

// Fill lists as many of some rows as fit a width, and always the first. It asks for a row only when it comes to it.
// Unless all fit on lines of their own, the GM's own who are alike share one.
func Fill(room, count int, row func(i int) Row) (text string, shown []Row) {
	text, shown = fillSharing(room, count, row)
	if len(shown) == count && count <= mostApart {
		if apart := join("\n", each(shown, func(r Row) string { return line(r) })...); width(apart) <= room {
			return apart, shown
		}
	}
	return text, shown
}

// A filler is [Fill] or [fillSharing].
type filler func(room, count int, row func(i int) Row) (text string, shown []Row)

// fillSharing is [Fill] for a card that is short of room, where those who are alike always share a line.
func fillSharing(room, count int, row func(i int) Row) (text string, shown []Row) {
	var lines [][]Row
	left := room
	for i := range min(count, mostRead) {
		next := row(i)
		at := slices.IndexFunc(lines, func(alike []Row) bool { return alike[0].sharesWith(next) })
		if at < 0 {
			at = len(lines)
			lines = append(lines, nil)
			left -= len("\n")
		} else {
			left += width(line(lines[at]...))
		}
		joined := slices.Concat(lines[at], []Row{next})
		left -= width(line(joined...))
		if left < 0 && i > 0 {
			break
		}
		lines[at] = joined
		shown = append(shown, next)
	}
	byRank := func(a, b Row) int { return cmp.Compare(a.Rank, b.Rank) }
	slices.SortStableFunc(shown, byRank)
	lines = slices.DeleteFunc(lines, func(alike []Row) bool { return alike == nil })
	slices.SortStableFunc(lines, func(a, b []Row) int { return byRank(a[0], b[0]) })
	return join("\n", each(lines, func(alike []Row) string { return line(alike...) })...), shown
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

// Names lists characters in a sentence. Many are given as ranges, and any that still do not fit as a count.
func Names(all []string) string {
	const mostInFull = 5
	if len(all) <= mostInFull {
		if text := series(each(all, Bold), " and "); width(text) <= namesRoom {
			return text
		}
	}
	text, _ := namesInBrief(all)
	return text
}

// namesInBrief is [Names] with ranges even for a few. It also says how many it names before the count of the others.
func namesInBrief(all []string) (text string, named int) {
	var shown []string
	left := namesRoom
	for _, r := range runsOf(all) {
		left -= width(r.label()) + len(", ")
		if left < 0 && shown != nil {
			shown = append(shown, Count(len(all)-named, "other"))
			break
		}
		shown = append(shown, r.label())
		named += r.size
	}
	return series(shown, " and "), named
}

func namesOf(parts []*audience.Part) []string {
	return each(parts, func(p *audience.Part) string { return p.After.Name })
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
	return audience.PlayersFirst(parts, func(p *audience.Part) bool { return p.After.Played() })
}
