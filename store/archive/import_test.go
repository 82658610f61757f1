package archive_test

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
	"bedside/store"
	"bedside/store/archive"
)

const sample = `{
  "format": "bedside-campaign",
  "version": 2,
  "settings": {"edition": "2e", "stabilize": "core", "patient_roll": "off", "awake_minutes": 5, "player_dice": false},
  "clock_minutes": 90,
  "characters": [
    {"name": "José", "player": "7", "traits": {"health": 3}, "track": {"boxes": 3, "lethal": 3}, "stable": true}
  ]
}`

func edited(old, with string) string { return strings.Replace(sample, old, with, 1) }

func TestAFileAsPeopleSaveItReadsTheSame(t *testing.T) {
	want := archive.Archive{Settings: rules.Settings{HouseRules: nwod.HouseRules{Edition: 1, AwakeMinutes: 5}}, Clock: 90, Characters: []archive.Archived{{
		Player: 7, Character: store.Character{Name: "José", Character: rules.Character{
			Life:        core.Life{Sheet: core.Sheet{}.With(nwod.Health, 3)},
			HealthState: nwod.HealthState{Track: rulestest.Track("XXX"), Stable: true},
		}},
	}}}
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(sample)
		return text
	}
	for form, file := range map[string]string{
		"plain": sample, "BOM": "\ufeff" + sample, "CRLF": strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
		"reordered":        strings.TrimSuffix(edited(`"version": 2,`, ""), "}") + `, "version": 2}`,
		"case and spaces":  edited(`"edition": "2e"`, `"Edition": " 2E "`),
		"decomposed name":  edited("José", ` Jose\u0301 `),
		"defaults omitted": edited(`, "stabilize": "core", "patient_roll": "off", "awake_minutes": 5, "player_dice": false`, ""),
	} {
		if got, err := archive.Read([]byte(file)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", form, got, err)
		}
	}
}

func TestAWrongFileIsRefusedWithThePlaceAndTheCause(t *testing.T) {
	for _, tc := range [][2]string{
		{"", "empty or cut short"},
		{sample[:100], "cut short, at line 4"},
		{sample + "}", "line 9 is not valid JSON: invalid character '}'"},
		{"[]", "line 1 should hold an object"},
		{"{}", "not a Bedside export"},
		{`{"format": "bedside-campaign", "version": 1}`, `no "characters" list`},
		{edited(`"name"`, `"nmae"`), `line 7 (character 1) has the unknown key "nmae"`},
		{edited(`"stable": true`, `"stable": true, "STABLE": false`), "duplicate"},
		{edited(`"health": 3`, `"health": 3, "Health": 4`), `unknown key "Health"`},
		{edited(`"stable": true`, `"version": 3`), `unknown key "version"`},
		{`{"version": 3, "novelty": null}`, "version 3, from a newer Bedside"},
		{edited("é", "\xe9"), "line 7 (character 1, name) is not valid JSON: invalid UTF-8"},
		{edited(`"lethal"`, `"leathal"`), `line 7 (character 1, track) has the unknown key "leathal"`},
		{edited(`"lethal": 3`, `"lethal": 3, "lethal": 2`), "line 7 (character 1, track, lethal) is not valid JSON: duplicate"},
		{edited(`"lethal": 3`, `"lethal": "3"`), "line 7 (character 1, track, lethal) should hold a whole number"},
		{edited(`"lethal": 3`, `"lethal": 4`), "character 1 (José), lethal damage is 4, but must be from 0 to 3"},
		{edited(`"lethal": 3`, `"lethal": 2`), "can be stable only on a full track"},
		{edited(`"lethal": 3}, "stable": true`, `"aggravated": 3}`), "means death"},
		{edited(`"health": 3`, `"health": 51`), "Health is 51"},
		{edited(`"health": 3`, `"health": 65539`), "health) should hold a whole number"},
		{edited(`"health": 3`, `"health": 4`), "the sheet gives 4"},
		{edited(`"7"`, `7`), "Discord user id"},
		{edited(`"player": "7"`, `"player": "ana"`), "Discord user id"},
		{edited(`"player": "7"`, `"coma": {"hr": 3, "next_roll_minutes": 0, "spent_minutes": 0}`), "the wait for the coma's roll is 0"},
		{edited(`"player": "7"`, `"coma": {"hr": 3, "next_roll_minutes": 9, "spent_minutes": 0}, "shock": "unconscious"`), "lacks Healing Base"},
		{edited(`"player": "7"`, `"shock": "dazed"`), `"dazed", but must be one of none, stunned`},
		{edited(`"José"`, `" "`), "the name has nothing in it"},
		{edited(`[`, `[{"name": "JOSÉ"},`), "character 2 (José), the name is also that of character 1"},
		{edited(`[`, `[`+strings.Repeat("{},", 2_000_000)), "line 6 (character 2001) is one too many for a list that holds at most 2000"},
		{edited(`"2e"`, `"3e"`), "line 4 (settings, edition) is \"3e\", but must be one of 1e, 2e"},
		{edited(`"health"`, `"helth"`), `line 7 (character 1, traits) has the unknown key "helth"`},
		{`{"format": "bedside-campaign", "version": 1, "clock_minutes": 0, "characters": [{"name": "Al", "shock": {"state": "dazed"}}]}`, `character 1 (Al), the shock state is "dazed"`},
		{edited(`"awake_minutes": 5`, `"awake_minutes": 0`), "in settings, awake minutes is 0"},
		{edited(`"player": "7"`, `"hidden": null`), "line 7 (character 1, hidden) is null"},
		{edited(`"7"`, `""`), "line 7 (character 1, player) is empty"},
		{edited(`"2e"`, `""`), "line 4 (settings, edition) is empty"},
		{edited(`"clock_minutes": 90,`, ""), `line 9 ends without the key "clock_minutes"`},
		{edited(`"player": "7"`, `"intensive_care": {"next_roll_minutes": 9}`), `line 7 (character 1, intensive_care) ends without the key "pool"`},
		{edited(`"name": "José", `, ""), `line 7 (character 1) ends without the key "name"`},
		{edited(`"José"`, `" "`), "in character 1, the name"},
		{edited(`"player": "7"`, `"shock": "unconscious"`), "character 1 (José), the wait for the Re-Test is 0"},
		{edited(`"player": "7"`, `"infection": {"hr": 3}`), `(character 1, infection) ends without the key "next_roll_minutes"`},
		{edited(`"boxes": 3, `, ""), `(character 1, track) ends without the key "boxes"`},
		{edited(`"player": "7"`, `"foreseen_rolls": [`+strings.Repeat("{},", 2_000_000)+`{}]`), "holds at most 1000"},
		{edited(`true}`, `true,}`), "line 7 (character 1) is not valid JSON: invalid character ','"},
		{edited(`90,`, `90`), "line 6 is not valid JSON: invalid character '\"' after object value (expecting ','"},
		{edited(`90,`, `90, // an hour and a half`), "line 5 is not valid JSON: invalid character '/'"},
		{edited(`"José"`, `“José”`), "line 7 (character 1, name) is not valid JSON: invalid character '“'"},
		{edited(`"José"`, `"Jo\sé"`), "line 7 (character 1, name) is not valid JSON: invalid escape"},
		{edited(`true`, `True`), "line 7 (character 1, stable) is not valid JSON: invalid character 'T'"},
		{edited(`"traits": {"health": 3}, "track": {"boxes": 3, "lethal": 3}`, `"mending_minutes": 1`), "character 1 (José), mending is 1"},
		{edited(`, "track": {"boxes": 3, "lethal": 3}`, ""), "stable only on a full track"},
		{edited(`"player": "7"`, `"wounds": [{"location": "calf", "level": 1, "treated": true}]`), "a wound's HR is 0"},
		{edited(`3}`, `3, "shock": 50, "healing_base": 9}, "shock": "unconscious", "retest_in_minutes": 9`), "the wound that a coma would be reckoned from is unknown"},
		{"Day 1, 00:00 Pat was added", "line 1 is not valid JSON"},
		{"\x1f\x8b\x08", "damaged or cut short"},
		{edited(`90`, `-1`), "clock_minutes is -1"},
		{sample + strings.Repeat(" ", archive.MaxBytes), "8 MiB an import"},
	} {
		if _, err := archive.Read([]byte(tc[0])); err == nil || !strings.Contains(err.Error(), tc[1]) {
			t.Errorf("got %v, want %q", err, tc[1])
		}
	}
}

func TestNullIsRefusedAtEveryKeyOfAReleasedExport(t *testing.T) {
	value := regexp.MustCompile(`": ("[^"]*"|\w+)`)
	for _, name := range []string{"v1/campaign.json", "v2/campaign.json"} {
		file := string(released(t, name))
		for _, at := range value.FindAllStringSubmatchIndex(file, -1) {
			if _, err := archive.Read([]byte(file[:at[2]] + "null" + file[at[3]:])); err == nil {
				t.Errorf("%s: null was accepted after %q", name, file[max(0, at[0]-30):at[2]])
			}
		}
	}
}

// An export leaves out flags and counts that are 0, so only the keys that it always writes can be missed.
func TestAKeyThatEveryExportHasCannotBeLeftOut(t *testing.T) {
	// An untreated wound needs no HR.
	file := regexp.MustCompile(`"hr": 3,\s*"may_last"`).ReplaceAllString(string(released(t, "v2/campaign.json")), `"may_last"`)
	for _, key := range []string{
		"clock_minutes", "name", "boxes", "shock_value", "injury_level", "hr", "next_roll_minutes", "spent_minutes",
		"pool", "now", "bonus", "location", "level", "next_test_minutes", "d100",
	} {
		pair := `"` + key + `": ("[^"]*"|\w+)`
		places := regexp.MustCompile(`,\s*`+pair+`|`+pair+`,?`).FindAllStringIndex(file, -1)
		if places == nil {
			t.Errorf("the export has no %s", key)
		}
		for _, at := range places {
			if _, err := archive.Read([]byte(file[:at[0]] + file[at[1]:])); err == nil {
				t.Errorf("the file was accepted without %q, at byte %d", file[at[0]:at[1]], at[0])
			}
		}
	}
}

func FuzzReadArchive(f *testing.F) {
	released, err := os.ReadFile("../testdata/v1/campaign.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add([]byte(sample))
	f.Add(released)
	f.Fuzz(func(t *testing.T, file []byte) {
		saved, err := archive.Read(file)
		if err != nil {
			return
		}
		saved.ListsGMs = false
		written, err := saved.JSON()
		if again, unread := archive.Read(written); err != nil || unread != nil || !reflect.DeepEqual(again, saved) {
			t.Fatalf("it does not read back (%v, %v):\n%s", err, unread, written)
		}
		// Whatever is accepted must be fit to play.
		for _, c := range saved.Characters {
			table := rules.Referee{Settings: saved.Settings, Dice: rulestest.Seeded(1)}
			timeline, err := table.Advance([]rules.Character{c.Character.Character}, rules.Passage{Span: core.Week})
			if err != nil || timeline.Characters[0].Validate() != nil {
				t.Fatalf("%+v became %+v: %v", c, timeline.Characters, err)
			}
		}
	})
}

func TestImpossibleWoundsAndCareAreRefused(t *testing.T) {
	const cut = `"location": "calf", "aspect": "edged", "level": 2, "hr": 3`
	wound := func(old, with string) string { return `"wounds": [{` + strings.Replace(cut, old, with, 1) + `}]` }
	extra := func(keys string) string { return wound(`"hr": 3`, `"hr": 3, `+keys) }
	read := func(keys string) error {
		_, err := archive.Read([]byte(edited(`"health": 3}`, `"health": 3, "healing_base": 12, "shock": 50}, `+keys)))
		return err
	}
	if err := read(wound("", "")); err != nil {
		t.Fatal(err)
	}
	for _, tc := range [][2]string{
		{wound("calf", "tail"), `"tail", but must be one of skull`},
		{wound(`"calf"`, `"skull", "side": "left"`), "the skull has no left and right"},
		{wound(`"location": "calf",`, ""), `(character 1, wound 1) ends without the key "location"`},
		{wound("2", "6"), "a wound's level is 6"},
		{wound("3", `7, "treated": true`), "a wound's HR is 7"},
		{wound("3", "5"), "an untreated wound has no HR"},
		{extra(`"number": -1`), "a wound's number is -1"},
		{extra(`"clean": true`), "clean only once it is treated"},
		{extra(`"age_minutes": -1`), "a wound's age is -1"},
		{extra(`"bleeding": {"next_test_minutes": 5}`), `ends without the key "now"`},
		{extra(`"bleeding": {"now": true, "next_test_minutes": 6}`), "Blood Loss Test is 6"},
		{extra(`"bleeding": {"now": true, "next_test_minutes": 5, "stopping": true}`), `has been "tried"`},
		{extra(`"bleeding": {"now": true, "next_test_minutes": 5}`), "lacks Strength"},
		{`"wounds": 3`, "(character 1, wounds) should hold a list"},
		{`"wounds": [` + strings.Repeat("{},", 2_000_000) + `{}]`, "line 7 (character 1, wound 21) is one too many"},
		{`"lasting_harm": [` + strings.Repeat("{},", 8) + `{}]`, "(character 1, lasting_harm 9) is one too many"},
		{`"lasting_harm": [{"part": "leg", "penalty": 30}]`, "lasting harm is 30"},
		{`"lasting_harm": [{"part": "leg", "penalty": 5}, {"part": "leg", "penalty": 5}]`, "each part once"},
		{`"blood_lost": 100, "regain_blood_minutes": 9`, "the blood lost is 100"},
		{`"blood_lost": 1`, "waiting to regain it"},
		{`"infection": {"hr": 6, "next_roll_minutes": 9}`, "Infection HR is 6"},
		{`"nursing": {"now": true, "bonus": 2}`, "nursed only in a coma"},
		{`"nursing": {"now": true, "bonus": 6}`, "a nurse's bonus is 6"},
		{`"first_aid_successes": 1`, "only while there is bashing"},
		{`"intensive_care": {"pool": 3}`, `ends without the key "next_roll_minutes"`},
		{`"intensive_care": {"pool": 3, "next_roll_minutes": 9, "successes": 10}`, "successes is 10"},
	} {
		if err := read(tc[0]); err == nil || !strings.Contains(err.Error(), tc[1]) {
			t.Errorf("got %v, want %q", err, tc[1])
		}
	}
}

func released(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
