package turn

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn/option"
	"bedside/store"
	"bedside/store/names"
)

// Adding says how a GM's use of a new name adds that character.
type Adding struct {
	// Label is that of the button which agrees to it, and Advice is a sentence on how it is done.
	Label, Advice string
	// Needs, unless zero, is an option that a new character needs, and that a form asks for if it is missing.
	// Giving it is asking for a new character, so the GM is asked only where the name may have meant someone else.
	Needs command.Option
}

// toAdd is a yes to adding one name, so that a list never adds someone whom its question did not name.
func toAdd(name string) Consent { return "add " + Consent(name) }

// namedOrNew finds those whom a GM's option names, and makes a character with no ID for each name that is new.
// It asks once before it adds any.
func (f Finder) namedOrNew(o command.Option, adding *Adding) ([]*store.Character, error) {
	typed := f.Args.Text(o)
	var fresh []string
	var consents []Consent
	mustAsk := false
	found, err := f.findEach(o, func(name string) (*store.Character, error) {
		agreed, exists := f.Answer.Agrees(toAdd(name)), f.exactly(name) != nil
		switch {
		case agreed && exists:
			return nil, refuse.AddedSince(name)
		case exists || f.Answer.Picks[name] != 0 || isMe(name):
			return f.One(name)
		}
		newcomer, err := f.Newcomer(name, o, f.Args.Bool(option.Hidden))
		others, fit := f.candidates(name)
		addsByOption := adding.Needs.Name != ""
		isUnsure := func(near store.Mention) bool { return fit || !f.Args.Has(adding.Needs) || looksLikeASlip(name, near) }
		switch {
		case agreed, addsByOption && !slices.ContainsFunc(others, isUnsure):
		case fit && !addsByOption && (len(others) == 1 || name != typed), err != nil && others != nil:
			return f.One(name)
		case err == nil && name == typed:
			return nil, askWhom(name, others, fit, adding.Advice).OrAgree(adding.Label, command.Danger, toAdd(name))
		default:
			mustAsk = true
		}
		fresh = append(fresh, name)
		consents = append(consents, toAdd(name))
		return newcomer, err
	})
	if err := cmp.Or(err, f.CheckRoomInCampaign(len(fresh))); err != nil || !mustAsk {
		return found, err
	}
	// The first new name may be a slip. One number is always near another, so a range gets no suggestions.
	var near []store.Mention
	if !rangeOfNames.MatchString(typed) {
		near, _ = f.candidates(fresh[0])
	}
	q := askWhom(fresh[0], near, false, "").OrAgree(adding.Label, command.Danger, consents...)
	q.Text = refuse.NobodyCalled(fresh, Labels(near), adding.Advice)
	// "Salt and Pepper" may be one new name.
	if len(fresh) > 1 && len(fresh) == len(found) {
		q = q.OrAgree("Add as one", command.Plain, toAdd(typed))
	}
	return nil, q
}

// Newcomer makes a character, if there is room: the caller's or, for a GM, the GM's own.
func (f Finder) Newcomer(typed string, o command.Option, hidden bool) (*store.Character, error) {
	name, err := option.CleanName(typed, o)
	if err := cmp.Or(err, f.CheckRoomInCampaign(1)); err != nil {
		return nil, err
	}
	c := &store.Character{Name: name, Hidden: hidden}
	if !f.IsGM {
		c.Owner = f.Me
	}
	return c, nil
}

// looksLikeASlip reports whether typed text may be a misspelling of a name that it is near. Short names are
// all near each other, and so are numbered ones. A hidden character's always counts, since adding would publish it.
func looksLikeASlip(typed string, near store.Mention) bool {
	const shortest = 5
	letters := func(name string) string { return strings.TrimFunc(names.Key(name), unicode.IsDigit) }
	isTelling := len([]rune(typed)) >= shortest && letters(typed) != letters(near.Name)
	return near.Hidden || isTelling
}
