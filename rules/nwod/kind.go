package nwod

import (
	"errors"

	"bedside/rules/core"
)

// A Kind is a kind of body: a row of the table below.
type Kind core.Kind

// A Body is all that sets one kind apart.
type Body struct {
	name string
	// healing is how long a box of each damage takes to heal, or 0 for never.
	healing healingTimes
	// shedsBashing heals all bashing boxes together.
	shedsBashing bool
	// Lifeless neither bleeds nor heals with time, in either game. Their healing times only count down to a waking.
	Lifeless bool
	// PastMedicine gains nothing from first aid or intensive care.
	PastMedicine bool
	// staysUp makes no roll on a track full of bashing.
	staysUp bool
	// hasTorpor falls into it on a track full of lethal damage.
	hasTorpor bool
}

type healingTimes [Aggravated + 1]core.Minutes

var mortalHealing = healingTimes{Bashing: 15, Lethal: 2 * core.Day, Aggravated: 7 * core.Day}

// The kinds that `mortal` chooses between, on a host of either game.
const (
	Mortal    Kind = 0
	NotMortal Kind = 4
)

// bodies is the table of kinds. A row's place is stored, so a new one goes at the end.
var bodies = [...]Body{
	Mortal: {name: "mortal", healing: mortalHealing},
	{name: "quick-healer", healing: healingTimes{Bashing: 8, Lethal: core.Day, Aggravated: 4 * core.Day}},
	{name: "werewolf", healing: healingTimes{Bashing: 1, Lethal: 15, Aggravated: 7 * core.Day}, shedsBashing: true},
	{name: "vampire", Lifeless: true, PastMedicine: true, staysUp: true, hasTorpor: true},
	NotMortal: {name: "not mortal", healing: mortalHealing, Lifeless: true},
}

// Kinds lists every Kind.
var Kinds = func() (all []Kind) {
	for row := range bodies {
		all = append(all, Kind(row))
	}
	return all
}()

func (k Kind) String() string { return bodies[k].name }

// KindOf reads a sheet's kind.
func KindOf(s *core.Sheet) Kind {
	if s.NotMortal {
		return NotMortal
	}
	return Kind(s.Kind)
}

// On returns a sheet with this kind. NotMortal is stored and exported under a key of its own.
func (k Kind) On(s core.Sheet) core.Sheet {
	s.NotMortal = k == NotMortal
	s.Kind = core.Kind(k)
	if s.NotMortal {
		s.Kind = 0
	}
	return s
}

// BodyOf is the row of a sheet's kind.
func BodyOf(s *core.Sheet) *Body { return &bodies[KindOf(s)] }

// Body is the row of the patient's kind.
func (p Patient) Body() *Body { return BodyOf(&p.Sheet) }

func (p Patient) checkKind() error {
	if p.Sheet.NotMortal && p.Sheet.Kind != 0 {
		return errors.New(`"not_mortal" and "kind" cannot both be given`)
	}
	return nil
}

// TakeSheet gives the patient a new sheet, and fits their track to it. A change of kind restarts
// their healing and ends Torpor, and a full track then has the meaning that the new kind gives it.
func (a Action) TakeSheet(sheet core.Sheet) {
	was := a.Body()
	track := a.Track
	a.Sheet = sheet
	if a.Body() != was {
		a.Mending = 0
		a.endTorpor()
	}
	a.fitTrack()
	// A track that has been resized has had its meaning applied already.
	if !a.Dead && a.Track == track && a.Body().fallsOtherwise(was, track.Last()) {
		a.fallIfFull(a.Under(), false)
	}
	// Nobody stays up on a full track with no Stamina to roll.
	if a.Track.Last() == Bashing && !a.Body().staysUp && !sheet.Has(Stamina) {
		a.KnockedOut = true
	}
}

// fallsOtherwise reports whether a full track that ends in some damage does to this body what it did not do to another.
func (b *Body) fallsOtherwise(other *Body, last Damage) bool {
	if last == Bashing {
		return b.staysUp != other.staysUp
	}
	startsToBleed := other.Lifeless && !b.Lifeless
	return startsToBleed || b.hasTorpor != other.hasTorpor
}

// endTorpor also drops the wake time, which only Torpor allows to be so far off.
func (a Action) endTorpor() {
	if a.Torpor {
		a.Torpor = false
		a.Secrets.WakeIn = 0
	}
}
