package turn

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"

	"bedside/bot/command/route"
	"bedside/rules/core"
	"bedside/store"
)

// A Button declares when cards offer a command as a next step. Pressing it is the same as typing
// the command, and is checked in the same way.
type Button struct {
	Label string
	// ForPatient offers it on a card about a character of whom this holds.
	ForPatient func(*audience.Character) bool
	// WithWillpower spends it on the roll. Such a button is only for a card about one patient, and not for a roll's own.
	WithWillpower bool
	// ForOutcome offers it, for the whole campaign, on the card of an outcome of which this holds.
	ForOutcome func(*audience.Outcome) bool
	// ForMinute offers it as the way to end the present minute.
	ForMinute bool
	// On offers it on some kinds of card, after their next steps. If, unless nil, must hold of the card's character.
	On   Place
	If   func(*audience.Character) bool
	Acts Acts
}

// Acts says what pressing a button does, and so how long it keeps working.
type Acts uint8

// The ways in which a button acts.
const (
	// UntilPatientChanges works until something happens to its character.
	UntilPatientChanges Acts = iota
	// UntilTimePasses works until a GM next advances time, whatever else happens.
	UntilTimePasses
	// WithEntry hands the command the entry whose card it is on.
	WithEntry
	// Always runs the command with no options but the card's character, and never goes stale.
	Always
	// ThroughForm opens the command's form, and never goes stale.
	ThroughForm
)

// A DeclaredButton is a button, with what it needs to know of its command.
type DeclaredButton struct {
	Button
	Command string
	Who     command.Who
	Game    core.Game
	// Skill is nil unless the command is a healer's roll.
	Skill    *Skill
	SelfCare bool
}

// StatusButton opens the list of the hurt, from a card that nobody asked for.
var StatusButton = command.Button{Label: "Status", ID: route.ID(route.Open{Command: "status"})}

// Buttons offers the next steps for one reply, or one post.
type Buttons struct {
	// DeclaredButton lists every button that there is, in the order in which cards show them.
	Declared []DeclaredButton
	Campaign *store.Campaign
	// ForGM is true where a GM asked for the card.
	ForGM bool
	// Secret makes the buttons' rolls as secret as the card.
	Secret bool
	// LastRoll is the healer's roll that the card shows, if it shows one.
	Roll LastRoll

	withoutLoneAdvances bool
	// amongSeveral is true of a card about more than one character, whose steps must say whom they are for.
	amongSeveral bool
}

// A LastRoll is how a command's healer rolled, which the next roll's button keeps.
type LastRoll struct {
	Command string
	Skill   *Skill
	Kept    route.KeptRoll
}

// Steps gives the buttons for what can be done for a character now.
func (b Buttons) Steps(c *audience.Character) (buttons []command.Button) {
	for i := range b.Declared {
		next := &b.Declared[i]
		isLeftOut := next.Acts == UntilTimePasses && b.withoutLoneAdvances || next.WithWillpower && (b.amongSeveral || b.Roll.Skill != nil)
		if next.ForPatient == nil || c.Removed || isLeftOut || !next.ForPatient(c) {
			continue
		}
		var to route.Route = route.Step{Command: next.Command, Patient: c.ID, Revision: c.Revision, Secret: b.Secret, Willpower: next.WithWillpower, Kept: b.kept(next, c.ID)}
		if next.Acts == UntilTimePasses {
			to = b.loneAdvance(next.Command, c)
		}
		buttons = append(buttons, command.Button{Label: next.Label, ID: route.ID(to), Tone: command.Primary})
	}
	return buttons
}

// Advance is the route that passes time on a timeline.
func (b Buttons) Advance(path string, scene store.SceneID) route.Advance {
	return route.Advance{Command: path, Scene: scene, LastAdvance: b.Campaign.TimelineOf(scene).LastAdvance(0), Secret: b.Secret}
}

// loneAdvance is the route that passes time for one character.
func (b Buttons) loneAdvance(path string, c *audience.Character) route.Advance {
	to := b.Advance(path, c.Scene)
	to.Patient = c.ID
	to.LastAdvance = b.Campaign.TimelineOf(c.Scene).LastAdvance(c.Advanced)
	return to
}

// kept gives the healer and the number for a roll of the same skill, and the other options too for the
// same command. Willpower is never kept, since it is spent afresh or not at all.
func (b Buttons) kept(next *DeclaredButton, patient store.CharacterID) route.KeptRoll {
	if next.Skill == nil || next.Skill != b.Roll.Skill {
		return route.KeptRoll{}
	}
	kept := b.Roll.Kept
	if next.Command != b.Roll.Command {
		kept = route.KeptRoll{For: kept.For, Healer: kept.Healer, Number: kept.Number}
	}
	if kept.Healer == patient && !next.SelfCare {
		kept.Healer = 0
	}
	return kept
}

// mostSteps is how many next steps a card offers, unless more of the party are bleeding. mostForBleeders then
// leaves room, among Discord's 25, for its other buttons.
const (
	mostSteps       = 5
	mostForBleeders = 15
)

// AddSteps puts on a card the next steps for the characters that it is about, out of so many that it tells of.
func (b Buttons) AddSteps(m *command.Message, characters []*audience.Character, of int) {
	b.amongSeveral = of > 1
	m.Buttons = append(b.StepsOfAll(characters), m.Buttons...)
}

// StepsOfAll gives the next steps for some characters: the party's first, and within that the bleeders'.
// A crowd's are for the first of them.
func (b Buttons) StepsOfAll(characters []*audience.Character) (steps []command.Button) {
	if len(characters) == 1 && !b.amongSeveral {
		return b.Steps(characters[0])
	}
	b.amongSeveral = true
	characters = audience.First(audience.First(card.OneOfEachCrowd(characters), (*audience.Character).LosingBlood), (*audience.Character).Played)
	var spare []command.Button
	for _, c := range characters {
		own := b.Steps(c)
		for i := range own {
			own[i].Label += " " + c.Name
		}
		if len(own) > 0 && c.Played() && c.LosingBlood() {
			steps = append(steps, own[0])
			own = own[1:]
		}
		spare = append(spare, own...)
		if len(steps) == mostForBleeders || len(spare) >= mostSteps && !c.Played() {
			break
		}
	}
	return append(steps, spare[:min(len(spare), max(0, mostSteps-len(steps)))]...)
}

// Minute gives a GM the button that ends a timeline's minute, and gives anyone else none.
func (b Buttons) Minute(scene store.SceneID) (buttons []command.Button) {
	for i := range b.Declared {
		if next := &b.Declared[i]; next.ForMinute && b.ForGM {
			to := b.Advance(next.Command, scene)
			to.Secret = false // The clock is everyone's to see.
			buttons = append(buttons, command.Button{Label: next.Label, ID: route.ID(to)})
		}
	}
	return buttons
}

// AddAfter puts on an outcome's card what can follow it, for the characters that it is about.
func (b Buttons) AddAfter(m *command.Message, o *audience.Outcome, characters []*audience.Character) {
	// Where time passed for everyone, the button for more of it is everyone's too.
	b.withoutLoneAdvances = o.ForCampaign
	toldOf := len(slices.Collect(o.Parts))
	if o.Healers != nil {
		toldOf = len(characters) // A healer can have a part too.
	}
	b.AddSteps(m, characters, toldOf)
	// A GM must be able to end the minute from the card of a player's roll.
	b.ForGM = b.ForGM || b.Roll.Skill != nil
	if scene, bleeds := sceneOfABleeder(o); o.TookAMinute {
		m.Buttons = append(m.Buttons, b.Minute(o.Scene)...)
	} else if bleeds {
		m.Buttons = append(m.Buttons, b.Minute(scene)...)
	}
	m.Buttons = append(m.Buttons, b.blowAgain(o, characters)...)
	if store.Has[store.Stopped](o.Events) {
		m.Buttons = append(m.Buttons, b.goOn(o, characters))
	}
	for i := range b.Declared {
		if next := &b.Declared[i]; next.ForOutcome != nil && next.ForOutcome(o) {
			m.Buttons = append(m.Buttons, b.afterOutcome(next, o))
		}
	}
}

// sceneOfABleeder gives the timeline of someone whom an outcome leaves bleeding, if it leaves anyone so.
func sceneOfABleeder(o *audience.Outcome) (scene store.SceneID, found bool) {
	for part := range o.Parts {
		if c := part.After; c.LosingBlood() && !c.Removed && o.Kind != store.CampaignChange {
			return c.Scene, true
		}
	}
	return store.NoScene, false
}

func (b Buttons) goOn(o *audience.Outcome, characters []*audience.Character) command.Button {
	to := route.GoOn{Advance: b.Advance(o.Command, o.Scene), Stopped: o.ID}
	if o.Kind == store.LoneAdvance {
		to.Advance = b.loneAdvance(o.Command, characters[0])
	}
	return command.Button{Label: "Go on", ID: route.ID(to), Tone: command.Primary}
}

func (b Buttons) afterOutcome(next *DeclaredButton, o *audience.Outcome) command.Button {
	switch next.Acts {
	case UntilTimePasses:
		return command.Button{Label: next.Label, ID: route.ID(b.Advance(next.Command, o.Scene)), Tone: command.Primary}
	case WithEntry:
		return command.Button{Label: next.Label, ID: route.ID(route.Entry{Command: next.Command, Entry: o.ID})}
	}
	return command.Button{Label: next.Label, ID: route.ID(route.Open{Command: next.Command})}
}
