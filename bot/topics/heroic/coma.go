package heroic

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/bot/turn/option"

	"bedside/rules"
	"bedside/rules/core"

	"bedside/rules/sohl"
	"bedside/store"
)

var (
	healingBase = option.Trait(sohl.HealingBase)

	healingBaseInForm = option.Number(healingBase.Name, "Leave it blank if their sheet has one", sohl.HealingBase.Range()).Like("12")
	comaHR            = option.Number("hr", "The present HR", sohl.CourseHRRange)
	spent             = option.Number("days", "Days spent in the coma so far", sohl.ComaDaysRange)
	nextRoll          = option.Number("next-roll", "Days until the next Course Roll", sohl.NextRollRange)
	care              = option.Number("care", "Added to the target of every roll of this coma", sohl.TestModifierRange)
)

var comaStart = turn.Command{
	Spec: turn.ForGM("coma start", "Record a coma; a new name adds the character", "character:Aldric location:skull injury-level:3 healing-base:12",
		option.OneCharacter, injuryLevel.Require(), locationOption, shockValue, healingBase, option.Hidden, option.Dice, option.Secret),
	Prefers:  func(s *store.Summary) bool { return s.Condition > rules.InComa },
	IfBarred: "They can't fall into a coma now.",
	Adds:     &turn.Adding{Label: "Add as new", Needs: healingBase, Advice: "If they are new, they can be added with this coma."},
	Buttons:  turn.FormButton("Start coma", turn.OnCorrections, aliveWithNoComa),
	Form:     []command.Option{option.OneCharacter, locationOption.Require(), injuryLevel.Require(), healingBaseInForm},
	Act: func(t *turn.Turn) (none store.Outcome, _ error) {
		wound, err := traumaOf(t.Args)
		if err != nil {
			return none, err
		}
		edited := *t.Patient
		if t.Args.Has(healingBase) {
			edited.Sheet = edited.Sheet.With(sohl.HealingBase, t.Args.Int(healingBase))
		}
		if t.Args.Has(option.Hidden) {
			edited.Hidden = t.Args.Bool(option.Hidden)
		}
		if err := t.CheckName(t.Patient, &edited); err != nil {
			return none, err
		}
		o, err := t.Patient.Outcome(t.Referee.SoHL(edited.Character, sohl.StartComa(wound)))
		part := &o.Parts[0]
		part.After.Hidden = edited.Hidden
		if edited.ID != 0 && (t.Args.Has(healingBase) || edited.Hidden != t.Patient.Hidden) {
			part.Events = slices.Concat(store.EventsOf(store.Edited{}), part.Events)
		}
		return o, err
	},
}

var comaSet = needingAComa(turn.Command{
	Spec: turn.ForGM("coma set", "Correct a running coma, or take over one begun on paper", "character:Aldric care:10",
		option.OneCharacter, comaHR, spent, nextRoll, care),
	Buttons: turn.FormButton("Coma", turn.OnCorrections, inComa),
	Form:    []command.Option{comaHR, spent, nextRoll, care},
	Presently: func(t *turn.Turn) (command.Args, error) {
		coma := t.Patient.Coma
		daysToRoll := int((coma.NextRoll + core.Day - 1) / core.Day)
		return command.Args{}.SetInt(comaHR, int(coma.HR)).SetInt(spent, coma.Days()).SetInt(nextRoll, daysToRoll).SetInt(care, coma.Care), nil
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		fix := sohl.ComaCorrection{HR: t.Args.Given(comaHR), Days: t.Args.Given(spent), NextRollDays: t.Args.Given(nextRoll), Care: t.Args.Given(care)}
		if fix == (sohl.ComaCorrection{}) {
			return turn.Refuse("Say what to set: `hr`, `days`, `next-roll` or `care`.")
		}
		return apply(t, sohl.CorrectComa(fix))
	},
})

var comaEnd = needingAComa(turn.Command{
	Spec: turn.ForGM("coma end", "End a coma by your word, leaving its weariness", "character:Aldric",
		option.OneCharacter),
	Buttons: turn.PlainButton("End coma", turn.OnCorrections, inComa),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return apply(t, sohl.EndComa)
	},
})

var foresee = needingAComa(turn.Command{
	Spec: turn.ForGM("coma foresee", "Roll a coma to its end now, unseen; players find out as the days pass", "character:Aldric",
		option.OneCharacter, option.Dice),
	Buttons: turn.PlainButton("Foresee", turn.OnCorrections, inComa),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		o, err := apply(t, sohl.Foresee)
		o.Kind = store.Foresight
		return o, err
	},
})

// needingAComa completes the declaration of a command that acts on a running coma.
func needingAComa(c turn.Command) turn.Command {
	c.Prefers = turn.In(rules.InComa)
	c.IfBarred = "There is no coma for this."
	c.Advice = "One starts with `/coma start character:Aldric location:skull injury-level:3 healing-base:12`."
	return c
}

func aliveWithNoComa(c *audience.Character) bool { return !c.Dead && !inComa(c) }

func inComa(c *audience.Character) bool { return c.Coma.Running() }
