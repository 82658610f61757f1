package heroic

import (
	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/topics"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules/sohl"
	"bedside/store"
)

var (
	infectionHR = option.Number("hr", "The infection's Healing Rate; 6 cures it", sohl.WoundHRRange).Require()
	lost        = option.Number("lost", "The points of blood not yet regained", sohl.BloodLostRange).Require()
)

var infection = turn.Command{
	Spec:     topics.RulingSpec("infection", "Start, correct or cure an infection", " hr:4", infectionHR),
	Prefers:  turn.Showing(store.HasWounds | store.Ailing),
	IfBarred: "An infection no longer matters.",
	Buttons:  turn.FormButton("Infection", turn.OnCorrections, func(c *audience.Character) bool { return !c.Dead && (len(c.Wounds) > 0 || c.Infection.Running()) }),
	Form:     []command.Option{infectionHR},
	Presently: func(t *turn.Turn) (command.Args, error) {
		if !t.Patient.Infection.Running() {
			return nil, nil
		}
		return command.Args{}.SetInt(infectionHR, int(t.Patient.Infection.HR)), nil
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		rate := sohl.HR(t.Args.Int(infectionHR))
		hasNoneToCure := func(c *store.Character) bool { return rate.Recovered() && !c.Infection.Running() }
		return topics.RuleEach(t, asRule(t, sohl.RuleInfection(rate)), hasNoneToCure)
	},
}

var blood = turn.Command{
	Spec:     topics.RulingSpec("blood", "Correct the points of blood lost, leaving shock as it is", " lost:1", lost),
	Prefers:  turn.Showing(store.HasWounds | store.LostBlood),
	IfBarred: "Their blood no longer matters.",
	Buttons:  turn.FormButton("Blood", turn.OnCorrections, func(c *audience.Character) bool { return !c.Dead && (len(c.Wounds) > 0 || c.BloodLost > 0) }),
	Form:     []command.Option{lost},
	Presently: func(t *turn.Turn) (command.Args, error) {
		return command.Args{}.SetInt(lost, t.Patient.BloodLost), nil
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return topics.RuleEach(t, asRule(t, sohl.RuleBloodLost(t.Args.Int(lost))), nil)
	},
}
