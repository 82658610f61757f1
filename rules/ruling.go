package rules

import (
	"cmp"

	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// DefaultRuledOut is how long a ruled unconsciousness lasts where the GM gives no time.
const DefaultRuledOut = 2 * Day

// The events of the GM's rulings.
type (
	// InjuriesRuled is secret.
	InjuriesRuled struct {
		NoDice
		Injuries Injuries `cbor:"1,keyasint"`
	}
	// WakeRuled is secret unless it is at once.
	WakeRuled struct {
		NoDice
		In Minutes `cbor:"1,keyasint,omitzero"`
	}
	// PutUnder has a secret length.
	PutUnder struct {
		NoDice
		For Minutes `cbor:"1,keyasint"`
	}
	// AttemptsRuled corrects the count of Rouse attempts.
	AttemptsRuled struct {
		NoDice
		Count int `cbor:"1,keyasint"`
	}
	// Revived undoes a death.
	Revived struct{ NoDice }
	// ShockRuled sets a shock state.
	ShockRuled struct {
		NoDice
		State sohl.Shock `cbor:"1,keyasint"`
	}
	// ComaCorrected gives the coma as corrected.
	ComaCorrected struct {
		NoDice
		Coma Coma `cbor:"1,keyasint"`
	}
)

// rule makes one of the GM's rulings, unless the character's condition or a bad number forbids it.
func (r Referee) rule(c Character, allowed bool, badNumber error, change func(*action)) (Effect, error) {
	if !allowed {
		return Effect{}, c.barred()
	}
	if badNumber != nil {
		return Effect{}, badNumber
	}
	a := r.begin(c)
	change(a)
	return a.done()
}

// RuleInjuries says what an ordinary Success can do for the patient, until a box clears.
func (r Referee) RuleInjuries(c Character, injuries Injuries) (Effect, error) {
	return r.rule(c, !c.Dead, nil, func(a *action) {
		a.tell(InjuriesRuled{Injuries: injuries})
		a.Secrets.Injuries = injuries
	})
}

// RuleAwake wakes one who is knocked out, stable or ruled unconscious: at once for 0, or
// else after that long. They stay up.
func (r Referee) RuleAwake(c Character, in Minutes) (Effect, error) {
	if !c.wakeable() && c.InOrdinaryShock() && c.Shock == sohl.Unconscious && !c.Bleeding() {
		return Effect{}, ErrShockHolds
	}
	return r.rule(c, c.wakeable() && !c.onCourse(), within("the wait in minutes", in, 0, MaxWakeIn), func(a *action) {
		a.tell(WakeRuled{In: in})
		a.Secrets.WakeIn = in
		if in == 0 {
			a.keepUp()
		}
	})
}

// RuleUnconscious puts anyone under for a time, with no damage.
func (r Referee) RuleUnconscious(c Character, span Minutes) (Effect, error) {
	return r.rule(c, !c.Dead, within("the time in minutes", span, 1, MaxAdvance), func(a *action) {
		a.tell(PutUnder{For: span})
		a.RuledOutFor = span
		a.BriefFor = 0
		a.Secrets.WakeIn = 0
	})
}

// RuleStable stops the bleeding, with no roll and no time spent.
func (r Referee) RuleStable(c Character) (Effect, error) {
	return r.rule(c, c.Bleeding(), nil, (*action).stabilize)
}

// RuleAttempts corrects the count of Rouse attempts on one whom something keeps under.
func (r Referee) RuleAttempts(c Character, count int) (Effect, error) {
	return r.rule(c, c.countsAttempts(), AttemptsRange.check("the count", count), func(a *action) {
		a.tell(AttemptsRuled{Count: count})
		a.Attempts = count
	})
}

// RuleTrack corrects the counts of some kinds of damage, as if that had been the damage all along. It is
// neither healing nor a new blow, so a track that ends as it did leaves the character as they were.
func (r Referee) RuleTrack(c Character, counts map[nwod.Damage]int) (Effect, error) {
	track := c.Track
	track.Boxes = cmp.Or(track.Boxes, defaultBoxes)
	var bad error
	for _, kind := range nwod.Damages {
		if count, given := counts[kind]; given {
			bad = cmp.Or(bad, within(kind.String()+" damage", count, 0, track.Boxes))
			track = track.With(kind, count)
		}
	}
	return r.rule(c, !c.Dead, cmp.Or(bad, within("the count of marked boxes", track.Wounds(), 0, track.Boxes)), func(a *action) {
		wasUnder := a.under() || a.KeptUp
		a.startTrack()
		a.mark(Corrected, track)
		a.Stabilizing = min(a.Stabilizing, max(0, track.Aggravated-1))
		if track.Last() != c.Track.Last() {
			a.fallIfFull(wasUnder, false)
		}
	})
}

// Revive undoes a death. If the track is all aggravated, its last box becomes stable lethal.
func (r Referee) Revive(c Character) (Effect, error) {
	return r.rule(c, c.Dead, nil, func(a *action) {
		a.tell(Revived{})
		a.Dead = false
		if a.Track.Last() == nwod.Aggravated {
			a.mark(Healed, a.Track.Clear(1, nwod.Aggravated).Take(1, nwod.Lethal))
			a.Stable = true
		}
		// One who died on their feet may have no Stamina to roll.
		a.KnockedOut = a.Track.Last() == nwod.Bashing
	})
}
