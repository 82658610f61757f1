package rules

import (
	"cmp"
	"errors"
	"slices"

	"bedside/rules/sohl"
)

const (
	// BloodLossPace is the time between a bleeding wound's tests.
	BloodLossPace Minutes = 5

	weaknessPerPoint = 5
	staunchingBonus  = 10
	// attributeMultiple makes a target of Strength, or of the Healing Base.
	attributeMultiple = 5
)

// Bleeding is how a wound bleeds.
type Bleeding struct {
	Now      bool    `cbor:"5,keyasint" json:"now"`
	NextTest Minutes `cbor:"1,keyasint" json:"next_test_minutes"`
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
	return within(string(ToLoseBlood), b.NextTest, 1, BloodLossPace)
}

// Bleeds reports whether the wound does.
func (w Wound) Bleeds() bool { return w.Bleeding.Now }

// CanBeStaunched reports a bleeding wound that has not had its try before the next test.
func (w Wound) CanBeStaunched() bool { return w.Bleeds() && !w.Bleeding.Tried }

func (w *Wound) startBleeding() {
	w.Bleeding.Now = true
	w.Bleeding.NextTest = cmp.Or(w.Bleeding.NextTest, BloodLossPace)
}

// WoundBleeds reports whether any does.
func (c *Character) WoundBleeds() bool { return slices.ContainsFunc(c.Wounds, Wound.Bleeds) }

// LosingBlood reports one who is bleeding, in either game.
func (c *Character) LosingBlood() bool { return c.Bleeding() || c.WoundBleeds() }

// BloodToDie is how many more points of blood would kill, each being a step of shock.
func (c *Character) BloodToDie() int { return int(sohl.Dead - c.Shock) }

// BloodLossTestsWithin counts the tests that bleeding wounds would have in a span, if nobody helped.
func (c *Character) BloodLossTestsWithin(span Minutes) (tests int) {
	for _, w := range c.Wounds {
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
func (c *Character) CouldDieOfBloodLoss(span Minutes) bool {
	return c.BloodLossTestsWithin(span)*sohl.CriticalFailure.BloodLost() >= c.BloodToDie()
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
		// Lost is all the points that are lost, afterwards.
		Lost    int        `cbor:"3,keyasint,omitzero"`
		From    sohl.Shock `cbor:"4,keyasint,omitzero"`
		To      sohl.Shock `cbor:"5,keyasint,omitzero"`
		Stopped bool       `cbor:"6,keyasint,omitzero"`
	}
	// BloodRegainTested is a test to make lost blood good.
	BloodRegainTested struct {
		Test `cbor:"1,keyasint"`
		From int `cbor:"2,keyasint"`
		To   int `cbor:"3,keyasint,omitzero"`
	}
)

// ToStaunch picks the oldest wound that can be staunched now, or else the oldest that bleeds, or -1.
func (c *Character) ToStaunch() int {
	if place := slices.IndexFunc(c.Wounds, Wound.CanBeStaunched); place >= 0 {
		return place
	}
	return slices.IndexFunc(c.Wounds, Wound.Bleeds)
}

// Staunch tries to stop the bleeding of the wound at some place in the list. It moves no clock.
func (r Referee) Staunch(c Character, place int, e Effort) (Effect, error) {
	switch {
	case c.Dead:
		return Effect{}, c.barred()
	case place < 0 || !c.Wounds[place].Bleeds():
		return Effect{}, ErrNotBleeding
	case c.Wounds[place].Bleeding.Tried:
		return Effect{}, ErrStaunchTried
	}
	a := r.begin(c)
	w := &a.Wounds[place]
	var bonus int
	if w.Bleeding.Eased {
		bonus = staunchingBonus
	}
	test, err := r.testPhysician(e, FromEarlierTry, bonus)
	if err != nil {
		return Effect{}, err
	}
	a.tell(Staunched{Test: test, Wound: w.Description})
	w.Bleeding.Tried = true
	w.Bleeding.Eased = test.Grade == sohl.MarginalFailure
	w.Bleeding.Stopping = test.Grade == sohl.MarginalSuccess
	if test.Grade == sohl.CriticalSuccess {
		w.Bleeding = Bleeding{}
	}
	return a.done()
}

func (c *Character) untilBloodLoss() (soonest Minutes) {
	for i := range c.Wounds {
		soonest = sooner(soonest, c.Wounds[i].Bleeding.NextTest)
	}
	return soonest
}

func (c *Character) bleedFor(span Minutes) {
	for i := range c.Wounds {
		if b := &c.Wounds[i].Bleeding; b.Now {
			b.NextTest -= span
		}
	}
}

// loseBlood makes the Blood Loss Tests that are due, the oldest wound's first.
func (a *action) loseBlood() {
	for i := range a.Wounds {
		if w := &a.Wounds[i]; w.Bleeds() && w.Bleeding.NextTest == 0 && !a.Dead {
			a.testBloodLoss(w)
		}
	}
}

func (a *action) testBloodLoss(w *Wound) {
	test := a.referee.test(a.testSum(a.Sheet.multiple(Strength, attributeMultiple), 0))
	points := test.Grade.BloodLost()
	a.BloodLost = min(a.BloodLost+points, BloodLostRange.Max)
	shock := min(a.Shock+sohl.Shock(points), sohl.Dead)
	a.tell(BloodLossTested{Test: test, Wound: w.Description, Lost: a.BloodLost, From: a.Shock, To: shock, Stopped: w.Bleeding.Stopping})
	if w.Bleeding.Stopping {
		w.Bleeding = Bleeding{}
	} else {
		w.Bleeding = Bleeding{Now: true, NextTest: BloodLossPace, Eased: w.Bleeding.Eased}
	}
	switch {
	case shock == sohl.Dead:
		a.die(OfBloodLoss)
	case points > 0:
		a.Wound = w.forShock()
		a.enterShock(shock)
	}
}

func (c *Character) regainsBlood() bool { return !c.Dead && c.BloodLost > 0 && !c.WoundBleeds() }

// regainBlood is skipped in Extended Shock, and keeps its rhythm.
func (a *action) regainBlood() {
	if a.ExtendedShock.Running() {
		return
	}
	test := a.referee.test(a.testSum(a.Sheet.multiple(HealingBase, attributeMultiple), 0))
	lost := max(0, a.BloodLost-test.Grade.Gain())
	a.tell(BloodRegainTested{Test: test, From: a.BloodLost, To: lost})
	a.BloodLost = lost
}
