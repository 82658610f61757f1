package heroic

import (
	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/bot/turn/option"

	"bedside/rules/sohl"
	"bedside/store"
)

var nurse = &turn.Command{
	Spec: command.Spec{
		Path: "care nurse", Help: "Nurse a patient through a coma, Extended Shock or an infection", Example: "patient:Aldric physician:55", Who: command.Anyone,
		Options: []command.Option{option.Patient, option.Healer, option.Physician, option.TestModifier, option.Dice, option.Secret},
	},
	Prefers:  turn.Showing(store.Ailing),
	Skill:    turn.Physician,
	IfBarred: "Nursing helps only a coma, Extended Shock or an infection.",
	Buttons:  []turn.Button{{Label: "Nurse", ForPatient: (*audience.Character).TakesANurse}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		o, err := t.Patient.Outcome(t.Referee.SoHL(t.Patient.Character, sohl.Nurse(t.Effort.SoHL())))
		o.Parts[0].After.Carers.Nurse = t.HealerID()
		return o, err
	},
}
