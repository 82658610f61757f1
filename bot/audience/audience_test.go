package audience

import (
	"maps"
	"path/filepath"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
	"bedside/store"
	"bedside/store/migrate"
)

// atATable gives a test the players' audience, a GM's, and the person who plays at the table.
func atATable(t *testing.T, test func(players, gm *Audience, ana store.Person)) {
	t.Helper()
	records, err := store.Open(filepath.Join(t.TempDir(), "bedside.db"), migrate.Upgrade)
	if err != nil {
		t.Fatal(err)
	}
	defer records.Close()
	err = records.Update(t.Context(), 1, func(tx *store.Tx) error {
		campaign := tx.Campaign(store.FirstCampaign)
		ana := tx.Enrol(store.Account{User: 7, Name: "ana"})
		test(Players(tx.View, &campaign), Only(tx.View, &campaign, 0, true), ana)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnUnclassifiedFieldIsWithheldAtAnyDepth(t *testing.T) {
	type pair struct{ Old, New int }
	type sealed struct{ Old, unexported int }
	type record struct {
		Old, New, Trait int
		Inner           pair
		List            []pair
		Sealed          sealed
	}
	m := newMask[record](map[string]class{"Old": open, "Trait": openIfPlayed, "Inner.Old": open, "List.Old": open, "Sealed.Old": open})
	for played, want := range map[bool]record{
		true:  {Old: 1, Trait: 3, Inner: pair{Old: 4}},
		false: {Old: 1, Inner: pair{Old: 4}},
	} {
		list := []pair{{6, 7}}
		got := record{1, 2, 3, pair{4, 5}, list, sealed{8, 9}}
		if !m.blank(&got, played) || !reflect.DeepEqual(got, want) || list[0].New != 7 {
			t.Errorf("played %v: got %+v and left the list %v, want %+v and the list untouched", played, got, list, want)
		}
		if m.blank(&got, played) {
			t.Errorf("played %v: fields that held nothing were reported as withheld", played)
		}
	}
}

// without takes a line out of a table for the length of a test.
func without[Key comparable](t *testing.T, table map[Key]class, key Key) {
	was := table[key]
	delete(table, key)
	t.Cleanup(func() { table[key] = was })
}

func TestAnUnclassifiedEventTimerTraitOrSignIsWithheld(t *testing.T) {
	without(t, events, reflect.TypeFor[store.Edited]())
	without(t, timers, sohl.ToRest)
	without(t, traits, sohl.Will)
	without(t, signs, store.Ailing)
	atATable(t, func(players, gm *Audience, ana store.Person) {
		pat := store.Character{Owner: ana}
		pat.Weariness = 5
		pat.Sheet = pat.Sheet.With(sohl.Will, 12)
		o := store.Outcome{Parts: []store.Part{{Before: pat, After: pat, Events: store.EventsOf(store.Edited{})}}}
		for to, want := range map[*Audience]bool{players: false, gm: true} {
			_, timer := maps.Collect(to.Character(&pat).Running())[sohl.ToRest]
			_, trait := to.Character(&pat).Sheet.Given(sohl.Will)
			event := to.Outcome(&o).HasNews()
			if timer != want || trait != want || event != want || to.Withheld() == want {
				t.Errorf("GM %v: shown the timer %v, the trait %v, the event %v; withheld %v", to.gm, timer, trait, event, to.Withheld())
			}
		}
	})
	summary := store.Summary{Signs: store.Ailing | store.Wounded}
	blankSummary(&summary, true)
	if summary.Signs != store.Wounded {
		t.Errorf("players are shown the signs %b, want only Wounded", summary.Signs)
	}
}

func TestASummaryOfTheGMsOwnHidesTheSheetAndWhatFallsDue(t *testing.T) {
	got := store.Summary{Condition: rules.Awake, Signs: store.Wounded | store.CanHeal | store.CanGiveIntensiveCare | store.IsPhysician, DueAt: 90}
	blankSummary(&got, false)
	if want := (store.Summary{Condition: rules.Awake, Signs: store.Wounded}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestPlayersGetTrueCountdownsAndNoSecrets(t *testing.T) {
	atATable(t, func(players, gm *Audience, ana store.Person) {
		rulestest.Check(t, func(t *rapid.T) {
			owner := rapid.SampledFrom([]store.Person{0, ana}).Draw(t, "owner")
			c := store.Character{Owner: owner, Character: rulestest.Character(t)}
			countdowns := maps.Collect(c.Running())
			known := players.Character(&c)
			for timer, left := range known.Running() {
				if left != countdowns[timer] || timer == rules.ToComeRound || timer == nwod.ToWakeByRuling {
					t.Fatalf("players are shown %v on %s, where the true countdowns are %v", left, timer, countdowns)
				}
			}
			if known.Condition() != c.Condition() {
				t.Fatalf("players are shown %v for %v", known.Condition(), c.Condition())
			}
			if known.RuledOutFor != 0 || !reflect.ValueOf(known.Secrets).IsZero() {
				t.Fatalf("players are shown a ruling: %+v", known.state)
			}
			sheet := c.Sheet
			if owner == 0 {
				sheet = core.Sheet{}
			}
			if known.Sheet != sheet {
				t.Fatalf("players are shown the sheet %+v, want %+v", known.Sheet, sheet)
			}
			whole := gm.Character(&c)
			shown := rules.Character{Life: whole.Life, HealthState: nwod.HealthState(whole.healthFields), Secrets: whole.Secrets, InjuryState: sohl.InjuryState(whole.injuryFields)}
			if !c.Equal(&shown) || !maps.Equal(maps.Collect(whole.Running()), countdowns) {
				t.Fatalf("a GM is shown %+v of %+v", whole.state, c.Character)
			}
		})
	})
}

// One more box of bashing starts a mortal with this track bleeding out, but not one who is not mortal.
func TestPlayersGetAPlainMortalsForecastForTheGMsOwn(t *testing.T) {
	atATable(t, func(players, gm *Audience, ana store.Person) {
		var count store.Character
		count.Sheet.NotMortal = true
		count.Track = rulestest.Track("XXXXXX/")
		count.KnockedOut = true
		played := count
		played.Owner = ana
		for _, test := range []struct {
			name string
			of   *Character
			want rules.Condition
		}{
			{"players, of the GM's own", players.Character(&count), rules.BleedingOut},
			{"players, of a player's character", players.Character(&played), rules.Unconscious},
			{"a GM", gm.Character(&count), rules.Unconscious},
		} {
			if got := test.of.Forecast().AfterBotchedRouse(); got != test.want {
				t.Errorf("%s: a botched Rouse would leave them %v, want %v", test.name, got, test.want)
			}
		}
	})
}
