// Package care holds /care: what the people around a patient can do as the days pass.
package care

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/store"
)

// Topic lists the commands.
var Topic = turn.Topic{
	Name: "care", Commands: []*turn.Command{firstAid, intensive, nurse, stop},
	Words: map[string]string{
		"first aid":      "Dexterity + Medicine, a minute a roll. Once the successes match the marked boxes, one bashing box clears: one a day, in first edition.",
		"intensive care": "Intelligence + Medicine, rolled each hour in a hospital. Ten successes turn an aggravated box lethal, and five a lethal box to bashing, once a day.",
		"nursing":        "One Physician test, which adds from 0 to 5 to the Course Rolls of a coma, Extended Shock or an infection.",
	},
}

var firstAid = &turn.Command{
	Spec: command.Spec{
		Path: "care first-aid", Help: "Spend your minute working to clear a bashing box", Example: "patient:Pat pool:5", Who: command.Anyone,
		Options: []command.Option{
			option.Patient, option.Healer, option.Helpers, option.Pool, option.Untrained, option.PoolModifier, option.Willpower, option.Again, option.Rote, option.Dice, option.Secret,
		},
	},
	Prefers:  turn.Showing(store.TakesFirstAid),
	SelfCare: true,
	Game:     card.Darkness,
	IfBarred: "First aid can't help now.",
	Buttons:  []turn.Button{{Label: "First aid", ForPatient: (*audience.Character).TakesFirstAid}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return t.InTheMinute(rules.ToGiveFirstAid, t.Referee.FirstAidRoll, t.Referee.FirstAid)
	},
}

var intensive = &turn.Command{
	Spec: command.Spec{
		Path: "care intensive", Help: "Start hospital care, rolled each hour with Intelligence + Medicine", Example: "patient:Pat pool:5", Who: command.GM,
		Options: []command.Option{option.Patient, option.Healer, option.Pool, option.PoolModifier},
	},
	Prefers:  turn.Showing(store.Wounded),
	Skill:    turn.Doctor,
	Game:     card.Darkness,
	IfBarred: "Intensive care can't start now.",
	Act: func(t *turn.Turn) (store.Outcome, error) {
		o, err := t.Patient.Outcome(t.Referee.StartIntensiveCare(t.Patient.Character, t.Effort))
		o.Parts[0].After.Carers.Doctor = carer(t)
		return o, err
	},
}

var nurse = &turn.Command{
	Spec: command.Spec{
		Path: "care nurse", Help: "Nurse a patient through a coma, Extended Shock or an infection", Example: "patient:Aldric physician:55", Who: command.Anyone,
		Options: []command.Option{option.Patient, option.Healer, option.Physician, option.TestModifier, option.Dice, option.Secret},
	},
	Prefers:  turn.Showing(store.Ailing),
	Skill:    turn.Physician,
	Game:     card.HeroicLands,
	IfBarred: "Nursing helps only a coma, Extended Shock or an infection.",
	Buttons:  []turn.Button{{Label: "Nurse", ForPatient: (*audience.Character).TakesANurse}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		o, err := t.Patient.Outcome(t.Referee.Nurse(t.Patient.Character, t.Effort))
		o.Parts[0].After.Carers.Nurse = carer(t)
		return o, err
	},
}

// carer is the character who gives the care, or 0 where a number stands in for one.
func carer(t *turn.Turn) store.CharacterID {
	if t.Healer == nil {
		return 0
	}
	return t.Healer.ID
}

var stop = &turn.Command{
	Spec: command.Spec{
		Path: "care stop", Help: "End a patient's intensive care or nursing", Example: "patient:Pat", Who: command.GM,
		Options: []command.Option{option.Patient},
	},
	Prefers: turn.Showing(store.InCare),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return t.Patient.Outcome(t.Referee.StopCare(t.Patient.Character))
	},
}
