package topics_test

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bedside/bot/bottest"
)

func TestExportAndImport(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Mara dexterity:3")
	gm.Does("/coma start character:Ghost location:skull injury-level:3 healing-base:12 hidden:true dice:4")
	gm.Does("/campaign settings stabilize:extended")
	gm.Does("/campaign gm who:%d", bottest.Bob)
	gm.Does("/time advance span:1d")
	export := gm.Type("/campaign export").Private().Has(`file: campaign\.json`, `file: history\.txt`, `/coma start\tGhost \(hidden\): Now in a coma\. Added with Healing Base 12\. Coma begins`)
	file := export.Messages[0].Files[0].Data

	otherGM, otherAna, otherBob := gm.Table.Server()
	otherGM.Imports(file).Public().Has("2 characters").ForPlayers().Has("1 character,", "Day 2")
	if diff := cmp.Diff(string(file), string(otherGM.Does("/campaign export").Messages[0].Files[0].Data)); diff != "" {
		t.Errorf("the import differs (-exported +imported):\n%s", diff)
	}
	otherAna.Does("/character edit character:Mara medicine:1")
	otherBob.Type("/time advance span:1m").Refused("Only a GM")

	question := otherGM.Imports(file).Asks("Replace")
	otherAna.Type("/status character:Mara").Has("Medicine 1")
	gm.Table.Restart()
	otherGM.Presses(question, "Replace").Public()
	otherAna.Type("/status character:Mara").Lacks("Medicine")
	otherGM.Does("/undo")
	otherAna.Type("/status character:Mara").Has("Medicine 1")

	otherGM.Imports(bytes.Replace(file, []byte("dexterity"), []byte("dex*erity"), 1)).Refused(`unknown key "dex\*erity"`, "character 2, traits")
	otherGM.Imports(make([]byte, 8<<20+1)).Refused("8 MiB")
	otherAna.Imports(file).Refused("Only a GM")
}

func TestAKnownAndAHiddenNamesakeEachKeepTheirOwnHistoryThroughAnImport(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Pat hidden:true")
	gm.Does("/damage character:Pat amount:3 type:aggravated")
	ana.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:2 type:bashing")
	file := gm.Does("/campaign export").Messages[0].Files[0].Data
	gm.Presses(gm.Imports(file), "Replace").Done()
	ana.Does("/history character:Pat").Has("2 bashing").Lacks("aggravated")
	gm.Does("/history character:Pat (hidden)").Has("3 aggravated").Lacks("bashing")
}
