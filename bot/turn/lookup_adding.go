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

const toAdd Consent = "add"

// toAddMember is a yes to one name, so that a list never adds someone whom its question did not name.
func toAddMember(m member) Consent { return toAdd + " " + Consent(m.name) }

// NamedOrNew is [Finder.Named] for a command that can add characters. One who is new has no ID.
func (f Finder) NamedOrNew(args command.Args, o command.Option, adding *Adding) ([]*store.Character, error) {
	a := adder{f, adding, args, o}
	typed := args.Text(o)
	if o.Several > 0 && !f.Answer.Agrees(toAdd) && f.mayBeList(typed) {
		return a.several()
	}
	c, err := a.one(typed)
	return []*store.Character{c}, err
}

// Range spells out a new name that has the form of a range, such as "Mook 1-4". It gives nil for any other.
func (f Finder) Range(typed string) (all []string, _ error) {
	members, err := f.spellOut(typed, option.MostAtOnce)
	for _, m := range members {
		if m.inRange {
			all = append(all, m.name)
		}
	}
	return all, err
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

// An adder looks up the names in one option, any of which may be new.
type adder struct {
	Finder
	*Adding
	args   command.Args
	option command.Option
}

func (a adder) newcomer(typed string) (*store.Character, error) {
	return a.Newcomer(typed, a.option, a.args.Bool(option.Hidden))
}

func (a adder) one(typed string) (*store.Character, error) {
	exists := a.exactly(typed) != nil
	switch {
	case a.Answer.Agrees(toAdd) && exists:
		return nil, refuse.AddedSince(typed)
	case a.Answer.Agrees(toAdd):
		return a.newcomer(typed)
	case exists || a.isSettled(typed) || isMe(typed):
		return a.One(typed)
	}
	found, fit := a.candidates(typed)
	addsByOption := a.Needs.Name != ""
	if fit && len(found) == 1 && !addsByOption {
		return a.Character(found[0].ID), nil
	}
	q := askWhom(typed, found, fit, a.Advice)

	newcomer, err := a.newcomer(typed)
	isUnsure := found != nil && !a.args.Has(a.Needs)
	mayMeanAnother := fit || isUnsure || slices.ContainsFunc(found, func(near store.Mention) bool { return looksLikeASlip(typed, near) })
	switch {
	case err != nil && found != nil:
		return nil, q
	case err != nil, addsByOption && !mayMeanAnother:
		return newcomer, err
	}
	return nil, q.OrAgree(a.Label, command.Danger, toAdd)
}

// several reads a list, and asks once before it adds those in it who are new.
func (a adder) several() ([]*store.Character, error) {
	members, err := a.members(a.args.Text(a.option), a.option.Several)
	if err != nil {
		return nil, err
	}
	var fresh []member
	found, err := findEach(a.option, members, func(m member) (*store.Character, error) {
		switch {
		case a.isNobodys(m.name):
			fresh = append(fresh, m)
			return a.newcomer(m.name)
		case a.Answer.Agrees(toAddMember(m)):
			return nil, refuse.AddedSince(m.name)
		}
		return a.One(m.name)
	})
	if err := cmp.Or(err, a.CheckRoomInCampaign(len(fresh))); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(fresh, func(m member) bool { return !a.Answer.Agrees(toAddMember(m)) }) {
		return found, nil
	}
	q := a.askToAdd(fresh)
	// "Salt and Pepper" may be one new name.
	if len(fresh) > 1 && len(fresh) == len(members) {
		q = q.OrAgree("Add as one", command.Plain, toAdd)
	}
	return nil, q
}

// askToAdd names all who are new, and offers the near names of the first that may be a slip.
func (a adder) askToAdd(fresh []member) *Question {
	var all []string
	var consents []Consent
	var slip string
	var near []store.Mention
	for _, m := range fresh {
		all = append(all, m.name)
		consents = append(consents, toAddMember(m))
		if !m.inRange && near == nil {
			slip = m.name
			near, _ = a.candidates(slip)
		}
	}
	q := Ask(refuse.NobodyCalled(all, Labels(near), a.Advice))
	return offering(q, slip, near).OrAgree(a.Label, command.Danger, consents...)
}

// looksLikeASlip reports whether typed text may be a misspelling of a name that it is near. Short names are
// all near each other, and so are numbered ones. A hidden character's always counts, since adding would publish it.
func looksLikeASlip(typed string, near store.Mention) bool {
	const shortest = 5
	letters := func(name string) string { return strings.TrimFunc(names.Key(name), unicode.IsDigit) }
	isTelling := len([]rune(typed)) >= shortest && letters(typed) != letters(near.Name)
	return near.Hidden || isTelling
}
