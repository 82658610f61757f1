package heroic

import (
	"slices"
	"strconv"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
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

var woundSet = &turn.Command{
	Spec: command.Spec{
		Path: "wound set", Help: "Correct a wound, or take one over from paper, with no roll", Example: "character:Kay wound:left thigh injury-level:3 hr:4", Who: command.GM,
		Options: []command.Option{option.Character.Require(), named, newLevel, woundHR, bleeding, aspect, woundAge, lastingHarm},
	},
	Prefers:   turn.Showing(store.HasWounds),
	Suggests:  woundsAndPlaces,
	IfBarred:  "Their wounds no longer matter.",
	Buttons:   []turn.Button{{Label: "Wounds", On: turn.OnCorrections, If: func(c *audience.Character) bool { return !c.Dead && len(c.Wounds) > 0 }, Acts: turn.ThroughForm}},
	Form:      []command.Option{newLevel, woundHR, bleeding, woundAge, lastingHarm},
	Presently: presentWound,
	Act: func(t *turn.Turn) (store.Outcome, error) {
		fix := correction(t.Args)
		switch {
		case t.Args.Bool(bleeding) && t.Patient.SoHL().Lifeless:
			return store.Outcome{}, refuse.NotMortalBleeds
		case fix != sohl.WoundCorrection{}:
			return setWound(t, fix)
		case t.Args.Has(lastingHarm):
			return setHarmAlone(t)
		}
		return store.Outcome{}, refuse.NothingToSetOnAWound
	},
}

// setWound corrects the wound that was named or takes it over from paper, and then sets any lasting harm.
func setWound(t *turn.Turn, fix sohl.WoundCorrection) (store.Outcome, error) {
	wound, index, err := meant(t)
	if err != nil {
		return store.Outcome{}, err
	}
	rule := sohl.CorrectWound(index, fix)
	if index == unrecorded {
		wound.Level = sohl.Level(t.Args.Int(newLevel))
		if wound.Level == 0 {
			return store.Outcome{}, refuse.NoWoundThere(wound.Place())
		}
		rule = sohl.RecordWound(wound, fix)
	}
	return t.Patient.Outcome(t.Referee.SoHL(t.Patient.Character, func(a sohl.Action) error {
		if err := rule(a); err != nil || !t.Args.Has(lastingHarm) {
			return err
		}
		return harmTo(t, wound.Impairing(0))(a)
	}))
}

// setHarmAlone also takes a whole part, such as "left leg", since that is how cards name lasting harm.
func setHarmAlone(t *turn.Turn) (store.Outcome, error) {
	typed := strings.Join(wordsOf(t.Args.Text(named)), " ")
	for _, at := range everywhere() {
		if part := at.description().Impairing(0); part.Place() == typed {
			return t.Patient.Outcome(t.Referee.SoHL(t.Patient.Character, harmTo(t, part)))
		}
	}
	wound, _, err := meant(t)
	if err != nil {
		return store.Outcome{}, err
	}
	return t.Patient.Outcome(t.Referee.SoHL(t.Patient.Character, harmTo(t, wound.Impairing(0))))
}

func harmTo(t *turn.Turn, part sohl.Impairment) sohl.Rule {
	typed := t.Args.Int(lastingHarm)
	part.Penalty = max(typed, -typed)
	return sohl.RuleHarm(part)
}

// unrecorded is the index of a wound that the patient does not have.
const unrecorded = -1

// meant gives the wound that was named, and its index among the patient's. An unrecorded one has only its place.
func meant(t *turn.Turn) (_ sohl.Description, index int, _ error) {
	// A form's wound may have gone while it was open, and its name must not then mean another, or a new one.
	picked, wasPicked := t.Answer.Options[named.Name]
	if wasPicked && !slices.Contains(card.WoundNames(t.Patient.Wounds), picked) {
		return sohl.Description{}, 0, askWhich(t, refuse.NoSuchWound, nil)
	}
	if at, isNew := newPlace(t); isNew {
		return at.description(), unrecorded, nil
	}
	if len(t.Patient.Wounds) == 0 {
		return sohl.Description{}, 0, refuse.NoSuchPlace
	}
	index, err := chosen(t, 0)
	return t.Patient.Wounds[index].Description, index, err
}

func correction(args command.Args) sohl.WoundCorrection {
	fix := sohl.WoundCorrection{Level: args.Given(newLevel), HR: args.Given(woundHR), Days: args.Given(woundAge)}
	if made, given := core.Named(sohl.Aspects, args.Text(aspect)); given {
		fix.Aspect = &made
	}
	if args.Has(bleeding) {
		fix.Bleeding = new(args.Bool(bleeding))
	}
	return fix
}

// A place is where on a body a wound can be.
type place struct {
	location sohl.Location
	side     sohl.Side
}

func (p place) description() sohl.Description {
	return sohl.Description{Location: p.location, Side: p.side}
}

func (p place) String() string { return p.description().Place() }

func everywhere() (all []place) {
	for _, location := range sohl.Locations {
		all = append(all, place{location: location})
		for _, side := range sohl.Sides {
			if location.Paired() {
				all = append(all, place{location, side})
			}
		}
	}
	return all
}

// newPlace gives the place of a wound that is not yet recorded. A number at the end must be the one
// that the wound would take, since any other may have been that of a wound which has gone.
func newPlace(t *turn.Turn) (at place, isNew bool) {
	typed := strings.Join(wordsOf(t.Args.Text(named)), " ")
	words := strings.TrimRight(typed, " 0123456789")
	at, isPlace := core.Named(everywhere(), words)
	if !isPlace || fitting(t) != nil {
		return place{}, false
	}
	added := sohl.Wound{Description: at.description()}
	numbers := sohl.WoundNumbers(append(slices.Clone(t.Patient.Wounds), added))
	number := strings.TrimSpace(strings.TrimPrefix(typed, words))
	if number != "" && number != strconv.Itoa(numbers[len(numbers)-1]) {
		return place{}, false
	}
	return at, true
}

// presentWound gives the values of the wound that a form is for, after asking which that is.
func presentWound(t *turn.Turn) (command.Args, error) {
	places := fitting(t)
	switch {
	case !t.Args.Has(named):
		return nil, askWhich(t, refuse.WoundToCorrect, nil)
	case len(places) != 1:
		return nil, askWhich(t, refuse.NoSuchWound, nil)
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
