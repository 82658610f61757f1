package darkness

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/bot/topics"
	"bedside/bot/turn/option"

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
	Skill:    turn.Medic,
	SelfCare: true,
	IfBarred: "First aid can't help now.",
	Buttons:  []turn.Button{{Label: "First aid", ForPatient: (*audience.Character).TakesFirstAid}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		// Refusing it for one of the GM's own would give their kind away.
		if t.Patient.NWoD().Body().PastMedicine && !t.View.IsGMsOwn(t.Patient.Owner) {
			return store.Outcome{}, nwod.ErrPastMedicine
		}
		return inTheMinute(t, nwod.ToGiveFirstAid, nwod.FirstAidRoll, nwod.FirstAid)
	},
}

var intensive = &turn.Command{
	Spec: command.Spec{
		Path: "care intensive", Help: "Start hospital care, rolled each hour with Intelligence + Medicine", Example: "patient:Pat pool:5", Who: command.GM,
		Options: []command.Option{option.Patients, option.Healer, option.Pool, option.PoolModifier},
	},
	Prefers:  turn.Showing(store.Wounded),
	Skill:    turn.Doctor,
	IfBarred: "Intensive care can't start now.",
	Buttons:  []turn.Button{{Label: "Intensive care", On: turn.OnGMsSheet | turn.OnCorrections, If: needsAHospital, Acts: turn.Always}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		if slices.ContainsFunc(t.Patients, func(c *store.Character) bool { return c.ID == t.HealerID() }) {
			return store.Outcome{}, refuse.OwnHealer(option.Pool)
		}
		hasNoNeed := func(c *store.Character) bool { return c.Track.Lethal+c.Track.Aggravated == 0 }
		o, err := topics.Without(t, hasNoNeed).ForEach(topics.NWoDRule(t, nwod.StartIntensiveCare(t.Effort.NWoD())))
		for i := range o.Parts {
			o.Parts[i].After.Carers.Doctor = t.HealerID()
		}
		o.DropUnchanged()
		return o, err
	},
}

func needsAHospital(c *audience.Character) bool {
	return c.TakesIntensiveCare() && !c.IntensiveCare.Running()
}
