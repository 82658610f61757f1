package bot_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/rulestest"
	"bedside/store"
	"bedside/store/archive"
	"bedside/store/names"
)

// awkward draws text that costs the most to escape, count or show.
var awkward = rapid.OneOf(
	rapid.StringOfN(rapid.RuneFrom([]rune("*_`@\\<😵\U0010FFFDaé.: ")), 1, 64, -1),
	rapid.Map(rapid.RuneFrom([]rune("*@`😵\uFDFA")), func(r rune) string { return strings.Repeat(string(r), 64) }),
	rapid.StringN(1, 64, -1),
)

func drawCampaign(t *rapid.T) archive.Archive {
	saved := archive.Archive{Settings: rulestest.Referee(t).Settings, Clock: rulestest.Span(t)}
	valid := awkward.Filter(func(name string) bool { clean, err := names.Clean(name); return err == nil && clean == name })
	for _, name := range rapid.SliceOfNDistinct(valid, 1, 4, names.Key).Draw(t, "names") {
		saved.Characters = append(saved.Characters, archive.Archived{
			Character: store.Character{Name: name, Hidden: rapid.Bool().Draw(t, "hidden"), Character: rulestest.Character(t)},
			Player:    rapid.SampledFrom([]store.UserID{0, store.UserID(bottest.Ana)}).Draw(t, "player"),
		})
	}
	return saved
}

// drawUse draws a command with all that it needs, and some of what it takes.
func drawUse(t *rapid.T, gm bottest.Seat, cast []archive.Archived) (string, command.Args) {
	specs := bot.Specs()
	spec, args := specs[rulestest.Seeded(rapid.Uint64().Draw(t, "command")).Roll(100)%len(specs)], command.Args{}
	for _, o := range spec.Options {
		named := o.Completes == command.Characters || o.Completes == command.Healers
		if !o.Required && rapid.IntRange(0, 4).Draw(t, "leave out") < 4 && (!named || rapid.Bool().Draw(t, "unnamed")) {
			continue
		}
		var value *rapid.Generator[string]
		switch {
		case named && len(cast) > 0:
			value = rapid.Map(rapid.SampledFrom(cast), func(c archive.Archived) string { return c.Name })
		case o.Choices != nil:
			value = rapid.SampledFrom(o.Choices)
		case o.Kind == command.Integer:
			value = rapid.Map(rapid.IntRange(o.Min, o.Max), func(n int) string { return fmt.Sprint(n) })
		case o.Kind == command.Boolean:
			value = rapid.SampledFrom([]string{"true", "false"})
		case o.Kind == command.Upload:
			file, _ := drawCampaign(t).JSON()
			value = rapid.Just(gm.Table.Upload("campaign.json", file))
		case o.Kind != command.Text:
			value = rapid.Just(fmt.Sprint(bottest.Bob))
		case strings.Contains(o.Help, "1d 6h"):
			value = rapid.Just(rulestest.Span(t).String())
		default:
			value = awkward
		}
		args[o.Name] = value.Draw(t, o.Name)
	}
	return spec.Path, args
}

// The loopback Discord fails the test on any reply that Discord would reject.
func TestEveryEntryUndoesAndEveryCampaignExports(t *testing.T) {
	t.Parallel()
	table := bottest.New(t)
	rulestest.Check(t, func(t *rapid.T) {
		gm, _, _ := table.Server()
		gm.T = t
		gm.Load(drawCampaign(t))
		past := []archive.Archive{gm.Campaign()}
		for range 12 {
			path, args := drawUse(t, gm, past[len(past)-1].Characters)
			if path == "undo" || path == "privacy" || strings.HasPrefix(path, "campaign") && path != "campaign settings" && path != "campaign import" {
				continue
			}
			reply := gm.Send(path, args)
			for reply.Verdict == command.Refused && len(reply.Messages[0].Buttons) > 0 {
				reply = gm.PressesID(reply.Messages[0], reply.Messages[0].Buttons[0].ID)
			}
			t.Logf("/%s %v: %s", path, args, reply.Verdict)
			if now := gm.Campaign(); reply.Verdict == command.Faulted {
				t.Fatalf("/%s %v faulted", path, args)
			} else if strings.Contains(reply.Raw(), "[Undo]") || path == "character add" && reply.Verdict == command.Answered {
				past = append(past, now)
				if rapid.Bool().Draw(t, "undo and redo") {
					gm.Presses(gm.Does("/undo"), "Redo").Done()
					requireCampaign(t, gm, now, "redo")
				}
			} else if !reflect.DeepEqual(now, past[len(past)-1]) {
				t.Fatalf("/%s %v changed the campaign and offered no undo", path, args)
			}
		}
		copied, _, _ := table.Server()
		copied.T = t
		copied.Imports(gm.Does("/campaign export").Messages[0].Files[0].Data).Done()
		if got := copied.Campaign(); !reflect.DeepEqual(got, past[len(past)-1]) {
			t.Fatalf("exported\n%+v\nand imported\n%+v", past[len(past)-1], got)
		}
		undos := make([]bottest.Reply, len(past)-1)
		for i := len(past) - 2; i >= 0; i-- {
			undos[i] = gm.Does("/undo")
			requireCampaign(t, gm, past[i], "undo")
		}
		for i, undo := range undos {
			gm.Presses(undo, "Redo").Done()
			requireCampaign(t, gm, past[i+1], "redo")
		}
		gm.Does("/history")
	})
}

func requireCampaign(t bottest.Tester, seat bottest.Seat, want archive.Archive, after string) {
	t.Helper()
	if got := seat.Campaign(); !reflect.DeepEqual(got, want) {
		t.Fatalf("%s gave\n%+v\nin place of\n%+v", after, got, want)
	}
}

func TestAFullCampaignWithTheLongestNamesFitsDiscord(t *testing.T) {
	t.Parallel()
	gm, ana, _ := bottest.Server(t)
	name := func(n int) string {
		return strings.Repeat("😵", 53) + strings.NewReplacer("0", "*", "1", "@").Replace(fmt.Sprintf("%011b", n))
	}
	ward := bottest.Ward(store.MaxCharacters, name)
	gm.Load(ward)
	gm.Type("/character add name:Extra").Refused("2000 characters a campaign")
	gm.Type("/coma start character:Extra location:eye injury-level:1 healing-base:9").Refused("2000 characters a campaign")
	removal := gm.Send("character remove", command.Args{"character": name(0)}).Done()
	gm.Does("/character add name:Extra")
	gm.Presses(removal, "Undo").Refused("2000 characters a campaign")

	ana.Type("/character list").Has("1800 characters", `^1 to \d of 1800`)
	ana.Send("status", command.Args{"character": strings.Repeat("😵", 53)}).Asks("😵").Has("Did you mean")
	choices := strings.Split(ana.Completes("rouse", "patient", "😵"), ",")
	if len(choices) != 25 {
		t.Errorf("autocomplete gave %d choices", len(choices))
	}
	ana.Send("rouse", command.Args{"patient": choices[0], "pool": "3"}).Public()
	gm.Does("/status")
	gm.Presses(gm.Type("/time advance span:3650d").Public(), "Whole log").Has(`file: timeline\.txt`)
	gm.Type("/history").Has("3650 days passed")
	gm.Type("/undo").Has("and .* more")
	file := gm.Does("/campaign export").Messages[0].Files[0].Data
	if saved, err := archive.Read(file); err != nil || len(saved.Characters) != store.MaxCharacters {
		t.Errorf("the export has %d characters: %v", len(saved.Characters), err)
	}
}
