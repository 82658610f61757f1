// Package ruling holds /ruling: what the rules leave to the GM.
package ruling

import (
	"cmp"
	"slices"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/store"
)

// Topic lists the commands.
var Topic = turn.Topic{Name: "ruling", Commands: []*turn.Command{injuries, wake, unconscious, stable, attempts, track, infection, blood, revive}}

var (
	waking  = option.Choice("waking", "A plain success wakes them briefly (normal), not at all (precluded) or for good (easy)", rules.Words(rules.InjuryRulings)).Require()
	wakeIn  = option.Span("in", "A wait that players aren't shown, two days at most").Keeping(command.GMOnly)
	lasting = option.Span("for", "How long, unknown to players; two days by default").Keeping(command.GMOnly)
	count   = option.Number("count", "The attempts made so far", rules.AttemptsRange).Require()
)

func spec(name, help, example string, options ...command.Option) command.Spec {
	return command.Spec{
		Path: "ruling " + name, Help: help, Example: "character:Pat" + example, Who: command.GM,
		Options: append([]command.Option{option.Character.Require()}, options...),
	}
}

// withSpan applies a rule that takes the span in an option, or 0, and shows that span's dice. The rule is
// first tried with the longest span, so that a refusal throws no dice away.
func withSpan(o command.Option, rule func(*turn.Turn, rules.Minutes) (rules.Effect, error)) turn.Act {
	return func(t *turn.Turn) (store.Outcome, error) {
		longest, err := t.LongestSpan(o)
		if err == nil {
			_, err = rule(t, longest)
		}
		if err != nil {
			return store.Outcome{}, err
		}
		span, rolled := t.RollSpan(o)
		outcome, err := t.Patient.Outcome(rule(t, span))
		outcome.Parts[0].Events = slices.Concat(rolled, outcome.Parts[0].Events)
		return outcome, err
	}
}

var injuries = &turn.Command{
	Spec:     spec("injuries", "Say, unseen by players, whether a patient's injuries let them wake", " waking:precluded", waking),
	Prefers:  turn.In(rules.Unconscious),
	IfBarred: "Their injuries no longer matter.",
	Act: func(t *turn.Turn) (store.Outcome, error) {
		ruled, _ := rules.Named(rules.InjuryRulings, t.Args.Text(waking))
		return t.Patient.Outcome(t.Referee.RuleInjuries(t.Patient.Character, ruled))
	},
}

var wake = &turn.Command{
	Spec:     spec("wake", "Bring a stable or knocked-out patient round for good, now or later", " in:2h", wakeIn),
	Prefers:  turn.In(rules.Unconscious),
	IfBarred: "This ruling changes nothing for them.",
	Act: withSpan(wakeIn, func(t *turn.Turn, wait rules.Minutes) (rules.Effect, error) {
		if wait > rules.MaxWakeIn {
			return rules.Effect{}, command.Refusef("A wake time can be %v off at most, and that could come to %v. Give a shorter `in`.", rules.MaxWakeIn, wait)
		}
		if t.Patient.Condition() == rules.InComa {
			known := t.ForCaller().Character(t.Patient)
			return rules.Effect{}, command.Refusef("%s End it with %s.", card.State(known), card.Code("/coma end character:", known.Name, ""))
		}
		return t.Referee.RuleAwake(t.Patient.Character, wait)
	}),
}

var unconscious = &turn.Command{
	Spec:     spec("unconscious", "Put anyone under, with no damage", " for:1h", lasting),
	Prefers:  turn.Living,
	IfBarred: "They can't be put under.",
	Act: withSpan(lasting, func(t *turn.Turn, span rules.Minutes) (rules.Effect, error) {
		return t.Referee.RuleUnconscious(t.Patient.Character, cmp.Or(span, rules.DefaultRuledOut))
	}),
}

var stable = &turn.Command{
	Spec:     spec("stable", "Stop a patient's bleeding, with no roll", ""),
	Prefers:  turn.Showing(store.Bleeding),
	Game:     card.Darkness,
	IfBarred: "They are not bleeding out.",
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return t.Patient.Outcome(t.Referee.RuleStable(t.Patient.Character))
	},
}

var attempts = &turn.Command{
	Spec:     spec("attempts", "Correct the count of Rouse attempts", " count:0", count),
	Prefers:  turn.In(rules.Unconscious),
	IfBarred: "Attempts count only while something keeps a patient under.",
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return t.Patient.Outcome(t.Referee.RuleAttempts(t.Patient.Character, t.Args.Int(count)))
	},
}

func boxesOf(kind nwod.Damage) command.Option {
	return option.Number(kind.String(), "The boxes that hold "+kind.String()+" damage", rules.AggravatedRange)
}

var track = &turn.Command{
	Spec:     spec("track", "Correct a health track, as if that had been the damage", " lethal:3", boxesOf(nwod.Aggravated), boxesOf(nwod.Lethal), boxesOf(nwod.Bashing), option.Dice),
	Prefers:  turn.Showing(store.Wounded),
	IfBarred: "A slip that killed is mended with `/undo`.",
	Act: func(t *turn.Turn) (store.Outcome, error) {
		counts := map[nwod.Damage]int{}
		for _, kind := range nwod.Damages {
			if t.Args.Has(boxesOf(kind)) {
				counts[kind] = t.Args.Int(boxesOf(kind))
			}
		}
		if len(counts) == 0 {
			return store.Outcome{}, command.Refusal("Say what to correct: `aggravated`, `lethal` or `bashing`. Those that you leave out stay as they are.")
		}
		return t.Patient.Outcome(t.Referee.RuleTrack(t.Patient.Character, counts))
	},
}

var revive = &turn.Command{
	Spec:     spec("revive", "Return the dead, with no coma or shock", ""),
	Prefers:  turn.In(rules.Dead),
	IfBarred: "Only the dead can be revived.",
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return t.Patient.Outcome(t.Referee.Revive(t.Patient.Character))
	},
}
