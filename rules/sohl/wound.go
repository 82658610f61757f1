package sohl

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"bedside/rules/core"
)

// MostWounds is how many one character can have.
const MostWounds = 20

// A Description says what a wound is.
type Description struct {
	Location Location `cbor:"1,keyasint" json:"location"`
	Side     Side     `cbor:"2,keyasint,omitzero" json:"side,omitzero"`
	// Aspect is none for a wound from paper that was given none.
	Aspect Aspect `cbor:"3,keyasint" json:"aspect,omitzero"`
	Level  Level  `cbor:"4,keyasint" json:"level"`
}

// Place is where the wound is, such as "left thigh".
func (d Description) Place() string { return sided(d.Side, d.Location.String()) }

func sided(side Side, name string) string {
	if side == NoSide {
		return name
	}
	return side.String() + " " + name
}

// Nature is the wound's level and any aspect, such as "G4 edged".
func (d Description) Nature() string {
	return strings.TrimSpace(d.Level.String() + " " + d.Aspect.String())
}

func (d Description) String() string { return d.Place() + ", " + d.Nature() }

// treatedAs is the aspect that decides the wound's treatment and lasting harm.
func (d Description) treatedAs() Aspect { return cmp.Or(d.Aspect, Blunt) }

// trauma is the wound as shock and a coma reckon it.
func (d Description) trauma() Trauma {
	return Trauma{ShockValue: d.Location.ShockValue(), InjuryLevel: int(d.Level)}
}

func (d Description) check() error {
	switch {
	case !slices.Contains(Locations, d.Location) || !slices.Contains(Aspects, d.treatedAs()):
		return errors.New("a wound needs a location, and any aspect must be a known one")
	case d.Side != NoSide && !d.Location.Paired():
		return NoSides{d.Location}
	}
	return WoundLevelRange.Check("a wound's level", int(d.Level))
}

// A Wound is an injury of Song of Heroic Lands.
type Wound struct {
	Description
	// HR comes from a treatment. A stored or imported wound that is untreated may have one too, which is ignored.
	HR      HR   `cbor:"5,keyasint,omitzero" json:"hr,omitzero"`
	Treated bool `cbor:"6,keyasint,omitzero" json:"treated,omitzero"`
	// Clean is true once a treatment has succeeded, so that it cannot become infected.
	Clean bool `cbor:"7,keyasint,omitzero" json:"clean,omitzero"`
	// MayLast is true where it can leave lasting harm.
	MayLast bool `cbor:"8,keyasint,omitzero" json:"may_last,omitzero"`
	// Age is the time since it was taken, which sets the rhythm of its Healing Tests.
	Age core.Minutes `cbor:"9,keyasint,omitzero" json:"age_minutes,omitzero"`
	// Bleeding is the zero value unless it bleeds.
	Bleeding Bleeding `cbor:"10,keyasint,omitzero" json:"bleeding,omitzero"`
	// Number is set when an earlier wound in the same place goes, so that this one keeps its name. See [WoundNumbers].
	Number int `cbor:"11,keyasint,omitzero" json:"number,omitzero"`
}

// WoundNumbers tells apart the wounds that share a place. Each is one above the last in its place,
// unless it has kept a higher number from before another wound went.
func WoundNumbers(wounds []Wound) []int {
	numbers := make([]int, len(wounds))
	last := map[string]int{}
	for i, w := range wounds {
		numbers[i] = max(w.Number, last[w.Place()]+1)
		last[w.Place()] = numbers[i]
	}
	return numbers
}

// treat gives the wound a Healing Rate, and decides from it whether the wound is clean and may leave lasting harm.
func (w *Wound) treat(hr HR) {
	w.Treated = true
	w.HR = hr
	w.Clean = hr >= TreatedHR(w.Level.Severity(), MarginalSuccess)
	w.MayLast = MayLast(w.treatedAs(), w.Level.Severity(), hr)
}

func (w *Wound) check() error {
	err := cmp.Or(w.Description.check(), core.Within("a wound's age", w.Age, 0, core.MaxTime), w.Bleeding.check(), WoundNumberRange.Check("a wound's number", w.Number))
	switch {
	case err != nil:
		return err
	case w.Treated:
		return WoundHRRange.Check("a wound's HR", int(w.HR))
	case w.Clean:
		return errors.New("a wound can be clean only once it is treated")
	case w.HR < 0 || w.HR > w.botchedHR():
		// No export gives such a rate for an untreated wound, so whoever wrote the file meant a treated one.
		return errors.New(`an untreated wound has no HR: leave out "hr", or add "treated": true`)
	}
	return nil
}

// botchedHR is the rate that a critically failed treatment would give.
func (w Wound) botchedHR() HR { return TreatedHR(w.Level.Severity(), CriticalFailure) }

// WoundTaken is a new wound.
type WoundTaken struct {
	core.NoDice
	Wound  Description `cbor:"1,keyasint"`
	Bleeds bool        `cbor:"2,keyasint,omitzero"`
	// Impact is 0 where the level was given.
	Impact int `cbor:"3,keyasint,omitzero"`
}

// TakeWound is a whole blow: it records the wound, settles whether it bleeds, and makes the Shock Test.
// An impact above 0 gives the level.
func TakeWound(d Description, impact, modifier int) Rule {
	return func(a Action) error {
		if impact != 0 {
			if err := ImpactRange.Check("the impact", impact); err != nil {
				return err
			}
			d.Level = LevelOf(impact)
		}
		if err := cmp.Or(a.addWound(d), TestModifierRange.Check("the modifier", modifier)); err != nil {
			return err
		}
		w := &a.Wounds[len(a.Wounds)-1]
		needed := []core.Trait{ShockSkill, HealingBase}
		if d.Location.Bleeds(d.Aspect, d.Level) && !a.Lifeless {
			w.startBleeding()
			needed = neededToBleed
		}
		if err := a.Sheet.Require(needed...); err != nil {
			return err
		}
		a.Tell(WoundTaken{Wound: d, Bleeds: w.Bleeds(), Impact: impact})
		a.testShock(d.trauma(), false, modifier)
		return nil
	}
}

func (s *InjuryState) addWound(d Description) error {
	if len(s.Wounds) >= MostWounds {
		return ErrTooManyWounds
	}
	s.Wounds = append(s.Wounds, Wound{Description: d})
	return d.check()
}

// dropHealedWounds takes out those whose level has reached 0. The others keep their numbers.
func (a Action) dropHealedWounds() {
	healed := func(w Wound) bool { return w.Level == 0 }
	if !slices.ContainsFunc(a.Wounds, healed) {
		return
	}
	for i, number := range WoundNumbers(a.Wounds) {
		if number > 1 {
			a.Wounds[i].Number = min(number, WoundNumberRange.Max)
		}
	}
	a.Wounds = slices.DeleteFunc(a.Wounds, healed)
	if len(a.Wounds) == 0 {
		a.Wounds = nil
	}
}
