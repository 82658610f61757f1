package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/discord/discordtest"
	"bedside/store"
	"bedside/store/archive"
)

func TestEverySpanOptionReadsWhatPeopleType(t *testing.T) {
	t.Parallel()
	threes := &loadedDice{}
	threes.face.Store(3)
	gm, _, _ := bottest.New(t, bot.WithDice(threes)).Server()
	gm.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:7 type:lethal stable:true")
	understood := map[string]string{
		"half an hour": "30 minutes", "1h30": "1 hour,? 30 minutes", "1,5 h": "1 hour,? 30 minutes", "in two hours": "2 hours",
		"120 seconds": "2 minutes", "1d6h": "1 day,? 6 hours", "2d6 minutes": "(?s)\\b6 minutes.*2d6 minutes: 3 3|2d6 minutes: 3 3.*\\b6 minutes",
	}
	refused := map[string]string{"1M 2d": "month", "1.000 minutes": "1000|thousand", "1d6min": "1d6 min", "3 turns": "minutes", "15": "unit"}
	for _, line := range []string{"/time advance span:", "/time advance character:Pat span:", "/ruling wake character:Pat in:", "/ruling unconscious character:Pat for:"} {
		for typed, said := range understood {
			gm.Does("%s%s", line, typed).Has(said)
			gm.Does("/undo")
		}
		for typed, reason := range refused {
			gm.Type("%s%s", line, typed).Refused(reason)
		}
	}
	for typed, said := range map[string]string{"a week": "7 days", "1 month": "30 days", "a fortnight": "14 days", "1d10 days": "3 days"} {
		gm.Does("/time advance span:%s", typed).Has(" " + said + " pass")
	}
	gm.Does("/time advance span:2d6 minutes dice:6 5").Has("11 minutes pass", "entered")
}

// Each way to type a name is tried in every option that takes one, and must do what the exact name does.
func TestEveryNameOptionFindsALooseNameAndOffersANearOne(t *testing.T) {
	t.Parallel()
	const name = "Sir Björn of Tarn"
	threes := &loadedDice{}
	threes.face.Store(3)
	table := bottest.New(t, bot.WithDice(threes))
	for _, spec := range bot.Specs() {
		for _, o := range spec.Options {
			if o.Completes != command.Characters && o.Completes != command.Healers {
				continue
			}
			gm, _, _ := table.Server()
			use := commandRights[spec.Path]
			gm.Does("/character add name:Pat %s", fullSheet)
			for _, line := range use.after {
				gm.Does("%s", line)
			}
			_, args := gm.Parse("/%s %s", spec.Path, use.options)
			if o.Completes == command.Healers {
				gm.Does("/character add name:%s %s", name, fullSheet)
			} else {
				gm.Does("/character edit character:Pat name:%s", name)
			}
			send := func(typed string) bottest.Reply {
				args[o.Name] = typed
				return gm.Send(spec.Path, args)
			}
			// result takes the command back, so that the next starts from the same state.
			result := func(reply bottest.Reply) string {
				if strings.Contains(reply.Done().Raw(), "[Undo]") {
					gm.Presses(reply, "Undo").Done()
				}
				return reply.Messages[len(reply.Messages)-1].Content
			}
			want := result(send(name))
			ways := map[string]string{"near": result(gm.Presses(send("Sir Bjron of Tarn").Asks(name), name))}
			for _, typed := range []string{"Bjorn", "tarn", "sir bjorn of tarn!"} {
				if offered := gm.Completes(spec.Path, o.Name, typed); offered != name {
					t.Errorf("/%s %s:%s offered %q", spec.Path, o.Name, typed, offered)
				}
				reply := send(typed)
				if spec.Path == "coma start" {
					reply = gm.Presses(reply.Asks(name), name)
				}
				ways[typed] = result(reply)
			}
			for way, got := range ways {
				if got != want {
					t.Errorf("/%s %s, typed as %s, gave %q in place of %q", spec.Path, o.Name, way, got, want)
				}
			}
		}
	}
}

func TestANamesButtonWorksOnceAndAfterARestart(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Does("/character add name:Goblin #1")
	ana.Does("/character add name:Goblin #2")
	ana.Does("/status character:Goblin 1").Has("Goblin #1")
	asked := ana.Type("/damage character:Goblin amount:2 type:lethal").Asks("Goblin #1").Asks("Goblin #2")
	gm.Table.Restart()
	bob.Presses(asked, "Goblin #2").Refused()
	ana.Presses(asked, "Goblin #2").Public().Has("Goblin #2 takes 2 lethal")
	ana.Presses(asked, "Goblin #2").Refused("used already")
	ana.Presses(asked, "Goblin #1").Refused("used already")
	ana.Does("/status character:Goblin 1").Lacks("lethal")
}

func TestAComaForALooseNameAddsNoTwinUnasked(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Björn")
	asked := gm.Type("/coma start character:Bjorn location:skull injury-level:3 healing-base:12").Asks("Björn").Asks("Add as new")
	gm.Presses(asked, "Björn").Has("Björn sinks into a coma")
	gm.Does("/character list").Has("1 character")
}

func TestNoNameStandsForAnotherCharacter(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Queen")
	gm.Does("/character add name:%s", strings.Repeat("😵", 60))
	card := gm.Does("/ruling unconscious character:Queen").ForPlayers().Messages[0]
	press := route.Parse(card.Buttons[0].ID).(route.Step)
	queen := fmt.Sprint("#", press.Patient)
	for _, name := range []string{"Troll…" + queen, "Troll…  " + queen, queen, gm.Completes("status", "character", "😵")} {
		before := gm.Campaign()
		ana.Send("character add", command.Args{"name": name}).Done()
		offered := gm.Completes("damage", "character", strings.Join(strings.Fields(name), " "))
		offered, _, _ = strings.Cut(offered, ",")
		gm.Send("damage", command.Args{"character": offered, "amount": "1", "type": "lethal"}).Has("Player|1 lethal").Lacks("Queen")
		gm.Send("character remove", command.Args{"character": offered}).Done()
		if after := gm.Campaign(); fmt.Sprint(after) != fmt.Sprint(before) {
			t.Errorf("%q changed\n%v\ninto\n%v", name, before, after)
		}
	}
}

func TestDiceAreReadAsTheyAreThrownOrPasted(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat %s", fullSheet)
	for typed, face := range map[string]int{"70 3": 73, "00 7": 7, "00 0": 100, "[70, 3]": 73, "(42)": 42} {
		gm.Does("/roll test target:45 dice:%s", typed).Has(fmt.Sprintf(`\b%d against`, face), "entered")
		gm.Does("/shock test character:Pat location:skull injury-level:1 dice:%s", typed).Has(fmt.Sprintf(`\b%d against`, face))
		gm.Does("/shock set character:Pat state:none")
	}
	for _, typed := range []string{"[8, 3, 9]", "8✓ 3 9✓", "🎲 **8✓** 3 **9✓**", "8 and 3 and 9", "(8) (3) (9)"} {
		gm.Does("/roll pool dice-count:3 dice:%s", typed).Has("8✓ 3 9✓ → 2 successes")
		gm.Does("/rouse pool:3 dice:%s", typed).Has("8✓ 3 9✓ → 2 successes")
	}
	gm.Type("/roll pool dice-count:2 dice:8 3 9").Refused("don't fit")
	gm.Does("/coma start character:Pat location:skull injury-level:3 dice:1")
	gm.Does("/coma-advance character:Pat dice:70 3").Has("70 against", "one number: 73")
}

func TestAPlayersUndoAsksBeforeItReachesFar(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Does("/character add name:Pat")
	ana.Type("/undo").Asks("Undo").Has("removes", "/character add Pat")
	ana.Does("/damage character:Pat amount:1 type:lethal")
	ana.Type("/undo").Public()
	ana.Does("/damage character:Pat amount:2 type:lethal")
	bob.Does("/roll test target:45")
	asked := ana.Type("/undo").Asks("Undo").Has("Play has gone on", "2 lethal")
	gm.Does("/status character:Pat").Has("2 lethal")
	ana.Presses(asked, "Undo").Public().Has("unhurt|Awake").Lacks("lethal")
	ana.Presses(asked, "Undo").Refused()
}

func TestAComaAddsToWeariness(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat healing-base:12")
	gm.Does("/character edit character:Pat weariness:10")
	gm.Does("/coma start character:Pat location:skull injury-level:3")
	gm.Does("/coma set character:Pat days:4")
	gm.Does("/coma end character:Pat").Has("Weariness: 14$")
}

func TestAHealersRollDoesNotStopTheUndoOfTheirEdit(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Pat")
	gm.Does("/ruling unconscious character:Pat")
	ana.Does("/character add name:Mara dexterity:1 medicine:1")
	edit := ana.Does("/character edit character:Mara dexterity:10 medicine:10")
	ana.Does("/rouse patient:Pat").Has("20 dice")
	ana.Type("/undo").Refused("dice")
	ana.Presses(edit, "Undo").Done()
	gm.Does("/history").Has("20 dice", "Dexterity 1 → 10")
}

func TestUndoAndHistoryGoByCommitAndNotByID(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	first := ana.Does("/damage character:Pat amount:1 type:lethal")
	gm.Table.Set(func(c *discordtest.Conditions) { c.ClockAhead = -time.Hour })
	gm.Does("/damage character:Pat amount:2 type:aggravated")
	ana.Presses(first, "Undo").Refused("later entry")
	ana.Does("/history").Has("(?s)takes 2 aggravated.*takes 1 lethal")
	gm.Does("/undo").Has("1 lethal").Lacks("aggravated")
}

func TestRenamingAHolderLetsTheUndoThrough(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Pat")
	removal := gm.Does("/character remove character:Pat")
	ana.Does("/character add name:Pat")
	refusal := gm.Presses(removal, "Undo").Refused("Rename its holder")
	gm.Does("/character edit character:Pat name:Patricia")
	gm.Presses(refusal, "Undo").Public()
	gm.Does("/character list").Has("Pat:", "Patricia:")
}

func TestErasingDoesNotResetAPlayersLimit(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	saved := gm.Campaign()
	for n := range 100 {
		saved.Characters = append(saved.Characters, archive.Archived{Character: store.Character{Name: bottest.Name(n)}, Player: store.UserID(bottest.Ana)})
	}
	gm.Load(saved)
	for range 2 {
		ana.Presses(ana.Type("/privacy erase:true"), "Erase").Done()
		ana.Type("/character add name:Mara").Refused("100 characters a player")
	}
	gm.Does("/character edit character:%s player:%d", bottest.Name(0), bob.User)
	ana.Does("/character add name:Mara")
}

func TestAnEditedExportKeepsHistories(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	ana.Does("/character add name:Mara")
	ana.Does("/damage character:Pat amount:3 type:lethal")
	file := string(gm.Does("/campaign export").Messages[0].Files[0].Data)
	gm.Presses(gm.Imports([]byte(strings.ReplaceAll(file, "Mara", "Ida"))), "Replace").Public()
	ana.Does("/history character:Pat").Has("takes 3 lethal", "/character add")
	ana.Does("/history character:Ida").Lacks("Mara")
}

func TestEveryReplyHasContentAndARefusalNothingElse(t *testing.T) {
	t.Parallel()
	table := bottest.New(t)
	for _, spec := range bot.Specs() {
		gm, _, bob := table.Server()
		use := commandRights[spec.Path]
		gm.Does("/character add name:Pat %s", fullSheet)
		for _, line := range use.after {
			gm.Does("%s", line)
		}
		replies := []bottest.Reply{send(bob, spec.Path, strings.ReplaceAll(use.options, "Pat", "Nobody")), send(gm, spec.Path, use.options)}
		if strings.Contains(replies[1].Raw(), "["+use.confirm+"]") {
			replies = append(replies, gm.Presses(replies[1], use.confirm).Done())
		}
		for _, reply := range replies {
			reply.Lacks(`<@\d`)
			if spec.Path != "status" {
				reply.Lacks("Aspect X")
			}
			for _, m := range reply.Messages {
				if len(strings.Fields(m.Content)) < 2 || reply.Verdict == command.Refused && m.HasCard() {
					t.Errorf("/%s was %s with %+v", spec.Path, reply.Verdict, m)
				}
			}
		}
	}
}

func TestPeopleAreShownByTheNameThatTheyLastUsed(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	gm.Does("/character add name:Pat player:%d", ana.User).Has("Player: ana$")
	ana.Does("/damage character:Pat amount:1 type:lethal")
	places := []string{"/status character:Pat", "/character list", "/history"}
	shownAs := map[string]string{
		"Ana the Bold": "Ana the Bold", "@everyone": "@\u200beveryone", "**x** <@1>": `\*\*x\*\* \<@` + "\u200b" + `1\>`,
		"[a](http://b.c)": `\[a\](http\://b\.c)`, "a\u202eb\x1b[0m": `a b \[0m`, "- item": `\- item`, "12. item": `12\. item`,
	}
	for name, shown := range shownAs {
		ana.Name = name
		ana.Does("/status")
		for _, line := range places {
			if text := bob.Does("%s", line).Raw(); !strings.Contains(text, shown) {
				t.Errorf("%s does not show %q as %q:\n%s", line, name, shown, text)
			}
		}
	}
	ana.Name = "Anastasia"
	ana.Does("/privacy").Has("display name")
	ana.Presses(ana.Type("/privacy erase:true"), "Erase").Done()
	ana.Does("/status")
	for _, line := range append(places, "/campaign export") {
		gm.Does("%s", line).Lacks(fmt.Sprint("Anastasia|", ana.User))
	}
}

func TestHelpSuitsWhoeverAsks(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Type("/help").Private().Has("/rouse", "/shock test").Lacks("/ruling|/coma|/time advance")
	gm.Type("/help").Private().Has("/ruling", "/coma-advance")
	ana.Does("/help topic:coma").Has("/coma-advance", "/coma start", "/coma set", "/coma end")
	ana.Does("/help topic:hr").Has("Healing Rate")
	ana.Does("/help topic:Weariness").Has("coma")
	ana.Type("/help topic:wearyness").Refused("Did you mean weariness")
	for _, spec := range bot.Specs() {
		ana.Does("/help topic:/%s", spec.Path).Has("/" + spec.Path)
	}
}
