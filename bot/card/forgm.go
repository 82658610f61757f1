package card

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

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
		Content: sentences(without(sentencesOf(whole.Content), sentencesOf(public.Content))...),

		Body:   lines(without(itemsOf(whole.Body), itemsOf(public.Body))...),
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
	opening := "🔒 What players don't see."
	if patient != nil {
		opening = fmt.Sprintf("🔒 What players don't see of %s.", Bold(patient.Name))
	}
	m.Content = lines(opening, m.Content)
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

// sentencesOf splits text after each full stop, but for those within a name.
func sentencesOf(text string) (all []string) {
	var sentence string
	for word := range strings.FieldsSeq(text) {
		sentence = sentences(sentence, word)
		withinName := strings.Count(sentence, "**")%2 == 1
		if strings.HasSuffix(word, ".") && !withinName {
			all = append(all, sentence)
			sentence = ""
		}
	}
	return append(all, sentence)
}

// itemsOf splits a body into what can be read alone: each line, with any dice and further lines that are under it.
func itemsOf(body string) (items []string) {
	for line := range strings.SplitSeq(body, "\n") {
		goesOn := strings.HasPrefix(line, "🎲") || strings.HasPrefix(line, further)
		if goesOn && items != nil {
			items[len(items)-1] += "\n" + line
		} else {
			items = append(items, line)
		}
	}
	return items
}
