package bot_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/rules/rulestest"
)

func TestAPlayerCannotLeaveTorpor(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Type("/character add name:Vlad kind:vampire mortal:false").Refused("just one")
	ana.Does("/character add name:Vlad stamina:2 kind:vampire")
	gm.Does("/damage character:Vlad amount:7 type:lethal").Has("falls into Torpor").Lacks("stable|Rouse")
	for _, change := range []string{"kind:werewolf", "mortal:true", "mortal:false"} {
		ana.Type("/character edit character:Vlad %s", change).Refused("only a GM")
	}
	ana.Type("/undo").Refused()
	ana.Does("/character edit character:Vlad stamina:5 kind:vampire").Has("Condition: Torpor")
	ana.Does("/heal character:Vlad amount:7").Has("still in Torpor")
	corrections := gm.Presses(gm.Does("/status character:Vlad"), "Correct")
	gm.Presses(corrections, "Wake").Has("wakes from Torpor")
}

func TestMedicineDoesNothingForAVampire(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Vlad kind:vampire")
	gm.Does("/character add name:Prince kind:vampire")
	gm.Does("/damage character:Vlad, Prince amount:1 type:lethal")
	gm.Does("/damage character:Vlad, Prince amount:1 type:bashing").Has("First aid Prince").Lacks("First aid Vlad")
	ana.Type("/care first-aid patient:Vlad pool:5").Refused("vampire")
	gm.Type("/care intensive patient:Prince pool:5").Refused("vampire")
	gm.Does("/campaign settings player-dice:true")
	ana.Does("/care first-aid patient:Prince pool:3 dice:8 8 8").Has("3 successes", "1 lethal, 1 bashing").Lacks("vampire")
}

func TestCareEndsWhenItsCarerFallsIntoTorpor(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Vlad kind:vampire intelligence:3 medicine:3")
	ana.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:2 type:lethal")
	gm.Does("/care intensive patient:Pat healer:Vlad")
	gm.Does("/damage character:Vlad amount:7 type:lethal")
	gm.Type("/care stop patient:Pat").Refused("nobody's care")
}

func TestKindsSurviveUndoAndExport(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Prince iron-stamina:2")
	gm.Does("/damage character:Prince amount:7 type:lethal stable:true")
	form := gm.Presses(gm.Does("/status character:Prince"), "Edit").Opens("name", "stamina", "dexterity", "medicine", "kind")
	gm.Fills(form, "kind:vampire").Has("Torpor")
	gm.Type("/ruling wake character:Prince in:3651d").Refused()
	gm.Does("/ruling wake character:Prince in:3650d")
	gm.Does("/character edit character:Prince mortal:false")
	gm.Does("/undo")

	file := gm.Does("/campaign export").Messages[0].Files[0].Data
	other, _, _ := gm.Table.Server()
	for _, wrong := range [][2]string{{`"ghoul"`, "must be one of mortal"}, {`"werewolf"`, "Torpor"}, {`"vampire", "not_mortal": true`, "both"}} {
		other.Imports(bytes.Replace(file, []byte(`"vampire"`), []byte(wrong[0]), 1)).Refused(wrong[1])
	}
	other.Imports(file).Done()
	other.Does("/status character:Prince").Has("Torpor", "Iron Stamina 2 · vampire", "in 3650 days")
}

// Nothing here passes time or gathers enough to clear a box, so the body does nothing that players could see.
func TestPlayersCannotTellAKindFromAPlainMortal(t *testing.T) {
	t.Parallel()
	loaded := &loadedDice{}
	table := bottest.New(t, bot.WithDice(loaded))
	rulestest.Check(t, func(t *rapid.T) {
		g := &doubleGame{Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "game"), 0)), t: t, dice: loaded}
		g.secret = newWorld(t, table)
		g.plain = newWorld(t, table)
		loaded.face.Store(8)
		g.types(gmsSeat, oneOf(g.Rand, "/ruling track character:Guard lethal:{0|3|4} aggravated:{0|2} bashing:1"))
		edit := oneOf(g.Rand, "/character edit character:Guard kind:{quick-healer|werewolf|vampire|not mortal} iron-stamina:{0|1|3}")
		g.secret.seats[gmsSeat].Does("%s", edit).Private()
		loaded.face.Store(2)
		g.types(gmsSeat, oneOf(g.Rand, "/ruling unconscious character:{Guard|Clerk}"))
		for _, line := range []string{
			"/status", "/status character:Guard", "/history", "/prognosis character:Guard pool:{0|3}",
			"/{rouse|stabilize|care first-aid} patient:Guard pool:{0|3}", "/care first-aid patient:Guard pool:0",
		} {
			g.types(1, oneOf(g.Rand, line))
		}
		g.types(gmsSeat, "/status character:Guard")
		g.same("autocomplete", g.secret.seats[1].Completes("care first-aid", "patient", ""), g.plain.seats[1].Completes("care first-aid", "patient", ""))
	})
}
