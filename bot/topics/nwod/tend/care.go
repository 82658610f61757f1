package tend

import (
	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/healer"
	"bedside/bot/offer"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/rules/nwod"
	"bedside/store"
)

var firstAid = &turn.Command{
	Spec: command.Spec{
		Path: "care first-aid", Help: "Spend your minute working to clear a bashing box", Example: "patient:Pat pool:5", Who: command.Anyone,
		Options: []command.Option{
			option.Patient, option.Healer, option.Helpers, option.Pool, option.Untrained, option.PoolModifier, option.Willpower, option.Again, option.Rote, option.Dice, option.Secret,
		},
	},
	Prefers:  turn.Showing(store.TakesFirstAid),
	Skill:    healer.Medic,
	SelfCare: true,
	IfBarred: "First aid can't help now.",
	Buttons:  []offer.Button{{Label: "First aid", ForPatient: (*audience.Character).TakesFirstAid}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return inTheMinute(t, nwod.ToGiveFirstAid, nwod.FirstAidRoll, nwod.FirstAid)
	},
}

var intensive = &turn.Command{
	Spec: command.Spec{
		Path: "care intensive", Help: "Start hospital care, rolled each hour with Intelligence + Medicine", Example: "patient:Pat pool:5", Who: command.GM,
		Options: []command.Option{option.Patient, option.Healer, option.Pool, option.PoolModifier},
	},
	Prefers:  turn.Showing(store.Wounded),
	Skill:    healer.Doctor,
	IfBarred: "Intensive care can't start now.",
	Buttons:  []offer.Button{{Label: "Intensive care", On: offer.Corrections, If: needsAHospital, Acts: offer.Always}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		o, err := t.Patient.Outcome(t.Referee.NWoD(t.Patient.Character, nwod.StartIntensiveCare(t.Effort.NWoD())))
		o.Parts[0].After.Carers.Doctor = t.HealerID()
		return o, err
	},
}

func needsAHospital(c *audience.Character) bool {
	return !c.Dead && !c.BleedingOut() && !c.IntensiveCare.Running() && c.Track.Lethal+c.Track.Aggravated > 0
}
