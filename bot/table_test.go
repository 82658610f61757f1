package bot_test

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/store/archive"
)

// These tests walk the command table, so a new command is covered as soon as it is listed.

// states are the ways that a patient can be, as the lines that put one called %s there.
var states = [][]string{
	{},
	{"/damage character:%s amount:7 type:bashing dice:8 8"},
	{"/damage character:%s amount:8 type:lethal"},
	{"/damage character:%s amount:8 type:lethal stable:true"},
	{"/shock set character:%s state:incapacitated"},
	{"/coma start character:%s location:neck injury-level:3"},
	{"/wound set character:%s wound:neck injury-level:3 bleeding:true", "/wound set character:%s wound:skull injury-level:2"},
	{"/ruling infection character:%s hr:4", "/care nurse patient:%s physician:72"},
	{"/shock set character:%s state:dead"},
}

const fullSheet = "health:7 stamina:2 resolve:2 dexterity:3 medicine:2 healing-base:12 shock:45 strength:12"

// uses gives ways to use a command on a patient: as its example does, with the patient in
// each option that takes a character, and with no more than it needs.
func uses(seat bottest.Seat, spec command.Spec, patient string) []command.Args {
	seat.T.Helper()
	_, example := seat.Parse("/%s %s", spec.Path, spec.Example)
	bare := command.Args{}
	var named []command.Args
	for _, o := range spec.Options {
		switch {
		case o.Kind == command.Upload:
			file, _ := archive.Archive{Settings: seat.Campaign().Settings}.JSON()
			example[o.Name] = seat.Table.Upload("campaign.json", file)
		case o.Completes == command.Characters && example.Has(o):
			example[o.Name] = patient
		}
		if o.Required {
			bare[o.Name] = example[o.Name]
		}
	}
	for _, o := range spec.Options {
		if o.Completes == command.Characters || o.Completes == command.Healers {
			for _, base := range []command.Args{example, bare} {
				args := maps.Clone(base)
				args[o.Name] = patient
				named = append(named, args)
			}
		}
	}
	return append(named, example, bare)
}

// everyUse tries every use of every command on a patient in every state, each on a fresh server.
func everyUse(t *testing.T, prepare func(gm, ana bottest.Seat), patient string, try func(gm, ana, bob bottest.Seat, spec command.Spec, args command.Args)) {
	table := bottest.New(t)
	for _, state := range states {
		gm, ana, _ := table.Server()
		prepare(gm, ana)
		for _, line := range state {
			gm.Does(line, patient)
		}
		scene := gm.Campaign()
		for _, spec := range bot.Specs() {
			seen := map[string]bool{}
			for _, args := range uses(gm, spec, patient) {
				if key := fmt.Sprint(args); !seen[key] {
					seen[key] = true
					gm, ana, bob := table.Server()
					gm.Load(scene)
					try(gm, ana, bob, spec, args)
					table.Settle() // Or a board's own writes would count against the next command.
				}
			}
		}
	}
}

func TestNothingThatAPlayerSeesHoldsASecret(t *testing.T) {
	t.Parallel()
	secret := regexp.MustCompile(`(?i)zorvath|\(hidden\)|precluded|37 minutes|wakes by|GM only|2 characters`)
	prepare := func(gm, ana bottest.Seat) {
		ana.Does("/character add name:Pat %s", fullSheet)
		gm.Does("/character add name:Zorvath hidden:true player:%d %s", bottest.Ana, fullSheet)
		gm.Does("/damage character:Pat amount:7 type:lethal stable:true")
		gm.Does("/ruling injuries character:Pat waking:precluded")
		gm.Does("/ruling wake character:Pat in:37m")
	}
	told := false
	everyUse(t, prepare, "Zorvath", func(gm, ana, _ bottest.Seat, spec command.Spec, args command.Args) {
		check := func(what, seen string) {
			t.Helper()
			if leak := secret.FindString(seen); leak != "" {
				t.Fatalf("with /%s %v, %s gave away %q:\n%s", spec.Path, args, what, leak, seen)
			}
		}
		// A player who guesses the name hears just what any wrong name gets.
		guess, wrong, onPat := command.Args{}, command.Args{}, command.Args{}
		for name, value := range args {
			guess[name], wrong[name], onPat[name] = value, strings.ReplaceAll(value, "Zorvath", "Quillon"), strings.ReplaceAll(value, "Zorvath", "Pat")
		}
		if !maps.Equal(guess, wrong) {
			if got, want := ana.Send(spec.Path, guess).Text(), ana.Send(spec.Path, wrong).Text(); strings.ReplaceAll(got, "Zorvath", "Quillon") != want {
				t.Fatalf("/%s %v told a hidden name from a wrong one:\n%s\n%s", spec.Path, args, got, want)
			}
			check("the player's own command", ana.Send(spec.Path, onPat).Text())
			check("the GM's command on a known character", gm.Send(spec.Path, onPat).ForPlayers().Text())
		}
		reply := gm.Send(spec.Path, args)
		told = told || secret.MatchString(reply.Text())
		check("the public card", reply.ForPlayers().Text())
		check("the undo", gm.Type("/undo").ForPlayers().Text())
		check("the history", ana.Type("/history").Text()+ana.Type("/history character:Pat").Text())
		check("a suggestion", ana.Type("/status character:Zorvat").Text())
		for _, o := range spec.Options {
			if o.Completes != command.Nothing {
				check("autocomplete", ana.Completes(spec.Path, o.Name, ""))
			}
		}
	})
	if !told {
		t.Error("no secret reached the GM either, so this test saw nothing")
	}
}

func TestEveryNumberIsRefusedPastItsRange(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	for _, spec := range bot.Specs() {
		for _, o := range spec.Options {
			if o.Kind != command.Integer {
				continue
			}
			for _, past := range []int{o.Min - 1, o.Max + 1} {
				args := uses(gm, spec, "Pat")[0]
				args[o.Name] = fmt.Sprint(past)
				gm.Send(spec.Path, args).Refused(fmt.Sprintf("%s takes a whole number from %d to %d", o.Name, o.Min, o.Max))
			}
		}
	}
}
