package bot_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/core"
)

// foreignWords gives, for a host of one game, the words of the other.
var foreignWords = map[core.Game]string{
	core.NWoD: `(?i)heroic|sohl|coma\b|shock|physician|nurs(e|ing)|staunch|infect|\bhr\b|healing.base|weariness|fatigue|weakness|d100|injury.level|endurance|/wound|\bscar\b`,
	core.SoHL: `(?i)darkness|wod\b|rous(e|ing)|stabili[sz]|\bpool|stamina|dexterity|medicine|willpower|bashing|lethal|aggravated|damage|first.aid|intensive|\btrack|\bbox|edition|/heal\b|stay-up`,
}

func TestAHostOfOneGameHasNoWordOfTheOther(t *testing.T) {
	for host, foreign := range foreignWords {
		t.Run(host.String(), func(t *testing.T) {
			table := bottest.New(t, bot.WithGame(host))
			gm, ana, _ := table.Server()
			for _, spec := range table.Bot.Specs() {
				declared := spec.Usage() + spec.Help
				for _, o := range spec.Options {
					declared += fmt.Sprintln("", o.Name, o.Help, o.Choices)
				}
				if word := regexp.MustCompile(foreign).FindString(declared); word != "" {
					t.Errorf("/%s has %q", spec.Path, word)
				}
				_, example := gm.Parse("%s", strings.Trim(spec.Usage(), "`"))
				for name := range example {
					if _, takes := spec.Option(name); !takes {
						t.Errorf("the example of /%s has %s", spec.Path, name)
					}
				}
			}
			gm.Does("/help").Has("/status").Lacks(foreign)
			ana.Does("/help").Has("/status").Lacks(foreign)
			gm.Does("/campaign settings").Has("player-dice").Lacks(foreign)
			for _, title := range helpTitles(gm) {
				gm.Does("/help topic:%s", title).Lacks(foreign)
			}
			ana.Does("/character add name:Pat")
			ana.Type("/prognosis character:Pat").Refused().Lacks(foreign)
			gm.Does("/ruling unconscious character:Pat").Lacks(foreign)
			ana.Type("/prognosis character:Pat").Lacks(foreign)
			gm.Type("/ruling revive character:Pat").Refused().Lacks(foreign)
		})
	}
}

// helpTitles goes letter by letter, since autocomplete offers only 25 at a time.
func helpTitles(s bottest.Seat) (titles []string) {
	for letter := 'a'; letter <= 'z'; letter++ {
		titles = append(titles, strings.FieldsFunc(s.Completes("help", "topic", string(letter)), func(r rune) bool { return r == ',' })...)
	}
	slices.Sort(titles)
	return slices.Compact(titles)
}

func TestTheOtherGamesCommandsAndOptionsAreRefused(t *testing.T) {
	gm := bottest.OpenOffline(t, filepath.Join(t.TempDir(), "bedside.db"), bot.WithGame(core.SoHL)).GM(1)
	for line, says := range map[string]string{"/rouse pool:5": "no such command", "/character add name:Pat stamina:3": "doesn't take"} {
		reply := gm.Type("%s", line)
		if reply.Verdict != command.Refused || !strings.Contains(reply.Messages[0].Content, says) {
			t.Errorf("%s gave %+v", line, reply)
		}
	}
}

func TestWithBothGamesADescriptionSaysWhich(t *testing.T) {
	begins := map[string]string{"rouse": "World of Darkness: ", "care nurse": "Heroic Lands: ", "coma-advance": "Heroic Lands: ", "time advance": "Pass "}
	for _, spec := range bot.Specs() {
		if !strings.HasPrefix(spec.Help, begins[spec.Path]) || utf8.RuneCountInString(spec.Help) > 100 {
			t.Errorf("/%s is described as %q", spec.Path, spec.Help)
		}
	}
}

func TestTheOtherGamesCharactersGoOnWithNoAdviceThatTheHostCannotFollow(t *testing.T) {
	const (
		bleedingOut = "/damage character:Pat amount:7 type:lethal"
		ofSoHL      = `/(wound|shock|coma|care nurse|ruling (infection|blood))`
		ofNWoD      = `/(rouse|stabilize|stay-up|damage|heal)|Rouse|\bpool\b`
	)
	for _, c := range []struct {
		host           core.Game
		hurt, is, gone string
	}{
		{core.SoHL, bleedingOut, "bleeding out", ofNWoD},
		{core.SoHL, "/damage character:Pat amount:7 type:bashing", "bashing", ofNWoD},
		{core.NWoD, "/coma start character:Pat location:calf injury-level:3", "coma", ofSoHL},
		{core.NWoD, "/wound set character:Pat wound:left thigh injury-level:4 bleeding:true", "bleed", ofSoHL},
		{core.NWoD, "/wound set character:Pat wound:left thigh injury-level:2", "thigh", ofSoHL},
		{core.NWoD, "/shock set character:Pat state:unconscious location:skull injury-level:3", "unconscious", ofSoHL},
		{core.NWoD, "/shock set character:Pat state:stunned", "stunned", ofSoHL},
		{core.NWoD, "/ruling infection character:Pat hr:1", "infect", ofSoHL},
	} {
		t.Run(c.hurt[1:], func(t *testing.T) {
			before, ana, _ := bottest.Server(t)
			ana.Does("/character add name:Pat stamina:2 healing-base:12 shock:50 strength:12")
			before.Does("%s", c.hurt)
			file := before.Does("/campaign export").Messages[0].Files[0].Data

			gm, _, _ := bottest.New(t, bot.WithGame(c.host)).Server()
			gm.Imports(file).Done()
			gm.Does("/status character:Pat").Has("(?i)" + c.is).Lacks(c.gone)
			for _, line := range []string{"/status", "/prognosis character:Pat", "/ruling revive character:Pat", "/ruling wake character:Pat", "/time advance span:30d"} {
				gm.Type("%s", line).Lacks(c.gone)
			}
		})
	}
}
