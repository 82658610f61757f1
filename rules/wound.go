package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bedside/rules/sohl"
)

// MostWounds is how many one character can have.
const MostWounds = 20

// A Description says what a wound is.
type Description struct {
	Location sohl.Location `cbor:"1,keyasint" json:"location"`
	Side     sohl.Side     `cbor:"2,keyasint,omitzero" json:"side,omitzero"`
	Aspect   sohl.Aspect   `cbor:"3,keyasint" json:"aspect"`
	Level    sohl.Level    `cbor:"4,keyasint" json:"level"`
}

// Place is where the wound is, such as "left thigh".
func (d Description) Place() string { return sided(d.Side, d.Location.String()) }

func sided(side sohl.Side, name string) string {
	if side == sohl.NoSide {
		return name
	}
	return side.String() + " " + name
}

func (d Description) String() string {
	return d.Place() + ", " + d.Level.String() + " " + d.Aspect.String()
}

// forShock is the wound as shock and a coma reckon it.
func (d Description) forShock() sohl.Wound {
	return sohl.Wound{ShockValue: d.Location.ShockValue(), InjuryLevel: int(d.Level)}
}

func (d Description) check() error {
	switch {
	case !slices.Contains(sohl.Locations, d.Location) || !slices.Contains(sohl.Aspects, d.Aspect):
		return errors.New("a wound needs a location and an aspect")
	case d.Side != sohl.NoSide && !d.Location.Paired():
		return NoSides{d.Location}
	}
	return WoundLevelRange.check("a wound's level", int(d.Level))
}

// NoSides is the error for a side on a location of which a body has one.
type NoSides struct{ Location sohl.Location }

func (e NoSides) Error() string { return fmt.Sprintf("the %v has no left and right", e.Location) }

// A Wound is an injury of Song of Heroic Lands.
type Wound struct {
	Description
	// HR comes from a treatment. The second release stored one for an untreated wound too, which is ignored.
	HR      sohl.HR `cbor:"5,keyasint,omitzero" json:"hr,omitzero"`
	Treated bool    `cbor:"6,keyasint,omitzero" json:"treated,omitzero"`
	// Clean is true once a treatment has succeeded, so that it cannot become infected.
	Clean bool `cbor:"7,keyasint,omitzero" json:"clean,omitzero"`
	// MayLast is true where it can leave lasting harm.
	MayLast bool `cbor:"8,keyasint,omitzero" json:"may_last,omitzero"`
	// Age is the time since it was taken, which sets the rhythm of its Healing Tests.
	Age Minutes `cbor:"9,keyasint,omitzero" json:"age_minutes,omitzero"`
	// Bleeding is the zero value unless it bleeds.
	Bleeding Bleeding `cbor:"10,keyasint,omitzero" json:"bleeding,omitzero"`
	// Number is set once it must be remembered. [WoundNumbers] gives every wound's.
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

// treat gives the wound a Healing Rate, and settles what follows from it at the present severity.
func (w *Wound) treat(hr sohl.HR) {
	w.Treated = true
	w.HR = hr
	w.Clean = hr >= sohl.TreatedHR(w.Level.Severity(), sohl.MarginalSuccess)
	w.MayLast = sohl.MayLast(w.Aspect, w.Level.Severity(), hr)
}

func (w *Wound) check() error {
	err := cmp.Or(w.Description.check(), within("a wound's age", w.Age, 0, MaxTime), w.Bleeding.check(), WoundNumberRange.check("a wound's number", w.Number))
	switch {
	case err != nil:
		return err
	case w.Treated:
		return WoundHRRange.check("a wound's HR", int(w.HR))
	case w.Clean:
		return errors.New("a wound can be clean only once it is treated")
	case w.HR < 0 || w.HR > w.botchedHR():
		// The second release never stored such a rate, so whoever wrote it meant a treatment.
		return errors.New(`an untreated wound has no HR: leave out "hr", or add "treated": true`)
	}
	return nil
}

// botchedHR is the rate that a critically failed treatment would give.
func (w Wound) botchedHR() sohl.HR { return sohl.TreatedHR(w.Level.Severity(), sohl.CriticalFailure) }

// WoundTaken is a new wound.
type WoundTaken struct {
	NoDice
	Wound  Description `cbor:"1,keyasint"`
	Bleeds bool        `cbor:"2,keyasint,omitzero"`
	// Impact is 0 where the level was given.
	Impact int `cbor:"3,keyasint,omitzero"`
}

// TakeWound is a whole blow: it records the wound, settles whether it bleeds, and makes the Shock Test.
// An impact above 0 gives the level.
func (r Referee) TakeWound(c Character, d Description, impact, modifier int) (Effect, error) {
	if impact != 0 {
		if err := ImpactRange.check("the impact", impact); err != nil {
			return Effect{}, err
		}
		d.Level = sohl.LevelOf(impact)
	}
	if err := cmp.Or(c.checkRoomForWound(), d.check(), TestModifierRange.check("the modifier", modifier)); err != nil {
		return Effect{}, err
	}
	w := Wound{Description: d}
	needed := []Trait{ShockSkill, HealingBase}
	if d.Location.Bleeds(d.Aspect, d.Level) && !c.Sheet.Undying {
		w.startBleeding()
		needed = append(needed, Strength)
	}
	if err := c.Sheet.Require(needed...); err != nil {
		return Effect{}, err
	}
	a := r.begin(c)
	a.Wounds = append(a.Wounds, w)
	a.tell(WoundTaken{Wound: d, Bleeds: w.Bleeds(), Impact: impact})
	a.testShock(d.forShock(), false, modifier)
	return a.done()
}

func (c *Character) checkRoomForWound() error {
	switch {
	case c.Dead:
		return c.barred()
	case len(c.Wounds) >= MostWounds:
		return ErrTooManyWounds
	}
	return nil
}

// dropHealedWounds takes out those whose level has reached 0. The others keep their numbers.
func (a *action) dropHealedWounds() {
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
