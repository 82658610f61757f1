package topics_test

import (
	"fmt"
	"regexp"
	"testing"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/store/dbfile"
)

func TestHelpCoversEveryCommandAndOption(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Type("/help").Private().Has(`(?s)/status.*World of Darkness.*/rouse.*Heroic Lands.*/coma-advance`, "Song of Heroic Lands")
	ana.Type("/help").Private().Has("/rouse", "/time show").Lacks("for a GM|/coma|/ruling|/time advance")
	ana.Type("/help topic:hr").Has("Healing Rate")
	ana.Type("/help topic:Weariness").Has("takes off 15")
	ana.Type("/help topic:GM").Has("/time advance").Lacks("for a player")
	for word, says := range map[string]string{
		"hospital": "/care intensive", "dead": "/ruling revive", "scar": "lasting harm", "precluded": "/ruling injuries",
		"wound penalty": "third box", "weakness": "lost blood",
	} {
		ana.Does("/help topic:%s", word).Has(says)
	}
	for _, name := range []string{"nwod", "WoD", "world of darkness", "New World of Darkness"} {
		gm.Does("/help topic:%s", name).Has("/status", "/rouse").Lacks("coma")
	}
	for _, name := range []string{"sohl", "heroic lands", "Song of Heroic Lands"} {
		gm.Does("/help topic:%s", name).Has("/status", "/coma-advance").Lacks("rouse")
	}
	ana.Type("/help topic:/Coma").Has("/coma start", "/coma end", "/coma-advance")
	ana.Type("/help topic:rousse").Refused("Did you mean rouse")
	for _, spec := range bot.Specs() {
		page := ana.Does("/help topic:%s", spec.Path).Has(regexp.QuoteMeta(spec.Help))
		for _, o := range spec.Options {
			page.Has("^" + o.Name + `\b`)
		}
	}
	if got := ana.Completes("help", "topic", "time"); got != "time,time advance,time run,time pause,time show" {
		t.Errorf("autocomplete gave %s", got)
	}
}

func TestErase(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	id := fmt.Sprint(bottest.Ana)
	ana.Does("/character add name:Mara")
	gm.Does("/campaign gm who:%s", id)
	ana.Type("/privacy").Private().Has("id and display name", "backups", "erase", fmt.Sprintf("newest %d days", dbfile.BackupsKept))
	question := ana.Type("/privacy erase:true").Asks("Erase")
	gm.Presses(question, "Erase").Refused("someone else")
	gm.Type("/campaign export").Has(id)

	ana.Presses(question, "Erase").Private()
	gm.Type("/campaign export").Has("Mara").Lacks(id + `|\bana\b`)
	gm.Type("/history").Has("someone /character add").Lacks(`\bana\b`)
	gm.Type("/character list").Lacks(`\bana\b`)
	ana.Type("/time advance span:1m").Refused("Only a GM")
	ana.Type("/character remove character:Mara").Refused("not your character")
	ana.Type("/undo").Refused("nothing")
}
