package bot_test

import (
	"fmt"
	"testing"

	"bedside/bot/bottest"
	"bedside/store"
	"bedside/store/archive"
)

func TestARevealedCharactersHiddenPastStaysHidden(t *testing.T) {
	// Each past holds a mark, which the GM's history must show and the players' must not.
	pasts := []struct {
		name, mark string
		lines      []string
	}{
		{"own entries", `\b13 lethal`, []string{"/damage character:Zorvath amount:13 type:lethal"}},
		{"an undo", `undo|undid`, []string{"/damage character:Zorvath amount:13 type:lethal", "/undo"}},
		{"time alone", `\b37 minutes`, []string{"/time advance span:37m character:Zorvath"}},
		{"a campaign-wide advance", `Course Roll|against 48`, []string{
			"/coma start character:Zorvath location:skull injury-level:3 dice:1",
			"/time advance span:1d dice:41 9",
		}},
		{"an undone campaign-wide advance", `Course Roll|against 48`, []string{
			"/coma start character:Zorvath location:skull injury-level:3 dice:1",
			"/time advance span:1d dice:41 9",
			"/undo",
		}},
		{"a healer's roll", `/rouse`, []string{"/rouse patient:Pat healer:Zorvath dice:2 2 2 2 2"}},
	}
	table := bottest.New(t)
	for _, past := range pasts {
		t.Run(past.name, func(t *testing.T) {
			gm, ana, bob := table.Server()
			gm.T, ana.T, bob.T = t, t, t
			ana.Does("/character add name:Pat")
			gm.Does("/damage character:Pat amount:7 type:lethal stable:true")
			gm.Does("/character add name:Zorvath hidden:true player:%d health:20 dexterity:3 medicine:2 healing-base:12", bottest.Ana)
			for _, line := range past.lines {
				gm.Does("%s", line).ForPlayers().Lacks("Zorvath")
			}
			gm.Does("/character edit character:Zorvath hidden:false")
			gm.Does("/history").Has(past.mark)
			for _, player := range []bottest.Seat{ana, bob} {
				player.Does("/history").Has("Pat").Lacks(past.mark).Lacks(`(/time advance|/undo).*Zorvath`)
				player.Does("/history character:Pat").Lacks(past.mark).Lacks("Zorvath")
				player.Does("/history character:Zorvath").Lacks(past.mark).Lacks(`/character add`)
			}
			gm.Does("/damage character:Zorvath amount:1 type:aggravated").Public()
			bob.Does("/history character:Zorvath").Has("1 aggravated")
		})
	}
}

func TestUndoingARevealIsPrivate(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Zorvath hidden:true")
	gm.Does("/character edit character:Zorvath hidden:false")
	gm.Type("/undo").Private()
	ana.Does("/history").Lacks("Zorvath")
	ana.Type("/status character:Zorvath").Refused()
}

func TestAHiddenCharactersOldButtonsTellAPlayerNothing(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	refusalAfter := func(name, vanishing string) string {
		gm.Does("/character add name:%s", name)
		card := gm.Does("/damage character:%s amount:7 type:lethal stable:true", name)
		gm.Does(vanishing, name)
		return ana.Presses(card, "Rouse").Refused().Lacks(name).Text()
	}
	hidden := refusalAfter("Zorvath", "/character edit character:%s hidden:true")
	removed := refusalAfter("Quillon", "/character remove character:%s")
	if hidden != removed {
		t.Errorf("a hidden character's button says %q, and a removed one's %q", hidden, removed)
	}
}

func TestOneWhoIsHiddenLaterLeavesPlayersHistory(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	gm.Does("/character add name:Zorvath dexterity:3 medicine:2 healing-base:12")
	gm.Does("/damage character:Pat amount:7 type:lethal stable:true")
	gm.Does("/rouse patient:Pat healer:Zorvath dice:2 2 2 2 2")
	gm.Does("/coma start character:Zorvath location:skull injury-level:3 dice:1")
	gm.Does("/time advance span:1d dice:41 9")
	ana.Does("/history").Has("Zorvath")
	gm.Does("/character edit character:Zorvath hidden:true")
	ana.Does("/history").Has("Pat").Lacks("Zorvath")
	ana.Does("/history character:Pat").Lacks("Zorvath")
}

func TestAHiddenCharacterIsNeverTheDefaultHealer(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:7 type:lethal stable:true")
	gm.Does("/character add name:Zorvath hidden:true player:%d dexterity:5 medicine:5", bottest.Ana)
	ana.Type("/rouse patient:Pat").Opens("pool", "untrained").Lacks("Zorvath")
	ana.Does("/character add name:Mara dexterity:3 medicine:2")
	ana.Type("/rouse patient:Pat").Public().Has("Mara", "Dexterity 3").Lacks("Zorvath")
}

func TestAHiddenCharacterDoesNotCountTowardsAPlayersLimit(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	saved := gm.Campaign()
	for n := range 100 {
		character := store.Character{Name: bottest.Name(n), Hidden: n == 0}
		saved.Characters = append(saved.Characters, archive.Archived{Character: character, Player: store.UserID(bottest.Ana)})
	}
	gm.Load(saved)
	ana.Does("/character add name:Mara")
	ana.Type("/character add name:Ida").Refused("100")
}

func TestASecretRollAndItsButtonsStayOutOfOthersHistory(t *testing.T) {
	table := bottest.New(t)
	for _, rollerIsGM := range []bool{true, false} {
		gm, roller, bob := table.Server()
		roller.Does("/character add name:Pat")
		gm.Does("/ruling unconscious character:Pat")
		gm.Does("/ruling injuries character:Pat waking:precluded")
		if rollerIsGM {
			roller = gm
		}
		// A chance die cannot wake one whose injuries preclude it, short of five tens in a row.
		first := roller.Type("/rouse patient:Pat pool:0 secret:true").Private()
		roller.Presses(first, "Rouse").Private()
		gm.Does("/history").Has("(?s)/rouse.*/rouse")
		bob.Does("/history").Has("Pat").Lacks("/rouse")
	}
}

func TestAGMsPrivateListStaysWholeOnItsLaterPages(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	saved := bottest.Ward(60, func(n int) string { return fmt.Sprintf("Patient %02d", n) })
	for i := range saved.Characters {
		saved.Characters[i].Hidden = true
	}
	gm.Load(saved)
	for _, line := range []string{"/status secret:true", "/character list"} {
		first := gm.Does("%s", line)
		first.ForPlayers().Lacks(`Patient \d\d`)
		gm.Presses(first, "Next").Has(`Patient \d\d`)
	}
}
