package rules_test

import (
	"errors"
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
)

var skullS3 = sohl.Trauma{ShockValue: 5, InjuryLevel: 3}

// A bed holds one patient through a test. Each action names the dice that it must draw.
type bed struct {
	rules.Character
	t        *testing.T
	settings rules.Settings
	moments  []rules.Moment
}

type traits map[core.Trait]int

func admit(t *testing.T, given traits) *bed {
	t.Helper()
	b := &bed{t: t, settings: rules.DefaultSettings()}
	return b.edit(given, "")
}

// wounded admits a patient with the given track, stable if it is full of lethal damage.
func wounded(t *testing.T, track string) *bed {
	t.Helper()
	want := rulestest.Track(track)
	b := admit(t, traits{nwod.Health: want.Boxes})
	for _, kind := range []nwod.Damage{nwod.Aggravated, nwod.Lethal, nwod.Bashing} {
		if want.Count(kind) > 0 {
			b.keep(b.with("").NWoD(b.Character, nwod.TakeBlow(nwod.Blow{Amount: want.Count(kind), Kind: kind, Stable: true})))
		}
	}
	return b
}

func (b *bed) with(faces string) rules.Referee {
	return rules.Referee{Settings: b.settings, Dice: rulestest.Faces(b.t, faces)}
}

func (b *bed) keep(effect rules.Effect, err error) *bed {
	b.t.Helper()
	if err := errors.Join(err, effect.Character.Validate()); err != nil {
		b.t.Fatal(err)
	}
	b.Character = effect.Character
	return b
}

func (b *bed) edit(given traits, faces string) *bed {
	b.t.Helper()
	sheet := b.Sheet
	for trait, value := range given {
		sheet = sheet.With(trait, value)
	}
	return b.keep(b.with(faces).Edit(b.Character, sheet, b.Weariness))
}

func (b *bed) hit(amount int, kind nwod.Damage, faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).NWoD(b.Character, nwod.TakeBlow(nwod.Blow{Amount: amount, Kind: kind})))
}

func (b *bed) rouse(pool int, faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).NWoD(b.Character, nwod.Rouse(rules.Effort{Pool: &pool}.NWoD())))
}

func (b *bed) aid(pool int, faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).NWoD(b.Character, nwod.Stabilize(rules.Effort{Pool: &pool}.NWoD())))
}

func (b *bed) shock(wound sohl.Trauma, faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).SoHL(b.Character, sohl.ShockTest(wound, false, 0)))
}

func (b *bed) coma(wound sohl.Trauma, faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).SoHL(b.Character, sohl.StartComa(wound)))
}

func (b *bed) pass(span core.Minutes, faces string) *bed {
	b.t.Helper()
	timeline, err := b.with(faces).Advance([]rules.Character{b.Character}, rules.Passage{Span: span, Alone: true})
	if err != nil {
		b.t.Fatal(err)
	}
	b.moments = timeline.Moments
	return b.keep(rules.Effect{Character: timeline.Characters[0]}, nil)
}

func (b *bed) is(want rules.Condition) *bed {
	b.t.Helper()
	equal(b.t, "condition", b.Condition(), want)
	return b
}

func (b *bed) shows(want string) *bed {
	b.t.Helper()
	equal(b.t, "track", b.Track.String(), want)
	return b
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// refusal checks that an action was refused for the given reason.
func refusal(t *testing.T, want error) func(rules.Effect, error) {
	t.Helper()
	return func(_ rules.Effect, got error) {
		t.Helper()
		if got == nil || got.Error() != want.Error() {
			t.Fatalf("got error %v, want %v", got, want)
		}
	}
}
