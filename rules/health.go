package rules

import (
	"cmp"

	"bedside/rules/nwod"
)

// defaultBoxes is the track of one whose sheet has neither Health nor Stamina.
const defaultBoxes = 7

// A Blow is damage about to land.
type Blow struct {
	Amount int
	Kind   nwod.Damage
	// Stable is the GM's call that no bleeding follows.
	Stable bool
}

// Damage lands a blow, on a new track if the character has none.
func (r Referee) Damage(c Character, b Blow) (Effect, error) {
	if c.Dead {
		return Effect{}, c.barred()
	}
	if err := cmp.Or(AmountRange.check("the damage", b.Amount), within("the kind of damage", int(b.Kind), int(nwod.Bashing), int(nwod.Aggravated))); err != nil {
		return Effect{}, err
	}
	a := r.begin(c)
	a.tell(Damaged{Amount: b.Amount, Kind: b.Kind})
	a.startTrack()
	a.hurt(Wounded, a.Track.Take(b.Amount, b.Kind), b.Stable)
	return a.done()
}

// startTrack gives a track to one who has none.
func (a *action) startTrack() {
	if a.Track.Boxes == 0 {
		a.Track.Boxes = defaultBoxes
		a.tell(TrackStarted{Boxes: defaultBoxes})
	}
}

// hurt gives the character a worse track, and whatever a full one means.
func (a *action) hurt(how TrackCause, track nwod.Track, stable bool) {
	wasUnder := a.under() || a.KeptUp
	a.mark(how, track)
	a.cancelLead()
	a.FirstAid = 0
	a.fallIfFull(wasUnder, stable)
}

// fallIfFull does to a character what a track that has just filled, or worsened, means.
func (a *action) fallIfFull(wasUnder, stable bool) {
	track := a.Track
	if track.Last() == nwod.NoDamage {
		return
	}
	a.KeptUp = false
	a.BriefFor = 0
	a.Secrets.WakeIn = 0
	a.Stable = stable
	switch track.Last() {
	case nwod.Aggravated:
		a.die(OfWounds)
	case nwod.Bashing:
		a.KnockedOut = wasUnder || !a.Sheet.has(Stamina)
		if !a.KnockedOut {
			a.stayUp()
		}
	}
}

// mark changes the track. Healing starts over only if the rightmost wound changes box or kind.
func (a *action) mark(how TrackCause, track nwod.Track) {
	if track.Wounds() != a.Track.Wounds() || track.Rightmost() != a.Track.Rightmost() {
		a.Mending = 0
	}
	a.tell(TrackChanged{How: how, From: a.Track, To: track})
	a.Track = track
}

// StayUp is the next turn's Stamina roll for one who is awake on a track full of bashing.
func (r Referee) StayUp(c Character) (Effect, error) {
	if !c.StayingUp() {
		return Effect{}, c.barred()
	}
	a := r.begin(c)
	a.stayUp()
	return a.done()
}

func (a *action) stayUp() {
	throw := a.throwOwn(ToStayUp, Stamina)
	a.KnockedOut = throw.Result < nwod.Success
}

// Heal clears up to amount wounds of one kind or, for nwod.NoDamage, the rightmost ones.
func (r Referee) Heal(c Character, amount int, kind nwod.Damage) (Effect, error) {
	if c.Dead {
		return Effect{}, c.barred()
	}
	if err := AmountRange.check("the healing", amount); err != nil {
		return Effect{}, err
	}
	track := c.Track.Clear(amount, kind)
	if track == c.Track {
		return Effect{}, ErrNothingToHeal
	}
	a := r.begin(c)
	a.clearBox(Healed, track)
	return a.done()
}

// clearBox gives the character a track with more room. Settling then ends the knock-out.
func (a *action) clearBox(how TrackCause, track nwod.Track) {
	a.mark(how, track)
	a.Attempts = 0
	a.LastRouseFailed = false
	a.Secrets.Injuries = NormalInjuries
}
