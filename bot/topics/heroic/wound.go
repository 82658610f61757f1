package heroic

import (
	"cmp"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/sohl"
	"bedside/store"
	"bedside/store/names"
)

var (
	aspect = option.Choice("aspect", "How it was made", sohl.Aspects)
	side   = option.Choice("side", "Which one, where a body has two", sohl.Sides)
	level  = option.Number("injury-level", "M1 is 1, S2 2, S3 3, G4 4, G5 5", sohl.WoundLevelRange)
	impact = option.Number("impact", "The blow's impact after armour, in place of injury-level", sohl.ImpactRange)

	impactInAForm = option.Number(impact.Name, "After armour: from 1 is M1, 5 is S2, 10 is S3, 15 is G4 and 20 is G5", sohl.ImpactRange).Require()
)

var woundAdd = turn.Command{
	Spec: turn.ForOwner("wound add", "A whole blow: record the wound, see whether it bleeds, and roll the Shock Test", "character:Kay location:thigh side:left aspect:edged injury-level:4",
		option.Group, locationOption.Require(), aspect.Require(), level, impact, side, modifier, option.Dice, option.Secret),
	Prefers:  turn.Living,
	IfBarred: "The dead can't be wounded.",
	Joins:    true,
	Adds:     &turn.Adding{Label: "Add and apply", Advice: "If they are new, they can be added with this wound."},
	Form:     []command.Option{option.Group, locationOption.Require(), side, aspect.Require(), impactInAForm},
	Buttons:  turn.FormButton("Wound", turn.OnGMsTriage|turn.OnBlows|turn.OnOwnBlow, turn.Alive),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		if t.Args.Has(level) == t.Args.Has(impact) {
			return turn.Refuse("How bad is the wound? Give `injury-level` or `impact`, not both: `injury-level:3` for an S3, or the `impact` after armour.")
		}
		wound := sohl.Description{Level: sohl.Level(t.Args.Int(level))}
		wound.Location, _ = core.Named(sohl.Locations, t.Args.Text(locationOption))
		wound.Side, _ = core.Named(sohl.Sides, t.Args.Text(side))
		wound.Aspect, _ = core.Named(sohl.Aspects, t.Args.Text(aspect))
		rule := sohl.TakeWound(wound, t.Args.Int(impact), t.Args.Int(modifier))
		slices.SortStableFunc(t.Patients, func(a, b *store.Character) int { return cmp.Compare(names.Order(a.Name), names.Order(b.Name)) })
		// A trial comes first, so that a later character's refusal throws away no earlier one's die.
		trial := *t
		trial.Referee.Dice = dice.Worst{}
		if o, err := trial.ForEach(asRule(&trial, rule)); err != nil {
			return o, err
		}
		return t.ForEach(asRule(t, rule))
	},
}

// tending lists the options of a Physician test on one wound. It takes the words for the wound that is meant if none is named.
func tending(byDefault string) []command.Option {
	return []command.Option{
		option.Patient, which("Which one, such as left thigh; by default " + byDefault),
		option.Healer, option.Physician, modifier, option.Dice, option.Secret,
	}
}

var staunch = turn.Command{
	Spec: turn.ForAnyone("wound staunch", "Try to stop a wound's bleeding, with a Physician test", "patient:Kay physician:55",
		tending("the oldest that bleeds")...),
	Prefers:  turn.Showing(store.WoundBleeds),
	Skill:    turn.Physician,
	SelfCare: true,
	Suggests: patientsWounds,
	IfBarred: "It is too late for staunching.",
	Buttons:  turn.StepButton("Staunch", withA(sohl.Wound.CanBeStaunched)),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		place, err := chosen(t, t.Patient.ToStaunch())
		if err != nil {
			return store.Outcome{}, err
		}
		return apply(t, sohl.Staunch(place, t.Effort.SoHL()))
	},
}

var treat = turn.Command{
	Spec: turn.ForAnyone("wound treat", "Treat a wound, with a Physician test that sets its Healing Rate", "patient:Kay physician:55",
		tending("the worst untreated")...),
	Prefers:  turn.Showing(store.Untreated),
	Skill:    turn.Physician,
	SelfCare: true,
	Suggests: patientsWounds,
	IfBarred: "It is too late for treatment.",
	Buttons:  turn.StepButton("Treat", withA(sohl.Wound.CanBeTreated)),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		place, err := chosen(t, t.Patient.ToTreat())
		if err != nil {
			return store.Outcome{}, err
		}
		return apply(t, sohl.Treat(place, t.Effort.SoHL(), t.IsGM))
	},
}

// withA picks the living who have a wound of some kind.
func withA(kind func(sohl.Wound) bool) func(*audience.Character) bool {
	return func(c *audience.Character) bool { return !c.Dead && slices.ContainsFunc(c.Wounds, kind) }
}

var nurse = turn.Command{
	Spec: turn.ForAnyone("care nurse", "Nurse a patient through a coma, Extended Shock or an infection", "patient:Aldric physician:55",
		option.Patient, option.Healer, option.Physician, modifier, option.Dice, option.Secret),
	Prefers:  turn.Showing(store.Ailing),
	Skill:    turn.Physician,
	IfBarred: "Nursing helps only a coma, Extended Shock or an infection.",
	Buttons:  turn.StepButton("Nurse", (*audience.Character).TakesANurse),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		o, err := apply(t, sohl.Nurse(t.Effort.SoHL()))
		o.Parts[0].After.Carers.Nurse = t.HealerID()
		return o, err
	},
}
