package sohl

import (
	"cmp"

	"bedside/rules/core"
)

// The timers.
const (
	ToLoseBlood         core.Timer = "the wait for a Blood Loss Test"
	ToRetest            core.Timer = "the wait for the Re-Test"
	ToExtendedShockRoll core.Timer = "the wait for Extended Shock's roll"
	ToComaRoll          core.Timer = "the wait for the coma's roll"
	ToInfectionRoll     core.Timer = "the wait for the infection's roll"
	ToHealingTest       core.Timer = "the wait for a Healing Test"
	ToRegainBlood       core.Timer = "the wait to regain blood"
	ToRest              core.Timer = "rest"
)

// Timers are this game's timed states, in the order in which they are resolved within one minute.
var Timers = []core.TimerRule[Patient, Action]{
	{Name: ToLoseBlood, Left: Patient.untilBloodLoss, Pass: Patient.bleedFor, Due: Action.loseBlood},
	{
		Name: ToRetest, Left: Patient.untilRetest, Due: Action.retestWhenDue, Check: Patient.checkRetestWait,
		Countdown: func(p Patient) *core.Minutes { return &p.RetestIn }, Longest: unconsciousWait,
	},
	courseTimer(OfExtendedShock),
	courseTimer(OfComa),
	courseTimer(OfInfection),
	{Name: ToHealingTest, Left: Patient.UntilHealingTest, Pass: Patient.ageWounds, Due: Action.healWounds},
	{
		Name: ToRegainBlood, Due: Action.regainBlood,
		Countdown: func(p Patient) *core.Minutes { return &p.BloodIn }, Longest: HealingPace,
	},
	{
		Name: ToRest, Left: Patient.untilRests, Due: Action.rest,
		Pass:  func(p Patient, span core.Minutes) { p.Rested += span },
		Check: func(p Patient) error { return core.Within("rest", p.Rested, 0, core.Day-1) },
	},
}

// courseTimer is the wait for an ailment's next Course Roll.
func courseTimer(ailment Ailment) core.TimerRule[Patient, Action] {
	rule := ailments[ailment]
	return core.TimerRule[Patient, Action]{
		Name: rule.timer, Due: func(a Action) { a.runCourse(ailment) },
		Countdown: func(p Patient) *core.Minutes { return &p.Course(ailment).NextRoll }, Longest: rule.longestWait,
		Pass: func(p Patient, span core.Minutes) {
			if ailment == OfComa {
				p.Coma.Spent = min(p.Coma.Spent+span, longestComa)
			}
		},
		Check: func(p Patient) error {
			course := *p.Course(ailment)
			hasComaDetails := ailment == OfComa && p.Coma != Coma{}
			if course == (Course{}) && !hasComaDetails {
				return nil
			}
			return cmp.Or(
				rule.rates.Check(rule.name+" HR", int(course.HR)),
				core.Within(string(rule.timer), course.NextRoll, 1, rule.longestWait))
		},
	}
}
