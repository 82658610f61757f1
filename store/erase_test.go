package store_test

import (
	"bytes"
	"os"
	"testing"

	"bedside/bot/bottest"
	"bedside/store"
	"bedside/store/migrate"
)

func erases(player bottest.Seat) { player.Presses(player.Type("/privacy erase:true"), "Erase").Done() }

func TestErasingTakesFormerNamesFromEveryCampaignAndLeavesUndoWhole(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	gm.In(2).Does("/campaign create name:Second")
	ana.In(2).Does("/character add name:Jane Doe")
	ana.In(2).Does("/character remove character:Jane Doe")
	bob.Does("/character add name:Patrick health:7")
	bob.Does("/character edit character:Patrick name:Pat")
	ana.Does("/character add name:Jane Doe health:7 dexterity:2 medicine:1")
	gm.Does("/damage character:Pat amount:3 type:bashing")
	gm.Does("/care first-aid patient:Pat healer:Jane Doe dice:2 2 2")
	gm.Does("/damage character:Jane Doe amount:2 type:lethal")
	ana.Does("/character edit character:Jane Doe name:Mara")
	erases(ana)

	bob.Does("/history").Has("Mara: takes 2 lethal", "by Mara", "renamed from Patrick").Lacks("Jane")
	gm.In(2).Does("/history").Has(`Unnamed \d+: removed`).Lacks("Jane")
	gm.In(2).Does("/undo").Has(`Unnamed \d+`)
	gm.Does("/undo")
	gm.Presses(gm.Does("/undo").Has("Mara", "unhurt"), "Redo").Has("Mara", "2 lethal")
	gm.Does("/campaign export").Lacks("Jane")
}

func TestErasingDoesNotTellPlayersWhoSomeoneBecameInHiding(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Does("/character add name:Jane Doe health:7")
	gm.Does("/damage character:Jane Doe amount:2 type:lethal")
	gm.Does("/character edit character:Jane Doe hidden:true name:Spy")
	erases(ana)

	bob.Does("/history").Has(`Unnamed \d+: takes 2 lethal`).Lacks("Jane|Spy")
	gm.Does("/campaign export").Has("Spy").Lacks("Jane")
	gm.Does("/undo")
	bob.Does("/status").Has(`Unnamed \d+`).Lacks("Jane|Spy")
}

func TestForgettingAUserLeavesNoFormerNameInTheDatabase(t *testing.T) {
	// The first release kept its history as English, and renamed the Masked Man in hiding on one record.
	path := copied(t, "v1/secrets.db")
	t.Run("play", func(t *testing.T) {
		gm, ana, _ := bottest.Open(t, path).Server()
		gm.Does("/character edit character:Duke player:%d", bottest.Ana)
		ana.Does("/character add name:Jane Doe dexterity:2 medicine:1")
		gm.Does("/rouse healer:Jane Doe aggravated:0")
		gm.Does("/character edit character:Jane Doe hidden:true name:Agent")
	})
	backup := newPath(t)
	s, err := store.Open(path, migrate.Upgrade)
	check(t, err)
	check(t, s.ForgetUser(t.Context(), store.UserID(bottest.Ana)))
	_, err = s.File().BackUp(t.Context(), backup)
	check(t, err)
	check(t, s.Close())

	rows, err := os.ReadFile(backup)
	check(t, err)
	for name, kept := range map[string]bool{"Masked Man": false, "Jane Doe": false, "Duke": true, "Agent": true} {
		if bytes.Contains(rows, []byte(name)) != kept {
			t.Errorf("the database should hold %q: %t", name, kept)
		}
	}
	_, _, bob := bottest.Open(t, path).Server()
	bob.Does("/history character:Duke").Lacks("3 bashing")
	older := bob.Presses(bob.Does("/history").Lacks("Duke: 3 bashing"), "Older")
	older.Lacks("Duke: (3 bashing|added)")
}
