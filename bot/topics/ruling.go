package topics

import (
	"cmp"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// Rulings lists its commands, by page of /help.
var Rulings = []turn.Topic{
	{Name: "ruling", Commands: []turn.Command{ruleWake, ruleUnconscious, ruleStable, ruleDead, ruleRevive, correct}},
	{Name: "care", Commands: []turn.Command{stopCare}},
}

var (
	wakeIn  = takingASpan("in", "A wait that players aren't shown: 2 days at most, or 3650 in Torpor").Keeping(command.GMOnly)
	lasting = takingASpan("for", "How long, unknown to players; two days by default").Keeping(command.GMOnly)
)

// RulingSpec declares a ruling on one character or several. The example holds its other options.
func RulingSpec(name, help, example string, options ...command.Option) command.Spec {
	return turn.ForGM("ruling "+name, help, "character:Pat"+example, slices.Insert(options, 0, option.Group)...)
}

var ruleWake = turn.Command{
	Spec:     RulingSpec("wake", "Bring an unconscious patient round for good, now or later", " in:2h", wakeIn),
	Prefers:  func(s *store.Summary) bool { return s.Condition == rules.Unconscious || s.Condition == rules.InTorpor },
	IfBarred: "This ruling changes nothing for them.",
	Buttons:  slices.Concat(turn.PlainButton("Wake", turn.OnCorrections, mayBeWoken), turn.FormButton("Come round later", turn.OnCorrections, mayBeWoken)),
	Form:     []command.Option{wakeIn.Require().Labelled("In how long")},
	Act: withSpan(wakeIn, func(t *turn.Turn, wait core.Minutes) (store.Outcome, error) {
		isUp := func(c *store.Character) bool { return c.Condition() > rules.BrieflyAwake }
		for _, c := range Without(t, isUp).Patients {
			if wait > c.LongestWakeIn() {
				return turn.Refuse("A wake time can be %v off at most, and that could come to %v. Give a shorter `in`.", c.LongestWakeIn(), wait)
			}
			if c.Condition() == rules.InComa {
				return store.Outcome{}, turn.About(c, refuse.ErrInAComa)
			}
		}
		return RuleEach(t, func(c rules.Character) (rules.Effect, error) { return t.Referee.RuleAwake(c, wait) }, isUp)
	}),
}

var ruleUnconscious = turn.Command{
	Spec:     RulingSpec("unconscious", "Put anyone under, without hurting them", " for:1h", lasting),
	Prefers:  turn.Living,
	IfBarred: "They can't be put under.",
	Buttons:  turn.FormButton("Unconscious", turn.OnCorrections, turn.Alive),
	Form:     []command.Option{lasting.Labelled("For how long")},
	Act: withSpan(lasting, func(t *turn.Turn, span core.Minutes) (store.Outcome, error) {
		return t.ForEach(func(c rules.Character) (rules.Effect, error) {
			return t.Referee.RuleUnconscious(c, cmp.Or(span, rules.DefaultRuledOut))
		})
	}),
}

var ruleStable = turn.Command{
	Spec:     RulingSpec("stable", "Stop a patient's bleeding, with no roll", ""),
	Prefers:  (*store.Summary).LosingBlood,
	IfBarred: "They are not bleeding.",
	Buttons:  turn.PlainButton("Stable", turn.OnCorrections, (*audience.Character).LosingBlood),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return RuleEach(t, t.Referee.RuleStable, func(c *store.Character) bool { return !c.LosingBlood() })
	},
}

var ruleDead = turn.Command{
	Spec:     RulingSpec("dead", "Kill a character, with no roll", ""),
	Prefers:  turn.Living,
	IfBarred: "This ruling changes nothing for them.",
	Buttons:  turn.PlainButton("Dead", turn.OnCorrections, turn.Alive),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return RuleEach(t, t.Referee.RuleDead, isDead)
	},
}

var ruleRevive = turn.Command{
	Spec:     RulingSpec("revive", "Bring the dead back to life", ""),
	Prefers:  turn.In(rules.Dead),
	IfBarred: "Only the dead can be revived.",
	Buttons:  turn.PlainButton("Revive", turn.OnCorrections, func(c *audience.Character) bool { return c.Dead }),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return RuleEach(t, t.Referee.Revive, func(c *store.Character) bool { return !c.Dead })
	},
}

var stopCare = turn.Command{
	Spec: turn.ForGM("care stop", "End the care that a patient is being given", "patient:Pat",
		option.Patients),
	Prefers: turn.Showing(store.InCare),
	Buttons: turn.PlainButton("Stop care", turn.OnGMsSheet|turn.OnCorrections, func(c *audience.Character) bool { return c.Nursing.Now || c.IntensiveCare.Running() }),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return RuleEach(t, t.Referee.StopCare, func(c *store.Character) bool { return !c.InCare() })
	},
}

func mayBeWoken(c *audience.Character) bool {
	return c.Condition() == rules.InTorpor || c.Condition() == rules.Unconscious && (c.UnderFromTrack() || c.RuledOut())
}

func isDead(c *store.Character) bool { return c.Dead }

var correct = turn.Command{
	Spec:        command.Spec{Path: "correct", Who: command.GM, Options: []command.Option{option.OneCharacter}},
	OnlyAButton: true,
	Private:     true,
	Buttons:     turn.PlainButton("Correct", turn.OnGMsSheet, nil),
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		known := to.Character(t.Patient)
		m := card.Corrections(known)
		m.Buttons = t.Buttons().On(known, turn.OnCorrections)
		return m, nil
	},
}
