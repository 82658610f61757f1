package card

import (
	"fmt"
	"strconv"
	"strings"

	"bedside/store"
)

// choiceLimit is Discord's limit on an autocomplete choice, which only a name made mostly
// of emoji can pass.
const choiceLimit = 100

// choiceTag comes before the id in a choice that was cut short. No name can hold its two spaces.
const choiceTag = "  #"

// FitsChoice reports whether a name can be offered whole.
func FitsChoice(name string) bool { return len(name) <= choiceLimit || width(name) <= choiceLimit }

// Choice is a character's name as autocomplete offers it: whole or else cut short, with the id.
func Choice(name string, id store.CharacterID) string {
	if FitsChoice(name) {
		return name
	}
	tag := choiceTag + strconv.FormatUint(uint64(id), 10)
	return Cut(name, choiceLimit-len(tag)) + tag
}

// ChosenID reads the id in a [Choice] that was cut short, and gives 0 for any other text.
func ChosenID(choice string) store.CharacterID {
	_, tag, _ := strings.Cut(choice, choiceTag)
	id, _ := strconv.ParseUint(tag, 10, 64)
	return store.CharacterID(id)
}

// DidYouMean is a sentence that offers some names, or nothing if there are none.
func DidYouMean(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("Did you mean %s? ", series(each(names, Bold), " or "))
}
