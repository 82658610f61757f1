package nwod

import (
	"bedside/rules/core"
)

// The timers.
const (
	ToBleedOut          core.Timer = "bleeding"
	ToMend              core.Timer = "mending"
	ToIntensiveCareRoll core.Timer = "the wait for intensive care's roll"
	ToFirstAid          core.Timer = "the wait for more first aid"
	ToWakeByRuling      core.Timer = "the wake time"
)

// LongestWakeIn is the longest that a GM may put off the patient's waking.
func (s *HealthState) LongestWakeIn() core.Minutes {
	if s.Torpor {
		return core.MaxAdvance
	}
	return 2 * core.Day
}

// Timers are this game's timed states, in the order in which they are resolved within one minute.
var Timers = []core.TimerRule[Patient, Action]{
	{Name: ToBleedOut, Left: Patient.untilBleedsOut, Due: Action.bleed},
	{
		Name: ToMend, Left: Patient.untilMends, Due: Action.mend,
		Pass: func(p Patient, span core.Minutes) { p.Mending += span },
		Check: func(p Patient) error {
			return core.Within("mending", p.Mending, 0, max(0, p.healingTime()-1))
		},
	},
	{
		Name: ToIntensiveCareRoll, Due: Action.giveIntensiveCare, Check: Patient.checkIntensiveCare,
		Countdown: func(p Patient) *core.Minutes { return &p.IntensiveCare.NextRoll }, Longest: core.Day,
	},
	{Name: ToFirstAid, Countdown: func(p Patient) *core.Minutes { return &p.FirstAidIn }, Longest: core.Day},
	{
		Name: ToWakeByRuling, Due: Action.KeepUp,
		Countdown: func(p Patient) *core.Minutes { return &p.Secrets.WakeIn }, Longest: core.MaxAdvance,
		Check: func(p Patient) error {
			return core.Within(string(ToWakeByRuling), p.Secrets.WakeIn, 0, p.LongestWakeIn().Plus(p.Owed))
		},
	},
}
