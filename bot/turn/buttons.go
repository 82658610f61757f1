package turn

import (
	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/store"
)

// A Button declares when cards offer a command as a next step. Pressing it is the same as typing
// the command, and is checked in the same way.
type Button struct {
	Label string
	// ForPatient offers it on a card about one character. It works until something happens to them.
	ForPatient func(*rules.Character) bool
	// ForCampaign offers it on an outcome's card. It works until something happens in the campaign.
	ForCampaign func(*audience.Outcome) bool
	// ForEntry offers it on an outcome's card, and gives the handler that entry.
	ForEntry func(*audience.Outcome) bool
}

// errOvertaken is the same whether the card's character has changed, left or been hidden.
const errOvertaken = command.Refusal("That button has been used already, or later events have overtaken its card, so nothing changed. `/status` shows how things stand.")

// StepsFor gives the buttons for what can be done for a character now.
func (t *Turn) StepsFor(c *audience.Character) (buttons []command.Button) {
	for _, next := range t.Call.Offers {
		for _, b := range next.Buttons {
			if b.ForPatient != nil && !c.Removed && b.ForPatient(&c.Character) {
				press := command.Press{Path: next.Path, Patient: uint64(c.ID), Revision: uint64(c.Revision), Secret: t.Args.Bool(option.Secret)}
				t.keepOptions(next, &press)
				buttons = append(buttons, command.Button{Label: b.Label, ID: press.ID(), Tone: command.Primary})
			}
		}
	}
	return buttons
}

// StepsAfter gives the buttons of an outcome's card. The patient is nil unless it is about one character.
func (t *Turn) StepsAfter(o *audience.Outcome, patient *audience.Character) (buttons []command.Button) {
	if patient != nil {
		buttons = t.StepsFor(patient)
	}
	for _, next := range t.Call.Offers {
		for _, b := range next.Buttons {
			switch {
			case b.ForCampaign != nil && b.ForCampaign(o):
				press := command.Press{Path: next.Path, Revision: uint64(o.ID), Secret: t.Args.Bool(option.Secret)}
				buttons = append(buttons, command.Button{Label: b.Label, ID: press.ID(), Tone: command.Primary})
			case b.ForEntry != nil && b.ForEntry(o):
				buttons = append(buttons, command.Button{Label: b.Label, ID: command.Press{Path: next.Path, Entry: uint64(o.ID)}.ID()})
			}
		}
	}
	return buttons
}

// kept leaves out Willpower, which is spent afresh or not at all.
var kept = []command.Option{option.Pool, option.PoolModifier, option.Again, option.Rote}

// keepOptions has a healer's button keep the caller's healer and pool and, for the same roll, its other options.
func (t *Turn) keepOptions(next *Command, press *command.Press) {
	if !next.takes(option.Healer) || !t.Call.Command.takes(option.Healer) {
		return
	}
	press.For = uint64(t.Me)
	if t.Args.Has(option.Healer) {
		press.Healer = uint64(t.Healer.ID)
	}
	press.Kept = []string{t.Args.Text(option.Pool)}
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
	revision := t.Campaign.Revision
	if call.Press.Patient != 0 {
		patient := t.byID(store.CharacterID(call.Press.Patient))
		if patient == nil {
			return nil, errOvertaken
		}
		t.pick(args, call.Command.patientOption(), patient)
		revision = patient.Revision
	}
	if call.Press.Revision != 0 && call.Press.Revision != uint64(revision) {
		return nil, errOvertaken
	}
	if call.Press.Secret && call.Command.takes(option.Secret) {
		args[option.Secret.Name] = "true"
	}
	if call.Press.For == uint64(t.Me) {
		t.restoreOptions(args)
	}
	return args, nil
}

// restoreOptions is the reverse of keepOptions.
func (t *Turn) restoreOptions(args command.Args) {
	press := t.Call.Press
	if healer := t.byID(store.CharacterID(press.Healer)); healer != nil {
		t.pick(args, option.Healer, healer)
	}
	for i, o := range kept {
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
