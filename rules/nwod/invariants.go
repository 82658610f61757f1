package nwod

import (
	"cmp"
	"errors"
	"fmt"

	"bedside/rules/core"
)

// Invariants say which of this game's states can hold together.
var Invariants = core.Invariants[Patient]{
	{
		Rule:    "be knocked out only on a full track that ends in bashing",
		Broken:  func(p Patient) bool { return p.KnockedOut && p.Track.Last() != Bashing },
		Restore: func(p Patient) { p.KnockedOut = false },
	},
	{
		Rule:    "be knocked out only if their kind must roll to stay up",
		Broken:  func(p Patient) bool { return p.KnockedOut && p.Body().staysUp },
		Restore: func(p Patient) { p.KnockedOut = false },
	},
	{
		Rule:    "be in Torpor only if their kind has it",
		Broken:  func(p Patient) bool { return p.Torpor && !p.Body().hasTorpor },
		Restore: func(p Patient) { p.Torpor = false },
	},
	{
		Rule:    "be stable only on a full track that ends in lethal",
		Broken:  func(p Patient) bool { return p.Stable && p.Track.Last() != Lethal },
		Restore: func(p Patient) { p.Stable = false },
	},
	{
		Rule:    "bleed only if mortal",
		Broken:  func(p Patient) bool { return p.Body().Lifeless && p.BleedingOut() },
		Restore: func(p Patient) { p.Stable = true },
	},
	{
		Rule:    "gather stabilising successes only while bleeding out",
		Broken:  func(p Patient) bool { return p.Stabilizing > 0 && !p.BleedingOut() },
		Restore: func(p Patient) { p.Stabilizing = 0 },
	},
	{
		Rule:    "have a box spared only while bleeding out",
		Broken:  func(p Patient) bool { return p.Spared && !p.BleedingOut() },
		Restore: func(p Patient) { p.Spared = false },
	},
	{
		Rule:    "be kept up only while knocked out or stable",
		Broken:  func(p Patient) bool { return p.KeptUp && !p.canBeKeptUp() },
		Restore: func(p Patient) { p.KeptUp = false },
	},
	{
		Rule:    "be under from their track only in Torpor, if their kind has it",
		Broken:  func(p Patient) bool { return !p.Torpor && !p.Dead && p.UnderFromTrack() && p.Body().hasTorpor },
		Restore: func(p Patient) { p.Torpor = true },
	},
	{
		Rule:    "be mending only with a wound that time can heal",
		Broken:  func(p Patient) bool { return p.Mending > 0 && !p.mends() },
		Restore: func(p Patient) { p.Mending = 0 },
	},
	{
		Rule:    "have a set wake time only while knocked out, stable, in Torpor or ruled unconscious",
		Broken:  func(p Patient) bool { return p.Secrets.WakeIn > 0 && !p.Wakeable() },
		Restore: func(p Patient) { p.Secrets.WakeIn = 0 },
	},
	{
		Rule:   "have Rouse attempts only while something keeps them under",
		Broken: func(p Patient) bool { return (p.Attempts > 0 || p.LastRouseFailed) && !p.countsAttempts() },
		Restore: func(p Patient) {
			p.Attempts = 0
			p.LastRouseFailed = false
		},
	},
	{
		Rule:    "gather first aid only while there is bashing to clear",
		Broken:  func(p Patient) bool { return p.FirstAid > 0 && (p.Dead || p.Track.Bashing == 0) },
		Restore: func(p Patient) { p.FirstAid = 0 },
	},
	{
		Rule:    "be in intensive care only with lethal or aggravated damage, and not bleeding out or past medicine",
		Broken:  func(p Patient) bool { return p.IntensiveCare != IntensiveCare{} && !p.TakesIntensiveCare() },
		Restore: func(p Patient) { p.IntensiveCare = IntensiveCare{} },
	},
}

func (p Patient) canBeKeptUp() bool {
	return !p.Dead && p.downedByTrack() && !p.BleedingOut() && !p.Torpor
}

// CheckRanges returns an error for a number that is out of range. Timers check their own.
func (p Patient) CheckRanges() error {
	track := p.Track
	return cmp.Or(
		p.checkKind(),
		core.Within("the count of boxes", track.Boxes, 0, Health.Range().Max),
		core.Within("aggravated damage", track.Aggravated, 0, track.Boxes),
		core.Within("lethal damage", track.Lethal, 0, track.Boxes-track.Aggravated),
		core.Within("bashing damage", track.Bashing, 0, track.Boxes-track.Aggravated-track.Lethal),
		core.Within("the stabilising successes", p.Stabilizing, 0, max(0, track.Aggravated-1)),
		AttemptsRange.Check("the count of Rouse attempts", p.Attempts),
		core.Within("the first aid successes", p.FirstAid, 0, Health.Range().Max))
}

// CheckTrack returns an error for a track that contradicts the sheet, or the patient's state.
func (p Patient) CheckTrack() error {
	boxes, known := p.Sheet.Get(Health)
	isDefault := !known && p.Track.Boxes == defaultBoxes
	switch {
	case p.Track.Boxes != boxes && !isDefault:
		return fmt.Errorf("the track has %d boxes, but the sheet gives %d", p.Track.Boxes, cmp.Or(boxes, defaultBoxes))
	case p.Dead:
	case p.Track.Last() == Aggravated:
		return errors.New("a track full of aggravated damage means death")
	case p.Track.Last() == Bashing && !p.KnockedOut && !p.Sheet.Has(Stamina) && !p.Body().staysUp:
		return errors.New("a track full of bashing knocks out one with no Stamina on the sheet")
	}
	return nil
}
