package turn

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn/option"
	"bedside/rules/nwod"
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
	// ForOutcome offers it, for the whole campaign, on the card of an outcome of which this holds. It acts WithEntry or UntilTimePasses.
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

// A DeclaredButton is a button, with its command.
type DeclaredButton struct {
	Button
	*Command
}

// StatusButton opens the list of the hurt, from a card that nobody asked for.
var StatusButton = command.Button{Label: "Status", ID: route.ID(route.Open{Command: "status"})}

// Buttons offers the next steps for one reply, or one post.
type Buttons struct {
	// Declared lists every button that there is, in the order in which cards show them.
	Declared []DeclaredButton
	Campaign *store.Campaign
	// ForGM is true where a GM asked for the card.
	ForGM bool
	// Secret makes the buttons' rolls as secret as the card.
	Secret bool

	// roll is the turn whose healer's roll the card shows, or nil.
	roll                *Turn
	withoutLoneAdvances bool
	// amongSeveral is true of a card about more than one character, whose steps must say whom they are for.
	amongSeveral bool
}

// Steps gives the buttons for what can be done for a character now.
func (b Buttons) Steps(c *audience.Character) (buttons []command.Button) {
	for _, next := range b.Declared {
		isLeftOut := next.Acts == UntilTimePasses && b.withoutLoneAdvances || next.WithWillpower && (b.amongSeveral || b.roll != nil)
		if next.ForPatient == nil || c.Removed || isLeftOut || !next.ForPatient(c) {
			continue
		}
		to := b.step(next, c)
		if next.Acts == UntilTimePasses {
			to = b.advance(next.Path, c.Scene, c)
		}
		buttons = append(buttons, button(next.Label, to, command.Primary))
	}
	return buttons
}

func button(label string, to route.Route, tone command.Tone) command.Button {
	return command.Button{Label: label, ID: route.ID(to), Tone: tone}
}

// advance is the route that passes time on a timeline or, unless they are nil, for one character alone.
func (b Buttons) advance(path string, scene store.SceneID, alone *audience.Character) route.Advance {
	to := route.Advance{Command: path, Scene: scene, Secret: b.Secret}
	var lastAlone store.EntryID
	if alone != nil {
		to.Patient = alone.ID
		to.Scene = alone.Scene
		lastAlone = alone.Advanced
	}
	to.LastAdvance = b.Campaign.TimelineOf(to.Scene).LastAdvance(lastAlone)
	return to
}

// step is the route that runs a command on a character. It keeps the healer and the number of the card's roll for a
// roll of the same skill, and its other options too for the same command. Willpower is spent afresh or not at all.
func (b Buttons) step(next DeclaredButton, c *audience.Character) route.Route {
	to := route.Step{Command: next.Path, Patient: c.ID, Revision: c.Revision, Secret: b.Secret, Willpower: next.WithWillpower}
	last := b.roll
	if last == nil || next.Skill != last.Call.Command.Skill {
		return to
	}
	to.For = last.Me
	to.Number = last.Args.Text(next.Skill.Number)
	if last.Args.Has(option.Healer) && (last.HealerID() != c.ID || next.SelfCare) {
		to.Healer = last.HealerID()
	}
	if next.Command == last.Call.Command {
		to.Modifier = last.Args.Text(option.PoolModifier)
		to.Again = last.Args.Text(option.Again)
		to.Rote = last.Args.Text(option.Rote)
	}
	return to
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
	b.Secret = false // The clock is everyone's to see.
	for _, next := range b.Declared {
		if next.ForMinute && b.ForGM {
			buttons = append(buttons, button(next.Label, b.advance(next.Path, scene, nil), command.Plain))
		}
	}
	return buttons
}

// AddAfter puts on an outcome's card what can follow it, for the characters that it is about.
func (b Buttons) AddAfter(m *command.Message, o *audience.Outcome, characters []*audience.Character) {
	// Where time passed for everyone, the button for more of it is everyone's too.
	b.withoutLoneAdvances = o.ForCampaign
	toldOf := 0
	scene, minuteMatters := o.Scene, o.TookAMinute
	for part := range o.Parts {
		toldOf++
		if c := part.After; !minuteMatters && c.LosingBlood() && !c.Removed && o.Kind != store.CampaignChange {
			scene, minuteMatters = c.Scene, true
		}
	}
	if o.Healers != nil {
		toldOf = len(characters) // A healer can have a part too.
	}
	b.AddSteps(m, characters, toldOf)
	// A GM must be able to end the minute from the card of a player's roll.
	b.ForGM = b.ForGM || b.roll != nil
	if minuteMatters {
		m.Buttons = append(m.Buttons, b.Minute(scene)...)
	}
	m.Buttons = append(m.Buttons, b.blowAgain(o, characters)...)
	if store.Has[store.Stopped](o.Events) {
		to := b.advance(o.Command, o.Scene, nil)
		if o.Kind == store.LoneAdvance {
			to = b.advance(o.Command, o.Scene, characters[0])
		}
		to.Stopped = o.ID
		m.Buttons = append(m.Buttons, button("Go on", to, command.Primary))
	}
	for _, next := range b.Declared {
		if next.ForOutcome == nil || !next.ForOutcome(o) {
			continue
		}
		after := button(next.Label, route.Entry{Command: next.Path, Entry: o.ID}, command.Plain)
		if next.Acts == UntilTimePasses {
			after = button(next.Label, b.advance(next.Path, o.Scene, nil), command.Primary)
		}
		m.Buttons = append(m.Buttons, after)
	}
}

// A Place is a kind of card that has standing buttons. Several can be joined with |.
type Place uint16

// The places.
const (
	// OnTriage is a player's list of the hurt, and GMsTriage that of a GM and the board.
	OnTriage Place = 1 << iota
	OnGMsTriage
	// OnBeginning adds to either for someone who has yet to make a character.
	OnBeginning
	// OnCampaign is a GM's card of the campaign's own business. ClockRunning and ClockPaused add to it, and so does NoScene
	// where none is open.
	OnCampaign
	OnClockRunning
	OnClockPaused
	OnNoScene
	// Blows, Sheet and GMsSheet make up the buttons of one character's card, in that order.
	OnBlows
	OnSheet
	OnGMsSheet
	// OnCorrections is a GM's card of rulings for one character.
	OnCorrections
	OnHelp
	// OnPicker is a card that asks which character to show.
	OnPicker
	// OnOwnBlow is the card of a blow that the same command struck.
	OnOwnBlow
)

// On gives the standing buttons of some places, for the card's character or nil. A character is offered only
// their own game's, and only a GM's card has a GM's commands.
func (b Buttons) On(c *audience.Character, places ...Place) (buttons []command.Button) {
	var patient store.CharacterID
	if c != nil {
		patient = c.ID
	}
	isSecret := b.Secret && c != nil // The clock is everyone's to see.
	for _, place := range places {
		for _, next := range b.Declared {
			needsGM := next.Who == command.GM || place == OnGMsTriage
			if next.On&place == 0 || needsGM && !b.ForGM {
				continue
			}
			var to route.Route = route.Open{Command: next.Path, Patient: patient, Private: isSecret}
			if next.Acts == ThroughForm {
				to = route.Form{Command: next.Path, Patient: patient, Secret: isSecret}
			}
			if c == nil || next.Game.Overlaps(c.Game()) && (next.If == nil || next.If(c)) {
				buttons = append(buttons, button(next.Label, to, command.Plain))
			}
		}
	}
	return buttons
}

// blowAgain offers another blow of the same kind at the same characters, and offers a GM one at someone else.
// A card of nothing but the dead ends that exchange, and has neither.
func (b Buttons) blowAgain(o *audience.Outcome, characters []*audience.Character) (buttons []command.Button) {
	var blow nwod.Damaged
	for part := range o.Parts {
		if found, wasHit := store.Find[nwod.Damaged](part.Events); wasHit {
			blow = found
		}
	}
	anyLives := slices.ContainsFunc(characters, func(c *audience.Character) bool { return !c.Dead })
	for _, next := range b.Declared {
		if next.On&OnOwnBlow == 0 || next.Path != o.Command || !anyLives {
			continue
		}
		to := route.Form{Command: next.Path, Blow: o.ID, Damage: blow.Kind, Secret: b.Secret}
		buttons = append(buttons, button(next.Label, to, command.Plain))
		if b.ForGM {
			to.Blow = 0
			buttons = append(buttons, button("Hit another", to, command.Plain))
		}
	}
	return buttons
}

// Alive is the If of a button that is for anyone but the dead.
func Alive(c *audience.Character) bool { return !c.Dead }
