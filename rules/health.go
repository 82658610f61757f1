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
func (t Table) Damage(c Character, b Blow) (Outcome, error) {
	if c.Dead {
		return Outcome{}, c.barred()
	}
	if err := cmp.Or(AmountRange.check("the damage", b.Amount), within("the kind of damage", int(b.Kind), int(nwod.Bashing), int(nwod.Aggravated))); err != nil {
		return Outcome{}, err
	}
	p := t.play(c)
	if p.Track.Boxes == 0 {
		p.Track.Boxes = defaultBoxes
		p.tell(TrackStarted{Boxes: defaultBoxes})
	}
	p.hurt(Wounded, p.Track.Take(b.Amount, b.Kind), b.Stable)
	return p.done()
}

// hurt gives the character a worse track, and whatever a full one means.
func (p *play) hurt(how Change, track nwod.Track, stable bool) {
	wasUnder := p.under() || p.KeptUp
	p.Lead = 0
	p.mark(how, track)
	if track.Last() == nwod.NoDamage {
		return
	}
	p.KeptUp, p.BriefFor, p.Secrets.WakeIn, p.Stable = false, 0, 0, stable
	switch track.Last() {
	case nwod.Aggravated:
		p.die(OfWounds)
	case nwod.Bashing:
		if p.KnockedOut = wasUnder || !p.Sheet.known[Stamina]; !p.KnockedOut {
			p.stayUp()
		}
	}
}

// mark changes the track. Healing starts over only if the rightmost wound changes box or kind.
func (p *play) mark(how Change, track nwod.Track) {
	if track.Wounds() != p.Track.Wounds() || track.Rightmost() != p.Track.Rightmost() {
		p.Mending = 0
	}
	p.tell(TrackChanged{How: how, From: p.Track, To: track})
	p.Track = track
}

// StayUp is the next turn's Stamina roll for one who is awake on a track full of bashing.
func (t Table) StayUp(c Character) (Outcome, error) {
	if !c.StayingUp() {
		return Outcome{}, c.barred()
	}
	p := t.play(c)
	p.stayUp()
	return p.done()
}

func (p *play) stayUp() { p.KnockedOut = p.throwOwn(ToStayUp, Stamina).Result < nwod.Success }

// Heal clears up to amount wounds of one kind or, for nwod.NoDamage, the rightmost ones.
func (t Table) Heal(c Character, amount int, kind nwod.Damage) (Outcome, error) {
	if c.Dead {
		return Outcome{}, c.barred()
	}
	if err := AmountRange.check("the healing", amount); err != nil {
		return Outcome{}, err
	}
	track := c.Track.Clear(amount, kind)
	if track == c.Track {
		return Outcome{}, ErrNothingToHeal
	}
	p := t.play(c)
	p.clearBox(Healed, track)
	return p.done()
}

// clearBox gives the character a track with more room. Settling then ends the knock-out.
func (p *play) clearBox(how Change, track nwod.Track) {
	p.mark(how, track)
	p.Attempts, p.LastRouseFailed, p.Secrets.Injuries = 0, false, NormalInjuries
}
