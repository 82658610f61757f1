// Package gametime turns the passing of game time into outcomes: a GM's advance, a running clock's
// tick, and the catching up of a character who is behind the clock. It stores nothing itself.
package gametime

import (
	"cmp"
	"slices"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// A Passage is the time that a GM asks to have pass.
type Passage struct {
	// Longest is the most that it can come to, which matters where dice decide the span.
	Longest core.Minutes
	// Scene is the timeline that it is for.
	Scene store.SceneID
	// Alone, unless nil, lists those whom the time is for, apart from their timeline.
	Alone []*store.Character
	// Awaited lists characters in a coma. The advance ends once all of those comas have.
	Awaited []store.CharacterID
	// Modifier applies to comas' Course Rolls.
	Modifier int
}

// An Advance is a passage whose characters have been read, and for which no die has been drawn yet.
type Advance struct {
	Passage
	view       *store.View
	characters []store.Character
}

// Plan reads the characters whom a passage concerns. It returns [Behind] if any of them must catch up first.
func Plan(view *store.View, campaign *store.Campaign, passage Passage) (*Advance, error) {
	advance := &Advance{Passage: passage, view: view}
	if passage.Alone != nil {
		for _, c := range passage.Alone {
			advance.characters = append(advance.characters, *c)
		}
		return advance, nil
	}
	concerned := slices.Clone(passage.Awaited)
	for l := range view.ListingsOn(campaign, passage.Scene) {
		isDue := l.DueAt <= campaign.Clock+passage.Longest
		isAhead := l.AheadUntil > campaign.Clock
		isOffClock := l.LosingBlood() || l.Scene != store.NoScene
		if isDue || isAhead || isOffClock {
			concerned = append(concerned, l.ID)
		}
	}
	var err error
	advance.characters, err = read(view, campaign, concerned, passage.Longest)
	return advance, cmp.Or(err, checkNoneBehind(advance.characters))
}

// read gives the characters who are to live a span, in the order in which they draw dice.
func read(view *store.View, campaign *store.Campaign, ids []store.CharacterID, span core.Minutes) ([]store.Character, error) {
	// Each is read and written, and has a roll or so in every ten days of the first year.
	days := int(min(span/core.Day, 365))
	if err := view.Weigh(store.Weight(len(ids) * (2 + days/10))); err != nil {
		return nil, err
	}
	return view.InOrderOfName(campaign, ids), nil
}

// A Warning names a character whom an advance puts at risk.
type Warning struct {
	*store.Character
	Risk rules.Risk
}

// Warnings lists what a GM must agree to first, on the worst that the dice could do.
func (a *Advance) Warnings() (warnings []Warning) {
	for i := range a.characters {
		c := &a.characters[i]
		lived := a.Longest
		if a.Alone == nil {
			lived -= c.Ahead
		}
		for _, risk := range c.RisksWithin(lived, a.hasPlayer(c)) {
			warnings = append(warnings, Warning{c, risk})
		}
	}
	return warnings
}

func (a *Advance) hasPlayer(c *store.Character) bool { return !a.view.IsGMsOwn(c.Owner) }

// Run passes a span, and gives what is left of it if it stopped where a known player's character sank.
func (a *Advance) Run(referee rules.Referee, span core.Minutes) (o store.Outcome, left core.Minutes, err error) {
	wait := rules.Passage{Span: span, Alone: a.Alone != nil, Modifier: a.Modifier}
	for place := range a.characters {
		c := &a.characters[place]
		if slices.Contains(a.Awaited, c.ID) {
			wait.UntilAwake = append(wait.UntilAwake, place)
		}
		if !c.Hidden && a.hasPlayer(c) {
			wait.StopsFor = append(wait.StopsFor, place)
		}
	}
	timeline, err := referee.Advance(statesOf(a.characters), wait)
	if err != nil {
		return o, 0, err
	}
	passed := store.EventsOf(store.TimePassed{Span: timeline.Span})
	if a.Alone != nil {
		parts := partsOf(a.characters, timeline)
		for i := range parts {
			parts[i].Events = slices.Concat(passed, parts[i].Events)
		}
		return store.Outcome{Kind: store.LoneAdvance, Parts: parts}, timeline.Left, nil
	}
	o = forCampaign(a.characters, timeline)
	o.Events = passed
	o.Scene = a.Scene
	return o, timeline.Left, nil
}

func statesOf(characters []store.Character) []rules.Character {
	states := make([]rules.Character, len(characters))
	for i := range characters {
		states[i] = characters[i].Character
	}
	return states
}

// partsOf gives each character's part in a timeline.
func partsOf(characters []store.Character, timeline rules.Advanced) []store.Part {
	parts := make([]store.Part, len(characters))
	for i := range characters {
		parts[i] = characters[i].Affected(rules.Effect{Character: timeline.Characters[i]})
	}
	counts := make([]int, len(characters))
	for _, moment := range timeline.Moments {
		counts[moment.Who]++
	}
	for who, count := range counts {
		parts[who].Events = slices.Grow(parts[who].Events, count)
	}
	for _, moment := range timeline.Moments {
		parts[moment.Who].Events = append(parts[moment.Who].Events, moment)
	}
	return parts
}

// forCampaign is the outcome of time that moved a clock. Only those for whom something fell due get a
// part, and those whose records the campaign clock does not age.
func forCampaign(characters []store.Character, timeline rules.Advanced) store.Outcome {
	parts := partsOf(characters, timeline)
	o := store.Outcome{Kind: store.CampaignAdvance, ForCampaign: true, Parts: parts[:0]}
	for i, part := range parts {
		if lead := part.Before.Ahead; lead > 0 {
			o.Ahead = append(o.Ahead, store.Ahead{Mention: part.Before.Mention(), Lived: min(lead, timeline.Span)})
		}
		// Nothing has happened to them but time, so Stabilize or Staunch should still work.
		part.Routine = part.After.Condition() == rules.BleedingOut || len(part.Events) == 0
		isNews := timeline.FellDue[i] || part.Before.LosingBlood()
		part.OnlyAged = !isNews && part.Before.Scene != store.NoScene && !part.Before.Same(&part.After)
		if isNews || part.OnlyAged {
			o.Parts = append(o.Parts, part)
		}
	}
	return o
}
