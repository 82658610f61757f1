package card

import (
	"bytes"
	"regexp"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
)

// TypedInPrivate is sent before a public card, so that Discord does not show the table the options that were typed.
var TypedInPrivate = command.Message{Private: true, Content: "🔒 Only you can see what you typed. The table's card follows."}

// ForGM gives a private message of what a GM's card has and the public one lacks, or nil if that is nothing but buttons.
// The patient may be nil.
func ForGM(whole, public command.Message, patient *audience.Character) *command.Message {
	m := command.Message{
		Private: true,
		Content: sentences(lacking(aSentence, whole.Content, public.Content)...),

		Body:   lines(lacking(anItem, whole.Body, public.Body)...),
		Colour: whole.Colour,

		Footer:  when(whole.Footer != public.Footer, whole.Footer),
		Buttons: without(whole.Buttons, public.Buttons),
	}
	for _, file := range whole.Files {
		if !slices.ContainsFunc(public.Files, func(f command.File) bool { return bytes.Equal(f.Data, file.Data) }) {
			m.Files = append(m.Files, file)
			m.Image = whole.Image
		}
	}
	if m.Content == "" && !m.HasCard() && m.Files == nil {
		return nil
	}
	var whose string
	if patient != nil {
		whose = " of " + Bold(patient.Name)
	}
	m.Content = lines("🔒 What players don't see"+whose+".", m.Content)
	return &m
}

// without takes one item out of all for each equal one among the others.
func without[Item comparable](all, others []Item) []Item {
	left := slices.Clone(all)
	for _, other := range others {
		if i := slices.Index(left, other); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}

var (
	// aSentence runs to a full stop that is not within a name.
	aSentence = regexp.MustCompile(`(?m)(?:\*\*.*?\*\*|\S)(?:\*\*.*?\*\*|.)*?(?:\.\B|$)`)
	// anItem can be read alone: it is a line, with any dice and further lines that are under it.
	anItem = regexp.MustCompile(`.+(?:\n(?:🎲|` + further + `).*)*`)
)

// lacking gives the matches of a pattern that one text has and another lacks.
func lacking(pattern *regexp.Regexp, whole, public string) []string {
	if whole == public {
		return nil
	}
	return without(pattern.FindAllString(whole, -1), pattern.FindAllString(public, -1))
}
