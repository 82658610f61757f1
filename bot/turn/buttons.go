package turn

import (
	"maps"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/store"
)

// A Button declares when cards offer a command as a next step. Pressing it is the same as typing
// the command, and is checked in the same way.
type Button struct {
	Label string
	// ForPatient offers it on a card about one character. It works until something happens to them.
	ForPatient func(*audience.Character) bool
	// ForCampaign offers it on an outcome's card. It works until something happens in the campaign.
	ForCampaign func(*audience.Outcome) bool
	// ForMinute offers it to a GM while anyone is bleeding, down or in shock. It works until the clock moves.
	ForMinute bool
	// ForEntry offers it on an outcome's card, and gives the handler that entry.
	ForEntry func(*audience.Outcome) bool
}

// StatusButton opens the list of the hurt, from a card that nobody asked for.
var StatusButton = command.Button{Label: "Status", ID: command.Press{Path: "status"}.ID()}

// errOvertaken is the same whether the card's character has changed, left or been hidden.
const errOvertaken = command.Refusal("That button has been used already, or later events have overtaken its card, so nothing changed. `/status` shows how things stand.")

// StepsFor gives the buttons for what can be done for a character now.
func (t *Turn) StepsFor(c *audience.Character) (buttons []command.Button) {
	for _, next := range t.Call.Offers {
		for _, b := range next.Buttons {
			if b.ForPatient != nil && !c.Removed && b.ForPatient(c) {
				press := command.Press{Path: next.Path, Patient: uint64(c.ID), Revision: uint64(c.Revision), Secret: t.rollsInSecret()}
				if next.PassesTime {
					press.Revision = uint64(t.Campaign.Advanced ^ c.Advanced)
				}
				t.keepOptions(next, &press)
				buttons = append(buttons, command.Button{Label: b.Label, ID: press.ID(), Tone: command.Primary})
			}
		}
	}
	return buttons
}

// mostNamedButtons is how many steps for different characters are buttons. More make a menu.
const (
	mostNamedButtons = 5
	mostInAMenu      = 25
)

// OfferSteps puts on a card the next steps for the characters that it is about, the first ones first.
func (t *Turn) OfferSteps(m *command.Message, characters []*audience.Character) {
	if len(characters) == 1 {
		m.Buttons = append(t.StepsFor(characters[0]), m.Buttons...)
		return
	}
	var steps []command.Button
	for _, c := range characters {
		for _, step := range t.StepsFor(c) {
			step.Label += " " + c.Name
			steps = append(steps, step)
		}
		if len(steps) >= mostInAMenu {
			break
		}
	}
	if len(steps) <= mostNamedButtons {
		m.Buttons = append(steps, m.Buttons...)
	} else {
		m.Menus = append(m.Menus, command.Menu{Prompt: "Next step…", Items: steps[:min(len(steps), mostInAMenu)]})
	}
}

// OfferMinute gives a GM the button that ends this minute.
func (t *Turn) OfferMinute(m *command.Message) {
	if t.IsGM {
		t.offerMinuteToAll(m)
	}
}

func (t *Turn) offerMinuteToAll(m *command.Message) {
	for _, next := range t.Call.Offers {
		for _, b := range next.Buttons {
			if b.ForMinute {
				press := command.Press{Path: next.Path, Revision: uint64(t.Campaign.Advanced)}
				m.Buttons = append(m.Buttons, command.Button{Label: b.Label, ID: press.ID()})
			}
		}
	}
}

func (t *Turn) offerGoOn(m *command.Message, o *audience.Outcome, characters []*audience.Character) {
	press := command.Press{Path: o.Command, Entry: uint64(o.ID), Revision: uint64(t.Campaign.Advanced)}
	if !o.ForCampaign {
		press.Patient = uint64(characters[0].ID)
		press.Revision ^= uint64(characters[0].Advanced)
	}
	m.Buttons = append(m.Buttons, command.Button{Label: "Go on", ID: press.ID(), Tone: command.Primary})
}

// OfferAfter puts on an outcome's card what can follow it.
func (t *Turn) OfferAfter(m *command.Message, o *audience.Outcome, characters []*audience.Character) {
	t.OfferSteps(m, characters)
	bleeds := slices.ContainsFunc(characters, func(c *audience.Character) bool { return c.LosingBlood() && !c.Removed })
	switch {
	case o.TookAMinute:
		t.offerMinuteToAll(m)
	case bleeds:
		t.OfferMinute(m)
	}
	if store.Has[store.Stopped](o.Events) {
		t.offerGoOn(m, o, characters)
	}
	for _, next := range t.Call.Offers {
		for _, b := range next.Buttons {
			switch {
			case b.ForCampaign != nil && b.ForCampaign(o):
				press := command.Press{Path: next.Path, Revision: uint64(t.Campaign.Advanced), Secret: t.Args.Bool(option.Secret)}
				m.Buttons = append(m.Buttons, command.Button{Label: b.Label, ID: press.ID(), Tone: command.Primary})
			case b.ForEntry != nil && b.ForEntry(o):
				m.Buttons = append(m.Buttons, command.Button{Label: b.Label, ID: command.Press{Path: next.Path, Entry: uint64(o.ID)}.ID()})
			}
		}
	}
	if t.Args.Bool(option.Secret) && t.Call.Command.IfSecret != "" {
		m.Body += "\n\n" + t.Call.Command.IfSecret
	}
}

// rollsInSecret reports whether a card's buttons should be as secret as the card.
func (t *Turn) rollsInSecret() bool {
	return t.Args.Bool(option.Secret) || t.Args == nil && t.Call.Press.Secret
}

// kept leaves out Willpower, which is spent afresh or not at all.
func (c *Command) kept() []command.Option {
	return []command.Option{c.skill().standIn, option.PoolModifier, option.Again, option.Rote}
}

// keepOptions has a healer's button keep the caller's healer and pool and, for the same roll, its other options.
func (t *Turn) keepOptions(next *Command, press *command.Press) {
	if !next.takes(option.Healer) || !t.Call.Command.takes(option.Healer) || t.Args == nil || next.skill() != t.Call.Command.skill() {
		return
	}
	press.For = uint64(t.Me)
	if t.Args.Has(option.Healer) && t.Healer != nil && (next.SelfCare || uint64(t.Healer.ID) != press.Patient) {
		press.Healer = uint64(t.Healer.ID)
	}
	kept := next.kept()
	press.Kept = []string{t.Args.Text(kept[0])}
	if next == t.Call.Command {
		for _, o := range kept[1:] {
			press.Kept = append(press.Kept, t.Args.Text(o))
		}
	}
}

// given gathers the call's options. A button's are turned into what its presser would have typed.
func (t *Turn) given() (command.Args, error) {
	call := t.Call
	switch {
	case call.Question != 0:
		return t.answered()
	case call.Button == "":
		return call.Args, nil
	}
	args := command.Args{}
	maps.Copy(args, call.Command.Pressed)
	if call.Command.PassesTime {
		t.Answer.LastAdvance = new(store.EntryID(call.Press.Revision))
	}
	if call.Command.PassesTime && call.Press.Entry != 0 {
		options, err := t.goingOn(store.EntryID(call.Press.Entry))
		if err != nil {
			return nil, err
		}
		maps.Copy(args, options)
	}
	patient := t.byID(store.CharacterID(call.Press.Patient))
	if err := t.checkFresh(patient); err != nil {
		return nil, err
	}
	if patient != nil {
		t.pick(args, call.Command.patientOption(), patient)
	}
	if call.Press.Secret && call.Command.takes(option.Secret) {
		args[option.Secret.Name] = "true"
	}
	if call.Press.For == uint64(t.Me) {
		t.restoreOptions(args)
	}
	return args, nil
}

// checkFresh refuses a button that later events have overtaken, and offers the steps that apply now.
func (t *Turn) checkFresh(patient *store.Character) error {
	press := t.Call.Press
	switch {
	case patient == nil && press.Patient != 0:
		return errOvertaken
	case patient == nil || t.Call.Command.PassesTime || press.Revision == 0:
	case press.Revision != uint64(patient.Revision):
		return &command.Offer{Refusal: errOvertaken, Buttons: t.StepsFor(t.ForCaller().Character(patient))}
	}
	return nil
}

// restoreOptions is the reverse of keepOptions.
func (t *Turn) restoreOptions(args command.Args) {
	press := t.Call.Press
	if healer := t.byID(store.CharacterID(press.Healer)); healer != nil && healer.CanAct() {
		t.pick(args, option.Healer, healer)
	}
	for i, o := range t.Call.Command.kept() {
		if i < len(press.Kept) && press.Kept[i] != "" {
			args[o.Name] = press.Kept[i]
		}
	}
}

// pick fills an option in with a character who is already known by id.
func (t *Turn) pick(args command.Args, o command.Option, c *store.Character) {
	args[o.Name] = audience.Label(c.Name, c.Hidden)
	if t.Answer.Picks == nil {
		t.Answer.Picks = map[string]store.CharacterID{}
	}
	t.Answer.Picks[args[o.Name]] = c.ID
}
