package nwod

import (
	"cmp"

	"bedside/rules/core"
)

// defaultBoxes is the length of the track where the sheet has neither Health nor Stamina.
const defaultBoxes = 7

// A Blow is damage about to land.
type Blow struct {
	Amount int
	Kind   Damage
	// Stable is the GM's call that no bleeding follows.
	Stable bool
}

// TakeBlow lands a blow, on a new track if the patient has none.
func TakeBlow(b Blow) Rule {
	return func(a Action) error {
		if err := cmp.Or(AmountRange.Check("the damage", b.Amount), core.Within("the kind of damage", int(b.Kind), int(Bashing), int(Aggravated))); err != nil {
			return err
		}
		a.Tell(Damaged{Amount: b.Amount, Kind: b.Kind})
		a.startTrack()
		a.hurt(Struck, a.Track.Take(b.Amount, b.Kind), b.Stable)
		return nil
	}
}

// startTrack gives a track to a patient who has none.
func (a Action) startTrack() {
	if a.Track.Boxes == 0 {
		a.Track.Boxes = defaultBoxes
		a.Tell(TrackStarted{Boxes: defaultBoxes})
	}
}

// hurt gives the patient a worse track, and applies what follows if it is full.
func (a Action) hurt(how TrackCause, track Track, stable bool) {
	wasUnder := a.Under() || a.KeptUp
	a.mark(how, track)
	a.ReturnToPresent()
	a.FirstAid = 0
	a.fallIfFull(wasUnder, stable)
}

// fallIfFull applies what a full track means: death, bleeding out, or a roll to stay awake.
// For a kind that does not bleed, the invariants then make them stable, or begin Torpor.
func (a Action) fallIfFull(wasUnder, stable bool) {
	track := a.Track
	if track.Last() == NoDamage {
		return
	}
	a.KeptUp = false
	a.BriefFor = 0
	a.Secrets.WakeIn = 0
	a.Stable = stable
	switch {
	case track.Last() == Aggravated:
		a.Die(core.OfDamage)
	case track.Last() == Bashing && !a.Body().staysUp:
		a.KnockedOut = wasUnder || !a.Sheet.Has(Stamina)
		if !a.KnockedOut {
			a.stayUp()
		}
	}
}

// mark changes the track. Healing starts again only if the rightmost marked box moves or changes kind.
func (a Action) mark(how TrackCause, track Track) {
	if track.Marked() != a.Track.Marked() || track.Rightmost() != a.Track.Rightmost() {
		a.Mending = 0
	}
	a.Tell(TrackChanged{How: how, From: a.Track, To: track})
	a.Track = track
}

// StayUp is the next turn's Stamina roll for a patient who is awake on a track full of bashing.
func StayUp(a Action) error {
	if !a.StayingUp() {
		return core.ErrBarred
	}
	a.stayUp()
	return nil
}

func (a Action) stayUp() {
	throw := a.throwPlain(ToStayUp, a.Sheet.Sum(Stamina))
	a.KnockedOut = throw.Result < Success
}

// RuleTrack corrects the counts of some kinds of damage, as if that had been the damage all along. It is
// neither healing nor a new blow, so if the last box holds what it did, the patient stays as they were.
// But any correction that leaves that box empty or bashing ends Torpor.
func RuleTrack(counts map[Damage]int) Rule {
	return func(a Action) error {
		track := a.Track
		track.Boxes = cmp.Or(track.Boxes, defaultBoxes)
		var bad error
		for _, kind := range Damages {
			if count, given := counts[kind]; given {
				bad = cmp.Or(bad, core.Within(kind.String()+" damage", count, 0, track.Boxes))
				track = track.With(kind, count)
			}
		}
		if err := cmp.Or(bad, core.Within("the count of marked boxes", track.Marked(), 0, track.Boxes)); err != nil {
			return err
		}
		wasUnder := a.Under() || a.KeptUp
		lastChanges := track.Last() != a.Track.Last()
		a.startTrack()
		a.mark(Corrected, track)
		a.Stabilizing = min(a.Stabilizing, max(0, track.Aggravated-1))
		if track.Last() < Lethal {
			a.endTorpor()
		}
		if lastChanges {
			a.fallIfFull(wasUnder, false)
		}
		return nil
	}
}

// fitTrack gives the track the length that the sheet says, which may fill it or make room in it.
func (a Action) fitTrack() {
	boxes, known := a.Sheet.Get(Health)
	if !known && a.Track.Boxes > 0 {
		boxes = defaultBoxes
	}
	track := a.Track.Resize(boxes)
	switch {
	case track == a.Track || a.Track.Marked() == 0:
		a.Track = track
	case !a.Dead && track.Last() != NoDamage:
		a.hurt(Resized, track, false)
	case !a.Dead && a.Track.Last() != NoDamage:
		a.clearBox(Resized, track)
	default:
		a.mark(Resized, track)
	}
}

// MakeSurvivable readies the track of a patient who is being revived. If it is all aggravated,
// its last box becomes stable lethal damage.
func (a Action) MakeSurvivable() {
	if a.Track.Last() == Aggravated {
		a.mark(Healed, a.Track.Clear(1, Aggravated).Take(1, Lethal))
		a.Stable = true
	}
	// A character who died on their feet may have no Stamina to roll.
	a.KnockedOut = a.Track.Last() == Bashing
}
