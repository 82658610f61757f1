package sohl

import (
	"cmp"
	"errors"
	"slices"

	"bedside/rules/core"
)

const (
	// BloodLossPace is the time between a bleeding wound's tests.
	BloodLossPace core.Minutes = 5

	weaknessPerPoint = 5
	staunchingBonus  = 10
)

// Bleeding is the state of one wound's blood loss. The zero value is a wound that does not bleed.
type Bleeding struct {
	Now      bool         `cbor:"5,keyasint" json:"now"`
	NextTest core.Minutes `cbor:"1,keyasint" json:"next_test_minutes"`
	// Tried is true once someone has had the one try at staunching that comes before each test.
	Tried bool `cbor:"2,keyasint,omitzero" json:"tried,omitzero"`
	// Eased helps the next try, and Stopping ends the bleeding after the next test.
	Eased    bool `cbor:"3,keyasint,omitzero" json:"eased,omitzero"`
	Stopping bool `cbor:"4,keyasint,omitzero" json:"stopping,omitzero"`
}

func (b Bleeding) check() error {
	switch {
	case b == Bleeding{}:
		return nil
	case !b.Now:
		return errors.New(`a wound's "bleeding" needs "now": true, or should be left out`)
	case b.Stopping && (!b.Tried || b.Eased):
		return errors.New(`bleeding that is "stopping" has been "tried", and is not "eased"`)
	}
	return core.Within(string(ToLoseBlood), b.NextTest, 1, BloodLossPace)
}

// Bleeds reports whether the wound is bleeding.
func (w Wound) Bleeds() bool { return w.Bleeding.Now }

// CanBeStaunched reports a bleeding wound that has not had its try before the next test.
func (w Wound) CanBeStaunched() bool { return w.Bleeds() && !w.Bleeding.Tried }

func (w *Wound) startBleeding() {
	w.Bleeding.Now = true
	w.Bleeding.NextTest = cmp.Or(w.Bleeding.NextTest, BloodLossPace)
}

func (p Patient) endBleeding() {
	for i := range p.Wounds {
		p.Wounds[i].Bleeding = Bleeding{}
	}
}

// WoundBleeds reports whether any of the patient's wounds is bleeding.
func (s *InjuryState) WoundBleeds() bool { return slices.ContainsFunc(s.Wounds, Wound.Bleeds) }

// BloodToDie is how many more points of blood would kill, each being a step of shock.
func (s *InjuryState) BloodToDie() int { return int(Dead - s.Shock) }

// BloodLossTestsWithin counts the tests that bleeding wounds would have in a span, if nobody helped.
func (s *InjuryState) BloodLossTestsWithin(span core.Minutes) (tests int) {
	for _, w := range s.Wounds {
		if !w.Bleeds() || w.Bleeding.NextTest > span {
			continue
		}
		tests++
		if !w.Bleeding.Stopping {
			tests += int((span - w.Bleeding.NextTest) / BloodLossPace)
		}
	}
	return tests
}

// CouldDieOfBloodLoss reports whether the worst results of a span's Blood Loss Tests would kill.
func (s *InjuryState) CouldDieOfBloodLoss(span core.Minutes) bool {
	return s.BloodLossTestsWithin(span)*CriticalFailure.BloodLost() >= s.BloodToDie()
}

// The events of bleeding wounds.
type (
	// Staunched is a try at stopping a wound's bleeding. Its grade says what came of it.
	Staunched struct {
		Test  `cbor:"1,keyasint"`
		Wound Description `cbor:"2,keyasint"`
	}
	// BloodLossTested is a Blood Loss Test.
	BloodLossTested struct {
		Test  `cbor:"1,keyasint"`
		Wound Description `cbor:"2,keyasint"`
		// Lost is the total points of blood lost, after this test.
		Lost    int   `cbor:"3,keyasint,omitzero"`
		From    Shock `cbor:"4,keyasint,omitzero"`
		To      Shock `cbor:"5,keyasint,omitzero"`
		Stopped bool  `cbor:"6,keyasint,omitzero"`
	}
	// BloodRegainTested is a test to regain lost blood.
	BloodRegainTested struct {
		Test `cbor:"1,keyasint"`
		From int `cbor:"2,keyasint"`
		To   int `cbor:"3,keyasint,omitzero"`
	}
)

// ToStaunch picks the oldest wound that can be staunched now, or else the oldest that bleeds, or -1.
func (s *InjuryState) ToStaunch() int {
	if place := slices.IndexFunc(s.Wounds, Wound.CanBeStaunched); place >= 0 {
		return place
	}
	return slices.IndexFunc(s.Wounds, Wound.Bleeds)
}

// Staunch tries to stop the bleeding of the wound at some place in the list. It moves no clock.
func Staunch(place int, e Effort) Rule {
	return func(a Action) error {
		switch {
		case place < 0 || !a.Wounds[place].Bleeds():
			return ErrNotBleeding
		case a.Wounds[place].Bleeding.Tried:
			return ErrStaunchTried
		}
		w := &a.Wounds[place]
		var bonus int
		if w.Bleeding.Eased {
			bonus = staunchingBonus
		}
		test, err := e.test(a.Dice, core.FromEarlierTry, bonus)
		if err != nil {
			return err
		}
		a.Tell(Staunched{Test: test, Wound: w.Description})
		w.Bleeding.Tried = true
		w.Bleeding.Eased = test.Grade == MarginalFailure
		w.Bleeding.Stopping = test.Grade == MarginalSuccess
		if test.Grade == CriticalSuccess {
			w.Bleeding = Bleeding{}
		}
		return nil
	}
}

func (p Patient) untilBloodLoss() (soonest core.Minutes) {
	for i := range p.Wounds {
		soonest = core.Sooner(soonest, p.Wounds[i].Bleeding.NextTest)
	}
	return soonest
}

func (p Patient) bleedFor(span core.Minutes) {
	for i := range p.Wounds {
		if b := &p.Wounds[i].Bleeding; b.Now {
			b.NextTest -= span
		}
	}
}

// loseBlood makes the Blood Loss Tests that are due, the oldest wound's first.
func (a Action) loseBlood() {
	for i := range a.Wounds {
		if w := &a.Wounds[i]; w.Bleeds() && w.Bleeding.NextTest == 0 && !a.Dead {
			a.testBloodLoss(w)
		}
	}
}

func (a Action) testBloodLoss(w *Wound) {
	test := a.testAttribute(Strength)
	points := test.Grade.BloodLost()
	a.BloodLost = min(a.BloodLost+points, BloodLostRange.Max)
	shock := min(a.Shock+Shock(points), Dead)
	a.Tell(BloodLossTested{Test: test, Wound: w.Description, Lost: a.BloodLost, From: a.Shock, To: shock, Stopped: w.Bleeding.Stopping})
	if w.Bleeding.Stopping {
		w.Bleeding = Bleeding{}
	} else {
		w.Bleeding = Bleeding{Now: true, NextTest: BloodLossPace, Eased: w.Bleeding.Eased}
	}
	switch {
	case shock == Dead:
		a.die(core.OfBloodLoss)
	case points > 0:
		a.Trauma = w.trauma()
		a.enterShock(shock)
	}
}

func (p Patient) regainsBlood() bool { return !p.Dead && p.BloodLost > 0 && !p.WoundBleeds() }

// regainBlood tests to regain lost blood. In Extended Shock the test is skipped, and the next comes at the usual time.
func (a Action) regainBlood() {
	if a.ExtendedShock.Running() {
		return
	}
	test := a.testAttribute(HealingBase)
	lost := max(0, a.BloodLost-test.Grade.Gain())
	a.Tell(BloodRegainTested{Test: test, From: a.BloodLost, To: lost})
	a.BloodLost = lost
}
