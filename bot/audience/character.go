package audience

import (
	"iter"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
	"bedside/store/names"
)

// A Character is one as an audience may know them. A field that the audience may not know is zero.
// The methods run their rules on the character as they were before anything was withheld.
type Character struct {
	ID                 store.CharacterID
	Revision, Advanced store.EntryID
	Scene              store.SceneID
	// SceneChannel is where that scene is played, or 0.
	SceneChannel store.ChannelID
	// Difference is the time that they have lived, less the campaign's.
	Difference core.Minutes
	// Name is not yet escaped. A hidden character's ends with a mark that says so.
	Name string
	// Player is the zero Account for one of the GM's own.
	Player                     store.Account
	Hidden, Removed, NotifyOff bool
	state

	// whole is the true character, for what anyone can see of their body.
	whole *rules.Character
	// apparent is for forecasts and buttons. It is whole, except that to players the GM's own are plain mortals.
	apparent *rules.Character
	carers   store.Carers
	game     core.Game
	to       *Audience
	played   bool
	inAList  bool
}

// A state has the fields of a [rules.Character] and none of its methods, so that no rule can be run
// on one from which something has been withheld.
type state struct {
	core.Life
	healthFields
	Secrets rules.Secrets
	injuryFields
}

type (
	healthFields nwod.HealthState
	injuryFields sohl.InjuryState
)

// Label is a character's name as a GM sees it, and may type it.
func Label(name string, hidden bool) string {
	if hidden {
		return name + names.HiddenSuffix
	}
	return name
}

// Character gives what the audience may know of a character. It gives nil for nil, and for one who is hidden from them.
func (a *Audience) Character(c *store.Character) *Character {
	if c == nil || !a.sees(c.Hidden) {
		return nil
	}
	played := a.isPlayed(c.Owner)
	shown := c
	if !a.gm {
		shown = a.openCopy(c)
	}
	known := &Character{
		ID: shown.ID, Revision: shown.Revision, Advanced: shown.Advanced, Scene: shown.Scene,
		Name: Label(shown.Name, shown.Hidden), Player: a.Account(shown.Owner),
		Hidden: shown.Hidden, Removed: shown.Removed, NotifyOff: shown.NotifyOff,
		state: state{shown.Life, healthFields(shown.HealthState), shown.Secrets, injuryFields(shown.InjuryState)},
		whole: &c.Character, apparent: &c.Character, carers: shown.Carers, game: shown.Game(), to: a, played: played,
	}
	if a.campaign != nil {
		known.SceneChannel = a.ChannelOf(shown.Scene)
		known.Difference = a.campaign.DifferenceOf(shown)
	}
	if !a.gm && !played {
		known.apparent = c.AsPlainMortal()
	}
	return known
}

// openCopy is a character with only the fields and traits that players may know. No rule may be run on it.
func (a *Audience) openCopy(c *store.Character) *store.Character {
	played := a.isPlayed(c.Owner)
	shown := *c
	blanked := characterMask.blank(&shown, played)
	shown.Sheet.Scores = core.Scores{}
	for _, trait := range rules.Traits {
		if value, given := c.Sheet.Given(trait); given && traits[trait].isOpen(played) {
			shown.Sheet = shown.Sheet.With(trait, value)
		}
	}
	a.withheld = a.withheld || blanked || shown.Sheet.Scores != c.Sheet.Scores
	return &shown
}

// Played reports whether the character has a player, and so is not one of the GM's own.
func (c *Character) Played() bool { return c.played }

// Nurse names who nurses the character, not yet escaped. It is "" if that is nobody whom the audience may know.
func (c *Character) Nurse() string { return c.to.nameOf(c.carers.Nurse) }

// Doctor names who gives the character intensive care, not yet escaped. It is "" if that is nobody whom the audience may know.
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
func (c *Character) Running() iter.Seq2[core.Timer, core.Minutes] {
	return func(yield func(core.Timer, core.Minutes) bool) {
		for timer, left := range c.apparent.Running() {
			if !c.mayCountDown(timer) {
				c.to.withheld = true
			} else if !yield(timer, left) {
				return
			}
		}
	}
}

func (c *Character) mayCountDown(timer core.Timer) bool {
	isHealing := timer == nwod.ToMend || timer == sohl.ToHealingTest
	if c.to.gm && (!c.inAList || !isHealing) {
		return true
	}
	return c.timerClass(timer).isOpen(c.played)
}

// timerClass is a timer's line in timers, except where healing a box would wake the character.
// When a stable patient wakes is the GM's to announce. A knock-out's end is open, whoever they are.
func (c *Character) timerClass(timer core.Timer) class {
	switch {
	case timer == nwod.ToMend && c.WakesUnannounced():
		return gmOnly
	case timer == nwod.ToMend && c.UnderFromTrack():
		return open
	}
	return timers[timer]
}

// InAList is the character with healing counted down only as it is for players, even for a GM.
// A GM then gets a private copy of a list only where it holds a more important secret.
func (c Character) InAList() *Character {
	c.inAList = true
	return &c
}

// Odds are a patient's chances, as far as an audience may know them.
type Odds struct {
	rules.Odds
	// Name is not yet escaped.
	Name string
	// Withheld is true where there are odds, but they would give away the sheet of one of the GM's own.
	Withheld bool
}

// Odds gives the odds of a patient whom the audience may know. Of the GM's own, players get only the
// odds of a coma that stands alone, or the minutes left to one who is bleeding out. Which of those they
// get depends on nothing secret.
func (a *Audience) Odds(c *store.Character) Odds {
	known := a.Character(c)
	odds := Odds{Name: known.Name}
	switch {
	case a.sees(!known.played):
		odds.Odds = known.whole.Odds()
	case known.whole.InAComaAlone():
		odds.Odds = known.apparent.Odds()
		// The roll's working would show the sheet.
		odds.Courses[0].Sum = nil
	default:
		odds.MinutesToLive = known.MinutesToLive()
		odds.WoundBleeds = known.WoundBleeds()
		odds.Withheld = known.whole.HasOdds()
	}
	return odds
}
