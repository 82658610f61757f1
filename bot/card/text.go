// Package card turns what happened into messages. It escapes users' text, and keeps each message
// within Discord's limits.
//
// A sentence is one format string, with names and numbers put into it, and nothing changes it afterwards.
// Files that start with nwod or sohl hold one game's words. The others hold what every table has.
package card

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/store"
)

// Escape makes users' text stay text: no markdown, mention, link, emoji code or control code.
func Escape(text string) string {
	var b strings.Builder
	b.Grow(len(text))
	for i, r := range text {
		next, _ := utf8.DecodeRuneInString(text[i+1:])
		switch {
		case command.IsControl(r):
			r = ' '
		case strings.ContainsRune("\\*_~`|<>[]#", r), r == ':' && next != ' ', r == '.' && unicode.IsLetter(next), startsList(text[:i], r, next):
			b.WriteByte('\\')
		case r == '@': // a backslash does not stop @everyone from rendering
			b.WriteByte('@')
			r = '\u200b'
		}
		b.WriteRune(r)
	}
	return b.String()
}

// startsList reports the mark that would turn text at the start of a line into a list's item.
func startsList(before string, r, next rune) bool {
	bullet := r == '-' && before == ""
	numbered := r == '.' && before != "" && strings.TrimLeft(before, "0123456789") == ""
	return next == ' ' && (bullet || numbered)
}

// Bold escapes users' text and makes it stand out.
func Bold(text string) string { return "**" + Escape(text) + "**" }

// Code shows a line to type, which may hold a name. Nothing can be escaped inside a code
// span, so a line whose name needs escaping goes without one.
func Code(before, name, after string) string {
	if escaped := Escape(name); escaped != name {
		return before + escaped + after
	}
	return "`" + before + name + after + "`"
}

// Person shows someone by their display name. A mention is a raw id to anyone whose client has not
// cached it, so it is only for those whose name is unknown. Messages are sent with pings off.
func Person(account store.Account) string {
	switch {
	case account.User == 0:
		return "someone"
	case account.Name == "":
		return fmt.Sprintf("<@%d>", account.User)
	}
	return Escape(account.Name)
}

// series puts commas between one or more items, and a conjunction before the last.
func series(items []string, conjunction string) string {
	last := len(items) - 1
	return join(conjunction, strings.Join(items[:last], ", "), items[last])
}

func each[Item, Result any](items []Item, convert func(Item) Result) []Result {
	all := make([]Result, len(items))
	for i, item := range items {
		all[i] = convert(item)
	}
	return all
}

// firstFew gives no more than the first n items.
func firstFew[Item any](n int, items []Item) []Item { return items[:min(n, len(items))] }

// MentionChannel names a channel or a thread, as the reader's client shows it.
func MentionChannel(id store.ChannelID) string { return fmt.Sprintf("<#%d>", id) }

// MentionRole shows a role by its name.
func MentionRole(role store.RoleID) string { return fmt.Sprintf("<@&%d>", role) }

var oddPlurals = map[string]string{"die": "dice", "success": "successes", "box": "boxes"}

// Count writes a number with its noun, in the plural unless it is 1.
func Count(n int, noun string) string {
	if n != 1 {
		noun = cmp.Or(oddPlurals[noun], noun+"s")
	}
	return strconv.Itoa(n) + " " + noun
}

// signed writes a number with a true minus sign.
func signed(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// paragraphs joins the parts that are not empty, with a blank line between.
func paragraphs(parts ...string) string { return join("\n\n", parts...) }

// sentences joins those that are not empty, with a space between.
func sentences(all ...string) string { return join(" ", all...) }

// when gives the text if a condition holds, and otherwise "", which [join] leaves out.
func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

func withoutBlanks(texts []string) []string {
	// A fixed capacity lets the compiler keep the usual short list off the heap.
	kept := make([]string, 0, 8)
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// join puts a separator between the parts that are not empty.
func join(separator string, parts ...string) string {
	return strings.Join(withoutBlanks(parts), separator)
}

// lines joins those that are not empty, each on a line of its own.
func lines(all ...string) string { return join("\n", all...) }

// further starts a line that goes on from the one above.
const further = "↳ "

// labelled is one line of a character's state, such as "Health: …". It is "" if there is no value.
func labelled(name, value string) string { return when(value != "", name+": "+value) }

// counted is [labelled] for a number, and is "" for 0.
func counted(name string, n int) string { return labelled(name, when(n != 0, signed(n))) }

// A subject is whom a sentence is about: one character, or a crowd.
type subject struct {
	name    string
	several bool
}

func one(c *audience.Character) subject { return subject{name: Bold(c.Name)} }

// says formats a sentence whose first value is the subject's name. Where the format has {is|are}, one character
// takes the first word and a crowd the second.
func (s subject) says(format string, values ...any) string {
	for {
		before, rest, hasChoice := strings.Cut(format, "{")
		if !hasChoice {
			return fmt.Sprintf(format, append([]any{s.name}, values...)...)
		}
		choice, after, _ := strings.Cut(rest, "}")
		word, plural, _ := strings.Cut(choice, "|")
		if s.several {
			word = plural
		}
		format = before + word + after
	}
}

// and joins two sentences about the subject, into one where the first is a single clause.
func (s subject) and(first, second string) string {
	start, opens := strings.CutPrefix(strings.TrimSuffix(first, "."), s.name+" ")
	rest, goesOn := strings.CutPrefix(second, s.name+" ")
	if opens && goesOn && !strings.ContainsAny(start, ".,") {
		return s.says("%s %s, and %s", start, rest)
	}
	return sentences(first, second)
}

// only gives the items that pass a test.
func only[Item any](items []Item, passes func(Item) bool) []Item {
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return !passes(item) })
}

// groupBy gathers the items that have the same key, in the order in which each key first comes.
func groupBy[Item any, Key comparable](items []Item, key func(Item) Key) (groups [][]Item) {
	places := map[Key]int{}
	for _, item := range items {
		k := key(item)
		if _, known := places[k]; !known {
			places[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[places[k]] = append(groups[places[k]], item)
	}
	return groups
}

func width(text string) int { return command.Width(text) }

// Cut shortens text to a width, ending it with an ellipsis.
func Cut(text string, most int) string { return command.Cut(text, most) }
