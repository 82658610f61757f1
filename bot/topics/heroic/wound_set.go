package heroic

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules/core"
	"bedside/rules/sohl"
	"bedside/store"
)

var (
	newLevel = option.Number("injury-level", "M1 is 1, S2 2, S3 3, G4 4, G5 5; 0 removes the wound", sohl.InjuryLevelRange)
	woundHR  = option.Number("hr", "The Healing Rate that a treatment gave it", sohl.WoundHRRange)
	bleeding = option.Flag("bleeding", "Whether it bleeds")
	woundAge = option.Number("days", "The days since it was taken", sohl.ComaDaysRange)
	// Harm is never a bonus, so 10 can only mean −10.
	lastingHarm = option.Number("lasting-harm", "What that part of the body has lost for good, from 0 to −25; 10 means −10", core.Range{Min: -sohl.WorstLastingHarm, Max: sohl.WorstLastingHarm})
)

var woundSet = turn.Command{
	Spec: turn.ForGM("wound set", "Correct a wound, or take one over from paper, with no roll", "character:Kay wound:left thigh injury-level:3 hr:4",
		option.OneCharacter, named, newLevel, woundHR, bleeding, aspect, woundAge, lastingHarm),
	Prefers:   turn.Showing(store.HasWounds),
	Suggests:  woundsAndPlaces,
	IfBarred:  "Their wounds no longer matter.",
	Buttons:   turn.FormButton("Wounds", turn.OnCorrections, func(c *audience.Character) bool { return !c.Dead && len(c.Wounds) > 0 }),
	Form:      []command.Option{newLevel, woundHR, bleeding, woundAge, lastingHarm},
	Presently: presentWound,
	Act:       setWound,
}

// setWound corrects the wound that was named or takes it over from paper, and then sets any lasting harm.
func setWound(t *turn.Turn) (store.Outcome, error) {
	fix := sohl.WoundCorrection{Level: t.Args.Given(newLevel), HR: t.Args.Given(woundHR), Days: t.Args.Given(woundAge)}
	if made, given := core.Named(sohl.Aspects, t.Args.Text(aspect)); given {
		fix.Aspect = &made
	}
	if t.Args.Has(bleeding) {
		fix.Bleeding = new(t.Args.Bool(bleeding))
	}
	harmAlone := fix == sohl.WoundCorrection{}
	switch {
	case t.Args.Bool(bleeding) && t.Patient.SoHL().Lifeless:
		return turn.Refuse("One who is not mortal does not bleed. Leave out `bleeding`.")
	case harmAlone && !t.Args.Has(lastingHarm):
		return turn.Refuse("Say what to set: `injury-level`, `hr`, `bleeding`, `aspect`, `days` or `lasting-harm`.")
	}
	// Harm alone also takes a whole part, such as "left leg", since that is how cards name it.
	for _, at := range everywhere() {
		if harmAlone && typedWoundIs(t, at.Impairing(0).Place()) {
			return apply(t, harmTo(t, at))
		}
	}
	wound, index, err := meant(t)
	rule := sohl.CorrectWound(index, fix)
	switch {
	case err != nil:
		return store.Outcome{}, err
	case harmAlone:
		return apply(t, harmTo(t, wound))
	case index == unrecorded && t.Args.Int(newLevel) == 0:
		return turn.Refuse("They have no such wound in the %s. To take one over from paper, give its `injury-level`, from 1 to 5.", wound.Place())
	case index == unrecorded:
		wound.Level = sohl.Level(t.Args.Int(newLevel))
		rule = sohl.RecordWound(wound, fix)
	}
	return apply(t, func(a sohl.Action) error {
		if err := rule(a); err != nil || !t.Args.Has(lastingHarm) {
			return err
		}
		return harmTo(t, wound)(a)
	})
}

// harmTo sets the lasting harm of the part of the body that a wound is in.
func harmTo(t *turn.Turn, wound sohl.Description) sohl.Rule {
	typed := t.Args.Int(lastingHarm)
	part := wound.Impairing(0)
	part.Penalty = max(typed, -typed)
	return sohl.RuleHarm(part)
}

// unrecorded is the index of a wound that the patient does not have.
const unrecorded = -1

// meant gives the wound that was named, and its index among the patient's. An unrecorded one has only its place.
func meant(t *turn.Turn) (none sohl.Description, index int, _ error) {
	wounds := t.Patient.Wounds
	// A form's wound may have gone while it was open, and its name must not then mean another, or a new one.
	picked, wasPicked := t.Answer.Options[named.Name]
	if wasPicked && !slices.Contains(card.WoundNames(wounds), picked) {
		return none, 0, askWhich(t, noSuchWound, nil)
	}
	for _, at := range everywhere() {
		// A new wound's number must be the one that it would take, since any other may have been that of one which has gone.
		numbers := sohl.WoundNumbers(append(slices.Clone(wounds), sohl.Wound{Description: at}))
		isThere := typedWoundIs(t, at.Place()) || typedWoundIs(t, fmt.Sprint(at.Place(), " ", numbers[len(wounds)]))
		if isThere && fitting(t) == nil {
			return at, unrecorded, nil
		}
	}
	if len(wounds) == 0 {
		return none, 0, command.Refusal("They have no such `wound`, and it is no place on a body. Give one such as `skull` or `left thigh`, with no number.")
	}
	index, err := chosen(t, 0)
	return wounds[index].Description, index, err
}

// presentWound gives the values of the wound that a form is for, after asking which that is.
func presentWound(t *turn.Turn) (command.Args, error) {
	places := fitting(t)
	switch {
	case !t.Args.Has(named):
		return nil, askWhich(t, "Which wound do you want to correct?", nil)
	case len(places) != 1:
		return nil, askWhich(t, noSuchWound, nil)
	}
	w := t.Patient.Wounds[places[0]]
	args := command.Args{bleeding.Name: card.YesOrNo(w.Bleeds())}.SetInt(newLevel, int(w.Level)).SetInt(woundAge, int(w.Age/core.Day))
	args.SetInt(lastingHarm, 0)
	for _, harm := range t.Patient.LastingHarm {
		if harm.Place() == w.Impairing(0).Place() {
			args.SetInt(lastingHarm, -harm.Penalty)
		}
	}
	if w.Treated {
		args.SetInt(woundHR, int(w.HR))
	}
	return args, nil
}

// everywhere lists the places on a body where a wound can be.
func everywhere() (all []sohl.Description) {
	for _, location := range sohl.Locations {
		all = append(all, sohl.Description{Location: location})
		for _, side := range sohl.Sides {
			if location.Paired() {
				all = append(all, sohl.Description{Location: location, Side: side})
			}
		}
	}
	return all
}
