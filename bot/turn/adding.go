package turn

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/store"
	"bedside/store/names"
)

// Adding says how a GM's use of a new name adds the command's patient.
type Adding struct {
	// Label is the button's that agrees to it, and Advice says how it is done.
	Label, Advice string
	// With, unless zero, is an option that a new character needs. Giving it is asking for one, so the GM
	// is asked only where the name may have meant someone else.
	With command.Option
}

const toAdd store.Consent = "add"

func (t *Turn) findOrAdd(typed string) (*store.Character, error) {
	adding, existing := t.Call.Command.Adds, t.exactly(typed)
	_, picked := t.Answer.Picks[typed]
	switch {
	case t.Agreed(toAdd) && existing != nil:
		return nil, t.addedSince(typed)
	case t.Agreed(toAdd):
		return t.Newcomer(t.Call.Command.patientOption())
	case existing != nil || picked:
		return t.find(typed)
	}
	found, fit := t.candidates(typed)
	byOption := adding.With.Name != ""
	if fit && len(found) == 1 && !byOption {
		return t.byID(found[0].ID), nil
	}
	q := t.askWhom(typed, found, fit, adding.Advice)
	if byOption && !t.Args.Has(adding.With) {
		return nil, q.orRefuse()
	}
	newcomer, err := t.Newcomer(t.Call.Command.patientOption())
	switch {
	case err != nil && len(found) > 0:
		return nil, q
	case err != nil, byOption && !fit && !slices.ContainsFunc(found, func(c candidate) bool { return looksLikeASlip(typed, c) }):
		return newcomer, err
	}
	return nil, q.OrAgree(adding.Label, toAdd)
}

func (t *Turn) addedSince(name string) error {
	return command.Refusef("%s has been added since, so nothing changed. Use `/%s` again if it is meant for them.", card.Bold(name), t.Call.Command.Path)
}

// toAddMember is a yes to one name, so that a list never adds someone whom its question did not name.
func toAddMember(m member) store.Consent { return toAdd + " " + store.Consent(m.name) }

// findOrAddSeveral reads a list, and asks once before it adds those in it who are new.
func (t *Turn) findOrAddSeveral(o command.Option) ([]*store.Character, error) {
	members, err := t.members(o)
	if err != nil {
		return nil, err
	}
	var fresh []member
	found, err := t.findEach(o, members, func(m member) (*store.Character, error) {
		switch {
		case t.isNobodys(m.name):
			fresh = append(fresh, m)
			return t.newcomerCalled(m.name, o)
		case t.Agreed(toAddMember(m)):
			return nil, t.addedSince(m.name)
		}
		return t.find(m.name)
	})
	if err := cmp.Or(err, t.CheckRoomInCampaign(len(fresh))); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(fresh, func(m member) bool { return !t.Agreed(toAddMember(m)) }) {
		return found, nil
	}
	q := t.askToAdd(fresh)
	// "Salt and Pepper" may be one new name.
	if len(fresh) > 1 && len(fresh) == len(members) {
		q = q.Or("Add as one", command.Plain, t.agreeing(toAdd))
	}
	return nil, q
}

// askToAdd names all who are new, and offers the near names of the first who may be a slip.
func (t *Turn) askToAdd(fresh []member) *Question {
	adding := t.Call.Command.Adds
	answer := t.Answer
	answer.Agreed = slices.Clone(answer.Agreed)
	var all []string
	for _, m := range fresh {
		all = append(all, card.Bold(m.name))
		answer.Agreed = append(answer.Agreed, toAddMember(m))
	}
	var slip string
	var near []candidate
	for _, m := range fresh {
		if !m.inRange && near == nil {
			slip = m.name
			near, _ = t.candidates(slip)
		}
	}
	q := t.Ask("There is no character called " + strings.Join(all, " or ") + " here. " + card.DidYouMean(labelsOf(near)) + adding.Advice)
	return q.orPickAmong(slip, near).Or(adding.Label, command.Danger, answer)
}

// looksLikeASlip passes over short names, which are all near each other, and numbered ones. It never
// passes over a hidden character's, which adding would publish.
func looksLikeASlip(typed string, near candidate) bool {
	const shortest = 5
	letters := func(name string) string { return strings.TrimFunc(names.Key(name), unicode.IsDigit) }
	return near.Hidden || len([]rune(typed)) >= shortest && letters(typed) != letters(near.Name)
}

// CleanName reads an option that gives something a name.
func (t *Turn) CleanName(o command.Option) (string, error) { return cleanName(t.Args.Text(o), o) }

func cleanName(typed string, o command.Option) (string, error) {
	name, err := names.Clean(typed)
	if err != nil {
		return "", command.Refusef("That `%s` %v. Choose another.", o.Name, err)
	}
	return name, nil
}

// Newcomer makes a character who is named by an option, if there is room: the caller's, or the GM's own.
func (t *Turn) Newcomer(o command.Option) (*store.Character, error) {
	return t.newcomerCalled(t.Args.Text(o), o)
}

func (t *Turn) newcomerCalled(typed string, o command.Option) (*store.Character, error) {
	name, err := cleanName(typed, o)
	if err := cmp.Or(err, t.CheckRoomInCampaign(1)); err != nil {
		return nil, err
	}
	c := &store.Character{Name: name, Hidden: t.Args.Bool(option.Hidden)}
	if !t.IsGM {
		c.Owner = t.Me
	}
	return c, nil
}

// CheckRoomInCampaign refuses more characters than a campaign holds.
func (t *Turn) CheckRoomInCampaign(more int) error {
	if t.Campaign.Size+more > store.MaxCharacters {
		return command.Refusef("This campaign is too full: the limit is %d characters a campaign. Make room with `/character remove`.", store.MaxCharacters)
	}
	return nil
}

// CheckName refuses a character whose name is another's. A player may take a hidden
// character's name, since a refusal would give that character away.
func (t *Turn) CheckName(was, c *store.Character) error {
	renamed := was.ID == 0 || names.Key(was.Name) != names.Key(c.Name)
	for _, hidden := range []bool{false, true} {
		holder, taken := t.View.Named(&t.Campaign, c.Name, hidden)
		if taken && holder.ID != c.ID && (hidden == c.Hidden || renamed && t.knows(hidden)) {
			return command.Refusef("There is already a character called %s. Choose another `name`.", card.Bold(audience.Label(holder.Name(), hidden)))
		}
	}
	return nil
}

// CheckRoomFor refuses to give a player more characters than their limit. GMs have none.
func (t *Turn) CheckRoomFor(owner store.Person, more int) error {
	isGM := owner == 0 || owner == t.Me && t.IsGM || slices.Contains(t.Campaign.GMs, owner)
	if isGM || t.Campaign.Size+more <= store.MaxOwnCharacters {
		return nil
	}
	formerly := t.View.ErasedOwnersMatching(t.View.Account(owner).User)
	for l := range t.View.Listings(&t.Campaign) {
		if (l.Owner == owner || formerly[l.Owner]) && t.knows(l.Hidden) {
			more++
		}
	}
	switch {
	case more <= store.MaxOwnCharacters:
		return nil
	case len(formerly) > 0:
		return command.Refusef("The limit is %d characters a player, and those left by `/privacy erase` count until a GM removes them or gives them to someone.", store.MaxOwnCharacters)
	}
	return command.Refusef("The limit is %d characters a player. Make room with `/character remove`.", store.MaxOwnCharacters)
}
