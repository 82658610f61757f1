package audience

import (
	"iter"

	"bedside/rules"
	"bedside/store"
	"bedside/store/names"
)

// A Character is one as an audience may know them.
type Character struct {
	ID                 store.CharacterID
	Revision, Advanced store.EntryID
	// Name is not yet escaped. For a hidden character it says so.
	Name string
	// Player is the zero Account for one of the GM's own.
	Player                     store.Account
	Hidden, Removed, NotifyOff bool
	rules.Character
	// SheetWithheld is true where the sheet is blank because it is the GM's.
	SheetWithheld bool
	forGM         bool
	gmsOwn        bool
	carers        store.Carers
	to            *Audience
	inAList       bool
}

// Label is a name as a GM sees it, and may type it.
func Label(name string, hidden bool) string {
	if hidden {
		return name + names.HiddenSuffix
	}
	return name
}

// Character gives a character without what the audience may not know, or nil if that is everything.
func (a *Audience) Character(c *store.Character) *Character {
	if c == nil || !a.sees(c.Hidden) {
		return nil
	}
	known := &Character{
		ID: c.ID, Revision: c.Revision, Advanced: c.Advanced, Name: Label(c.Name, c.Hidden), Player: a.Account(c.Owner),
		Hidden: c.Hidden, Removed: c.Removed, NotifyOff: c.NotifyOff, Character: c.Character, forGM: a.gm, gmsOwn: a.view.IsGMsOwn(c.Owner),
		carers: c.Carers, to: a,
	}
	if !a.gm {
		known.Character = forPlayers(a.view, c)
		known.SheetWithheld = known.gmsOwn
		a.withheld = a.withheld || !known.Equal(&c.Character)
		for timer := range c.Running() {
			a.withheld = a.withheld || !known.mayCountDown(timer)
		}
	}
	return known
}

func forPlayers(view *store.View, c *store.Character) rules.Character {
	open := c.WithoutSecrets()
	if view.IsGMsOwn(c.Owner) {
		return open.WithoutSheet()
	}
	return open
}

// Nurse names who nurses the character, not yet escaped, or is "" if that is nobody whom the audience may know.
func (c *Character) Nurse() string { return c.to.nameOf(c.carers.Nurse) }

// Doctor is as [Character.Nurse], for intensive care.
func (c *Character) Doctor() string { return c.to.nameOf(c.carers.Doctor) }

func (a *Audience) nameOf(id store.CharacterID) string {
	if id == 0 {
		return ""
	}
	if c := a.view.Character(a.campaign, id); a.sees(c.Hidden) {
		return Label(c.Name, c.Hidden)
	}
	return ""
}

// Running yields the timers that the audience may see counted down, with the time left on each.
func (c *Character) Running() iter.Seq2[rules.Timer, rules.Minutes] {
	return func(yield func(rules.Timer, rules.Minutes) bool) {
		for timer, left := range c.Character.Running() {
			if c.mayCountDown(timer) && !yield(timer, left) {
				return
			}
		}
	}
}

func (c *Character) mayCountDown(timer rules.Timer) bool {
	switch {
	case c.forGM && !c.inAList:
		return true
	case timer == rules.ToHealingTest:
		return !c.gmsOwn // Only the mortal have one.
	case timer == rules.ToMend:
		return !c.WakesUnannounced() && (!c.gmsOwn || c.UnderFromTrack())
	}
	return c.forGM || timer != rules.ToComeRound
}

// InAList is the character with healing counted down only as it is for players, so that a GM
// needs a second copy of a list only where it holds a real secret.
func (c Character) InAList() *Character {
	c.inAList = true
	return &c
}
