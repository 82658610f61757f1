package darkness

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/topics"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

var (
	waking = option.Choice("waking", "A plain success wakes them briefly (normal), not at all (precluded) or for good (easy)", core.Words(nwod.InjuryRulings)).Require()
	count  = option.Number("count", "The attempts made so far", nwod.AttemptsRange).Require()
)

var injuries = &turn.Command{
	Spec:     topics.RulingSpec("injuries", "Say, unseen by players, whether a patient's injuries let them wake", " waking:precluded", waking),
	Prefers:  turn.In(rules.Unconscious),
	IfBarred: "Their injuries no longer matter.",
	Buttons:  []turn.Button{{Label: "Injuries", On: turn.OnCorrections, If: card.InvitesARouse, Acts: turn.ThroughForm}},
	Form:     []command.Option{waking},
	Presently: func(t *turn.Turn) (command.Args, error) {
		return command.Args{waking.Name: t.Patient.Secrets.Injuries.String()}, nil
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		ruled, _ := core.Named(nwod.InjuryRulings, t.Args.Text(waking))
		return topics.RuleEach(t, topics.NWoDRule(t, nwod.RuleInjuries(ruled)), topics.Nobody)
	},
}

var ruleAttempts = &turn.Command{
	Spec:     topics.RulingSpec("attempts", "Correct the count of Rouse attempts", " count:0", count),
	Prefers:  turn.In(rules.Unconscious),
	IfBarred: "Attempts count only while something keeps a patient under.",
	Buttons:  []turn.Button{{Label: "Attempts", On: turn.OnCorrections, If: func(c *audience.Character) bool { return c.Attempts > 0 }, Acts: turn.ThroughForm}},
	Form:     []command.Option{count},
	Presently: func(t *turn.Turn) (command.Args, error) {
		return command.Args{}.SetInt(count, t.Patient.Attempts), nil
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		made := t.Args.Int(count)
		return topics.RuleEach(t, topics.NWoDRule(t, nwod.RuleAttempts(made)), func(c *store.Character) bool { return c.Attempts == made })
	},
}
