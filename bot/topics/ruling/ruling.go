// Package ruling holds /ruling: what the rules leave to the GM.
package ruling

import (
	"cmp"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/offer"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// Topics list the commands.
var Topics = []turn.Topic{
	{Name: "ruling", Commands: []*turn.Command{wake, unconscious, stable, dead, revive, correct}},
	{Name: "care", Commands: []*turn.Command{stopCare}},
}

var (
	wakeIn  = option.Span("in", "A wait that players aren't shown: 2 days at most, or 3650 in Torpor").Keeping(command.GMOnly)
	lasting = option.Span("for", "How long, unknown to players; two days by default").Keeping(command.GMOnly)
)

// Spec declares a ruling on one character or several. The example holds its other options.
func Spec(name, help, example string, options ...command.Option) command.Spec {
	return command.Spec{
		Path: "ruling " + name, Help: help, Example: "character:Pat" + example, Who: command.GM,
		Options: append([]command.Option{option.Group}, options...),
	}
}

// withSpan applies a rule that takes the span in an option, or 0, and shows that span's dice. The rule is
// first tried with the longest span, so that a refusal throws no dice away.
func withSpan(o command.Option, rule func(*turn.Turn, core.Minutes) (store.Outcome, error)) turn.Act {
	return func(t *turn.Turn) (store.Outcome, error) {
		longest, err := option.LongestSpan(t.Args, o)
		if err == nil {
			_, err = rule(t, longest)
		}
		if err != nil {
			return store.Outcome{}, err
		}
		span, rolled := option.RollSpan(t.Args, o, t.Referee.Dice)
		outcome, err := rule(t, span)
		if err == nil {
			outcome.OpenWith(rolled)
		}
		return outcome, err
	}
}

var wake = &turn.Command{
	Spec:     Spec("wake", "Bring an unconscious patient round for good, now or later", " in:2h", wakeIn),
	Prefers:  func(s *store.Summary) bool { return s.Condition == rules.Unconscious || s.Condition == rules.InTorpor },
	IfBarred: "This ruling changes nothing for them.",
	Buttons: []offer.Button{
		{Label: "Wake", On: offer.Corrections, If: mayBeWoken, Acts: offer.Always},
		{Label: "Come round later", On: offer.Corrections, If: mayBeWoken, Acts: offer.ThroughForm},
	},
	Form: []command.Option{wakeIn.Require().Labelled("In how long")},
	Act: withSpan(wakeIn, func(t *turn.Turn, wait core.Minutes) (store.Outcome, error) {
		isUp := func(c *store.Character) bool { return c.Condition() > rules.BrieflyAwake }
		for _, c := range Without(t, isUp).Patients {
			if wait > c.LongestWakeIn() {
				return store.Outcome{}, refuse.WakesTooLate(c.LongestWakeIn(), wait)
			}
			if c.Condition() == rules.InComa {
				return store.Outcome{}, refuse.ComaNeedsEnding(t.ForCaller().Character(c), t.Call.Host, t.Call.Route != nil)
			}
		}
		rule := func(c rules.Character) (rules.Effect, error) { return t.Referee.RuleAwake(c, wait) }
		return Each(t, rule, isUp)
	}),
}

var unconscious = &turn.Command{
	Spec:     Spec("unconscious", "Put anyone under, without hurting them", " for:1h", lasting),
	Prefers:  turn.Living,
	IfBarred: "They can't be put under.",
	Buttons:  []offer.Button{{Label: "Unconscious", On: offer.Corrections, If: offer.Alive, Acts: offer.ThroughForm}},
	Form:     []command.Option{lasting.Labelled("For how long")},
	Act: withSpan(lasting, func(t *turn.Turn, span core.Minutes) (store.Outcome, error) {
		return t.ForEach(func(c rules.Character) (rules.Effect, error) {
			return t.Referee.RuleUnconscious(c, cmp.Or(span, rules.DefaultRuledOut))
		})
	}),
}

var stable = &turn.Command{
	Spec:     Spec("stable", "Stop a patient's bleeding, with no roll", ""),
	Prefers:  (*store.Summary).LosingBlood,
	IfBarred: "They are not bleeding.",
	Buttons:  []offer.Button{{Label: "Stable", On: offer.Corrections, If: (*audience.Character).LosingBlood, Acts: offer.Always}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return Each(t, t.Referee.RuleStable, func(c *store.Character) bool { return !c.LosingBlood() })
	},
}

var dead = &turn.Command{
	Spec:     Spec("dead", "Kill a character, with no roll", ""),
	Prefers:  turn.Living,
	IfBarred: "This ruling changes nothing for them.",
	Buttons:  []offer.Button{{Label: "Dead", On: offer.Corrections, If: offer.Alive, Acts: offer.Always}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return Each(t, t.Referee.RuleDead, func(c *store.Character) bool { return c.Dead })
	},
}

var revive = &turn.Command{
	Spec:     Spec("revive", "Bring the dead back to life", ""),
	Prefers:  turn.In(rules.Dead),
	IfBarred: "Only the dead can be revived.",
	Buttons:  []offer.Button{{Label: "Revive", On: offer.Corrections, If: func(c *audience.Character) bool { return c.Dead }, Acts: offer.Always}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return Each(t, t.Referee.Revive, func(c *store.Character) bool { return !c.Dead })
	},
}

var stopCare = &turn.Command{
	Spec: command.Spec{
		Path: "care stop", Help: "End the care that a patient is being given", Example: "patient:Pat", Who: command.GM,
		Options: []command.Option{option.Patients},
	},
	Prefers: turn.Showing(store.InCare),
	Buttons: []offer.Button{{Label: "Stop care", On: offer.GMsSheet | offer.Corrections, If: func(c *audience.Character) bool { return c.Nursing.Now || c.IntensiveCare.Running() }, Acts: offer.Always}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return Each(t, t.Referee.StopCare, func(c *store.Character) bool { return !c.InCare() })
	},
}

func mayBeWoken(c *audience.Character) bool {
	return c.Condition() == rules.InTorpor || c.Condition() == rules.Unconscious && (c.UnderFromTrack() || c.RuledOut())
}
