package darkness

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/turn"

	"bedside/bot/topics"
	"bedside/bot/turn/option"

	"bedside/rules/nwod"
	"bedside/store"
)

var firstAid = turn.Command{
	Spec: turn.ForAnyone("care first-aid", "Spend your minute working to clear a bashing box", "patient:Pat pool:5",
		medicOptions(option.Patient)...),
	Prefers:  turn.Showing(store.TakesFirstAid),
	Skill:    turn.Medic,
	SelfCare: true,
	IfBarred: "First aid can't help now.",
	Buttons:  turn.StepButton("First aid", (*audience.Character).TakesFirstAid),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		// Refusing it for one of the GM's own would give their kind away.
		if t.Patient.NWoD().Body().PastMedicine && !t.View.IsGMsOwn(t.Patient.Owner) {
			return store.Outcome{}, nwod.ErrPastMedicine
		}
		return inTheMinute(t, nwod.ToGiveFirstAid, nwod.FirstAidRoll, nwod.FirstAid)
	},
}

var intensive = turn.Command{
	Spec: turn.ForGM("care intensive", "Start hospital care, rolled each hour with Intelligence + Medicine", "patient:Pat pool:5",
		option.Patients, option.Healer, option.Pool, option.PoolModifier),
	Prefers:  turn.Showing(store.Wounded),
	Skill:    turn.Doctor,
	IfBarred: "Intensive care can't start now.",
	Buttons:  turn.PlainButton("Intensive care", turn.OnGMsSheet|turn.OnCorrections, needsAHospital),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		if slices.ContainsFunc(t.Patients, func(c *store.Character) bool { return c.ID == t.HealerID() }) {
			return store.Outcome{}, refuse.OwnHealer(option.Pool)
		}
		hasNoNeed := func(c *store.Character) bool { return c.Track.Lethal+c.Track.Aggravated == 0 }
		o, err := topics.Without(t, hasNoNeed).ForEach(asRule(t, nwod.StartIntensiveCare(t.Effort.NWoD())))
		for i := range o.Parts {
			o.Parts[i].After.Carers.Doctor = t.HealerID()
		}
		o.DropUnchanged()
		return o, err
	},
}

func needsAHospital(c *audience.Character) bool {
	return c.Forecast().TakesIntensiveCare() && !c.IntensiveCare.Running()
}
