package wound

import (
	"bedside/bot/option"
	"bedside/bot/topics/ruling"
	"bedside/bot/turn"
	"bedside/rules/sohl"
	"bedside/store"
)

var (
	infectionHR = option.Number("hr", "The infection's Healing Rate; 6 cures it", sohl.WoundHRRange).Require()
	lost        = option.Number("lost", "The points of blood not yet regained", sohl.BloodLostRange).Require()
)

var infection = &turn.Command{
	Spec:     ruling.Spec("infection", "Start, correct or cure an infection", " hr:4", infectionHR),
	Prefers:  turn.Showing(store.HasWounds | store.Ailing),
	IfBarred: "An infection no longer matters.",
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return t.Patient.Outcome(t.Referee.SoHL(t.Patient.Character, sohl.RuleInfection(sohl.HR(t.Args.Int(infectionHR)))))
	},
}

var blood = &turn.Command{
	Spec:     ruling.Spec("blood", "Correct the points of blood lost, leaving shock as it is", " lost:1", lost),
	Prefers:  turn.Showing(store.HasWounds | store.LostBlood),
	IfBarred: "Their blood no longer matters.",
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return t.Patient.Outcome(t.Referee.SoHL(t.Patient.Character, sohl.RuleBloodLost(t.Args.Int(lost))))
	},
}
