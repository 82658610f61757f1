// Package clock turns the passing of game time into outcomes: a GM's advance, a running clock's tick, and the
// catching up of a character who is behind. It also wakes for each tick. It stores nothing itself.
package clock

import (
	"slices"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/dice"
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
	view *store.View
	// characters are as the advance finds them, and ended as it has left them if it stopped early.
	characters, ended []store.Character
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
	return advance, err
}

// read gives the characters who are to live a span, in the order in which they draw dice, or returns [Behind].
func read(view *store.View, campaign *store.Campaign, ids []store.CharacterID, span core.Minutes) ([]store.Character, error) {
	if err := view.Weigh(store.Weight(len(ids)) * weightOf(span)); err != nil {
		return nil, err
	}
	characters := view.InOrderOfName(campaign, ids)
	var behind Behind
	for i := range characters {
		behind.Note(&characters[i])
	}
	if behind != nil {
		return nil, behind
	}
	return characters, nil
}

// weightOf is the work of one character's span. They are read and written, and have a roll or so in every ten days of the first year.
func weightOf(span core.Minutes) store.Weight { return store.Weight(2 + min(span/core.Day, 365)/10) }

// Warnings lists what a GM must agree to first, on any dice. It looks no further than where the advance would stop.
func (a *Advance) Warnings() []Warning { return a.warningsOf(a.characters, a.Longest) }

// WarningsAfter lists the same for the time that is left of an advance which has stopped.
func (a *Advance) WarningsAfter(left core.Minutes) []Warning { return a.warningsOf(a.ended, left) }

func (a *Advance) warningsOf(characters []store.Character, span core.Minutes) (warnings []Warning) {
	span = core.Sooner(span, a.sureToEndIn(characters))
	for i := range characters {
		c := &characters[i]
		lived := span
		if a.Alone == nil {
			lived -= c.Ahead
		}
		warnings = append(warnings, warningsOf(a.view, c, lived, a.stopsFor(c))...)
	}
	return warnings
}

// sureToEndIn is the time in which every awaited coma will have been slept off, or 0 if the dice decide.
func (a *Advance) sureToEndIn(characters []store.Character) (wait core.Minutes) {
	for i := range characters {
		c := &characters[i]
		switch {
		case !slices.Contains(a.Awaited, c.ID) || !c.Coma.Running():
		case !c.Coma.HR.Recovered():
			return 0
		case a.Alone == nil:
			wait = max(wait, c.Ahead+c.Coma.NextRoll)
		default:
			wait = max(wait, c.Coma.NextRoll)
		}
	}
	return wait
}

// stopsFor reports a known player's character, at whose sinking into a coma or Extended Shock time stops.
func (a *Advance) stopsFor(c *store.Character) bool { return !c.Hidden && !a.view.IsGMsOwn(c.Owner) }

// Run passes a span, and gives what is left of it if it stopped where a known player's character sank.
func (a *Advance) Run(referee rules.Referee, span core.Minutes) (o store.Outcome, left core.Minutes, err error) {
	wait := rules.Passage{Span: span, Alone: a.Alone != nil, Modifier: a.Modifier}
	for place := range a.characters {
		c := &a.characters[place]
		if slices.Contains(a.Awaited, c.ID) {
			wait.UntilAwake = append(wait.UntilAwake, place)
		}
		if a.stopsFor(c) {
			wait.StopsFor = append(wait.StopsFor, place)
		}
	}
	timeline, err := referee.Advance(statesOf(a.characters), wait)
	if err != nil {
		return o, 0, err
	}
	if timeline.Left > 0 {
		a.ended = slices.Clone(a.characters)
		for i := range a.ended {
			a.ended[i].Character = timeline.Characters[i]
		}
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
	counts := make([]int, len(characters))
	for _, moment := range timeline.Moments {
		counts[moment.Who]++
	}
	for i := range characters {
		parts[i] = characters[i].Affected(rules.Effect{Character: timeline.Characters[i]})
		parts[i].Events = slices.Grow(parts[i].Events, counts[i])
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

// Tick passes a running clock's span for everyone who is neither bleeding nor in a scene. It also lists the known
// characters who sit it out. It returns [Behind] if anyone must catch up first.
func Tick(view *store.View, campaign *store.Campaign, span core.Minutes, from dice.Source) (o store.Outcome, sittingOut []store.CharacterID, err error) {
	passed := store.TimePassed{Span: span}
	var due []store.CharacterID
	for l := range view.ListingsOn(campaign, store.NoScene) {
		switch {
		case l.LosingBlood() && !l.Hidden:
			sittingOut = append(sittingOut, l.ID)
			passed.KeepsMinute = passed.KeepsMinute || l.Has(store.BleedingOut)
		case !l.LosingBlood() && l.DueAt <= campaign.Clock+span:
			due = append(due, l.ID)
		}
	}
	characters, err := read(view, campaign, due, span)
	if err != nil {
		return o, nil, err
	}
	timeline, err := rules.Referee{Settings: campaign.Settings, Dice: from}.Advance(statesOf(characters), rules.Passage{Span: span})
	if err != nil {
		return o, nil, err
	}
	o = forCampaign(characters, timeline)
	o.Events = store.EventsOf(passed)
	o.Tick = true
	return o, sittingOut, nil
}

// A Warning names a character whom passing time puts at risk.
type Warning struct {
	*store.Character
	Risk rules.Risk
}

// Danger is the warning as an agreement to it is stored.
func (w Warning) Danger() store.Danger { return store.Danger{Character: w.ID, Risk: w.Risk} }

func warningsOf(view *store.View, c *store.Character, span core.Minutes, stopsAtSinking bool) (warnings []Warning) {
	for _, risk := range c.Risks(rules.Exposure{Span: span, HasPlayer: !view.IsGMsOwn(c.Owner), StopsAtSinking: stopsAtSinking}) {
		warnings = append(warnings, Warning{c, risk})
	}
	return warnings
}

// OwedWarnings lists what could befall a character in the time that they are owed, which never stops part way.
func OwedWarnings(view *store.View, c *store.Character) []Warning {
	return warningsOf(view, c, min(c.Owed, core.MaxAdvance), false)
}
