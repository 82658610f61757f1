package nwod

import (
	"bedside/rules/core"
)

// Purpose says what a pool was thrown for.
type Purpose uint8

// The purposes.
const (
	PlainRoll Purpose = iota
	ToRouse
	ToStabilize
	ToStayUp
	ToWakeThemselves
	ToHelp
	ToGiveFirstAid
	ToGiveIntensiveCare
)

// Thrown is a dice pool being rolled.
type Thrown struct {
	Purpose Purpose  `cbor:"1,keyasint,omitzero"`
	Sum     core.Sum `cbor:"2,keyasint"`
	Throw   Throw    `cbor:"3,keyasint"`
}

// Dice counts the faces.
func (e Thrown) Dice() int { return len(e.Throw.First) + len(e.Throw.Rerolled) + len(e.Throw.Added) }

// Unconfirmed is the patient's confirming roll being skipped, for want of these traits.
type Unconfirmed struct {
	core.NoDice
	Missing core.MissingTraits `cbor:"1,keyasint"`
}

// Damaged is a blow landing.
type Damaged struct {
	core.NoDice
	Amount int    `cbor:"1,keyasint"`
	Kind   Damage `cbor:"2,keyasint"`
}

// TrackStarted is a first blow giving a character a health track.
type TrackStarted struct {
	core.NoDice
	Boxes int `cbor:"1,keyasint"`
}

// A TrackCause says why a track changed.
type TrackCause uint8

// The causes.
const (
	Struck TrackCause = iota
	Bled
	Healed
	Mended
	Resized
	Corrected
	Downgraded
)

// TrackChanged is boxes being marked, worsened or cleared. In an advance, a run of bleeding or
// mending is one event.
type TrackChanged struct {
	core.NoDice
	How  TrackCause `cbor:"1,keyasint,omitzero"`
	From Track      `cbor:"2,keyasint"`
	To   Track      `cbor:"3,keyasint"`
}

// StabilizingGathered is a stabilising roll that left the patient short of stable.
type StabilizingGathered struct {
	core.NoDice
	Have int `cbor:"1,keyasint"`
	Need int `cbor:"2,keyasint"`
}

// BoxSpared is an Exceptional Success buying a bleeding patient one more minute.
type BoxSpared struct{ core.NoDice }

// Stabilized is a patient being stopped from bleeding out.
type Stabilized struct{ core.NoDice }

// Gathered is a roll of first aid or intensive care that fell short.
type Gathered struct {
	core.NoDice
	Have int `cbor:"1,keyasint,omitzero"`
	Need int `cbor:"2,keyasint"`
}

// IntensiveCareBegan is a carer starting, with the pool that they will roll.
type IntensiveCareBegan struct {
	core.NoDice
	Sum  core.Sum `cbor:"1,keyasint"`
	Pool Pool     `cbor:"2,keyasint"`
}

// InjuriesRuled is the GM's secret call on what an ordinary Success can do.
type InjuriesRuled struct {
	core.NoDice
	Injuries Injuries `cbor:"1,keyasint"`
}

// AttemptsRuled is the GM correcting the count of Rouse attempts.
type AttemptsRuled struct {
	core.NoDice
	Count int `cbor:"1,keyasint"`
}
