// Package ruling holds /ruling: what the rules leave to the GM.
package ruling

import (
	"cmp"
	"strconv"

	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/store"
)

// Commands lists the topic's commands.
func Commands() []scene.Command {
	return []scene.Command{injuries, wake, unconscious, stable, attempts, revive}
}

var (
	waking  = scene.Choice("waking", "A plain success wakes them briefly (normal), not at all (precluded) or for good (easy)", rules.Words(rules.InjuryRulings)).Need()
	wakeIn  = scene.Duration("in", "A wait that players aren't shown, two days at most")
	lasting = scene.Duration("for", "How long; two days by default")
	count   = scene.Number("count", "The attempts made so far", rules.AttemptsRange).Need()
)

func spec(name, help, example string, options ...command.Option) command.Spec {
	return command.Spec{
		Path: "ruling " + name, Help: help, Example: "character:Pat" + example, Who: command.GM,
		Options: append([]command.Option{scene.Character.Need()}, options...),
	}
}

// rule makes a ruling, which the same words describe on the card and in the history.
func rule(s *scene.Scene, words string, do func(rules.Character) (rules.Outcome, error)) (scene.Draw, error) {
	return s.Act(scene.Deed{Heading: "Ruling: " + words, Note: words, Do: func(c *store.Character) (rules.Outcome, error) { return do(c.Character) }})
}

var injuries = scene.Command{
	Spec: spec("injuries", "Say, unseen by players, whether a patient's injuries let them wake", " waking:precluded", waking),
	Fits: scene.In(rules.Unconscious), Needs: "Their injuries no longer matter.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		s.GMOnly()
		call, _ := rules.Named(rules.InjuryRulings, s.Args.Text(waking))
		return rule(s, "waking is "+call.String(), func(c rules.Character) (rules.Outcome, error) { return s.Table.RuleInjuries(c, call) })
	},
}

var wake = scene.Command{
	Spec: spec("wake", "Bring a stable or knocked-out patient round for good, now or later", " in:2h", wakeIn),
	Fits: scene.In(rules.Unconscious), Needs: "This wakes only one who is knocked out, stable or ruled unconscious.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		wait, err := s.Span(wakeIn)
		if wait > rules.MaxWakeIn {
			err = command.Refusef("A wake time can be %v off at most. Give a shorter `in`.", rules.MaxWakeIn)
		}
		if err != nil {
			return nil, err
		}
		words := "wakes"
		if wait > 0 {
			s.GMOnly()
			words += " in " + wait.String()
		}
		return rule(s, words, func(c rules.Character) (rules.Outcome, error) { return s.Table.RuleAwake(c, wait) })
	},
}

var unconscious = scene.Command{
	Spec: spec("unconscious", "Put anyone under, with no damage", " for:1h", lasting),
	Fits: scene.Living, Needs: "They can't be put under.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		span, err := s.Span(lasting)
		if err != nil {
			return nil, err
		}
		span = cmp.Or(span, rules.DefaultRuledOut)
		return rule(s, "under for "+span.String(), func(c rules.Character) (rules.Outcome, error) { return s.Table.RuleUnconscious(c, span) })
	},
}

var stable = scene.Command{
	Spec: spec("stable", "Stop a patient's bleeding, with no roll", ""),
	Fits: scene.Showing(store.Bleeding), Needs: "They are not bleeding out.",
	Run: func(s *scene.Scene) (scene.Draw, error) { return rule(s, "stable", s.Table.RuleStable) },
}

var attempts = scene.Command{
	Spec: spec("attempts", "Correct the count of Rouse attempts", " count:0", count),
	Fits: scene.In(rules.Unconscious), Needs: "Attempts count only while something keeps a patient under.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		n := s.Args.Int(count)
		return rule(s, "attempts set to "+strconv.Itoa(n), func(c rules.Character) (rules.Outcome, error) { return s.Table.RuleAttempts(c, n) })
	},
}

var revive = scene.Command{
	Spec: spec("revive", "Return the dead, with no coma or shock", ""),
	Fits: scene.In(rules.Dead), Needs: "Only the dead can be revived.",
	Run: func(s *scene.Scene) (scene.Draw, error) { return rule(s, "revived", s.Table.Revive) },
}
