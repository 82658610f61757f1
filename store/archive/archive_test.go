package archive_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bedside/bot/bottest"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
	"bedside/store"
	"bedside/store/archive"
)

// crowded gives a full campaign of the longest names and lists, drawn at random so that it packs badly.
func crowded() archive.Archive {
	luck := rand.New(rand.NewPCG(1, 2))
	saved := archive.Archive{Settings: rules.DefaultSettings()}
	for n := range store.MaxCharacters {
		c := archive.Archived{Player: store.UserID(luck.Uint64() | 1<<63)}
		for range 64 {
			c.Name += string(rune(0x20000 + luck.IntN(40_000)))
		}
		for _, trait := range rules.Traits {
			c.Sheet = c.Sheet.With(trait, trait.Range().Max)
		}
		c.Track = nwod.Track{Boxes: nwod.Health.Range().Max, Aggravated: 10, Lethal: 10, Bashing: 10}
		c.Ahead = core.Minutes(luck.Int64N(int64(core.MaxTime)))
		c.Infection = sohl.Course{HR: 3, NextRoll: 1000}
		for range sohl.MostWounds {
			c.Wounds = append(c.Wounds, sohl.Wound{
				Description: sohl.Description{Location: sohl.Locations[len(sohl.Locations)-1-luck.IntN(4)], Side: sohl.Right, Aspect: sohl.Piercing, Level: sohl.Level(1 + luck.IntN(5))},
				HR:          sohl.HR(1 + luck.IntN(5)), Treated: true, Clean: true, MayLast: true,
				Age: core.Minutes(luck.Int64N(int64(core.MaxTime))), Number: 1 + luck.IntN(sohl.WoundNumberRange.Max),
				Bleeding: sohl.Bleeding{Now: true, NextTest: core.Minutes(1 + luck.IntN(5)), Tried: true, Stopping: true},
			})
		}
		if n > 0 { // The first is everyone's carer, and so is awake.
			c.Shock = sohl.Unconscious
			c.Coma = sohl.Coma{Course: sohl.Course{HR: 3, NextRoll: 100_000}, Spent: 100_000}
			c.Nursing = sohl.Nursing{Now: true, Bonus: 1}
			c.IntensiveCare = nwod.IntensiveCare{Pool: 10, NextRoll: 60}
			c.CarerNames = archive.CarerNames{Nurse: saved.Characters[0].Name, Doctor: saved.Characters[0].Name}
			for range sohl.MostForeseen {
				c.Secrets.Foreseen = append(c.Secrets.Foreseen, sohl.ForeseenRoll{Test: 1 + luck.IntN(100), Days: 1 + luck.IntN(10)})
			}
		}
		saved.Characters = append(saved.Characters, c)
	}
	return saved
}

func TestTheLargestCampaignsExportCanBeImported(t *testing.T) {
	t.Parallel()
	gm, _, _ := bottest.Server(t)
	want := crowded()
	gm.Load(want)
	file := gm.Does("/campaign export").Has("campaign.json.gz holds").Messages[0].Files[0]
	got, err := archive.Read(file.Data)
	if err != nil || file.Name != "campaign.json.gz" || len(file.Data) > 10<<20 || len(got.Characters) != 2000 {
		t.Fatalf("%s has %d characters in %d bytes: %v", file.Name, len(got.Characters), len(file.Data), err)
	}
	byName := map[string]rules.Character{}
	for _, c := range want.Characters {
		byName[c.Name] = c.Character.Character
	}
	for _, c := range got.Characters {
		if !reflect.DeepEqual(c.Character.Character, byName[c.Name]) {
			t.Fatalf("%+v became %+v", byName[c.Name], c)
		}
	}
}

func TestAFullCampaignOfOrdinaryCharactersExportsAsIndentedJSON(t *testing.T) {
	file, err := bottest.Ward(store.MaxCharacters, bottest.Name).JSON()
	if err != nil || archive.FileName(file) != "campaign.json" || !bytes.HasPrefix(file, []byte("{\n  \"format\": ")) {
		t.Errorf("it begins %.40q: %v", file, err)
	}
}

func TestASmallFileThatUnpacksWithoutEndIsRefusedAsHeavyWork(t *testing.T) {
	var member bytes.Buffer
	packer := gzip.NewWriter(&member)
	_, _ = io.WriteString(packer, strings.Repeat(" ", 1<<20)) // A buffer cannot fail.
	_ = packer.Close()
	file := bytes.Repeat(member.Bytes(), 4000)
	if _, err := archive.Read(file); err == nil || !strings.Contains(err.Error(), "24 MiB") {
		t.Errorf("got %v", err)
	}
	if archive.Weight(member.Bytes()) < archive.Weight(make([]byte, archive.MaxBytes)) {
		t.Error("a packed file is weighed by its packed size")
	}
}

func TestEveryCharacterExportsAndImports(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		referee := rulestest.Referee(t)
		c := rulestest.Character(t)
		for range 40 {
			_, effect, err := rulestest.Act(t, referee, c)
			if err != nil {
				continue
			}
			c = effect.Character
			want := archive.Archive{Settings: referee.Settings, Characters: []archive.Archived{{Character: store.Character{Name: "Pat", Character: c}}}}
			file, err := want.JSON()
			if err != nil {
				t.Fatal(err)
			}
			if got, err := archive.Read(file); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s\nwas read as %+v, %v", file, got, err)
			}
		}
	})
}
