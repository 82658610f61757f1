package bot_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestMeIsTheCallersOnlyCharacter(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	gm.Does("/character add name:Meg")
	gm.Does("/character add name:Me hidden:true")
	ana.Type("/status character:me").Refused("You have no character")
	ana.Does("/character add name:Pat dexterity:3 medicine:2")
	ana.Does("/status character:ME").Has("Pat")
	gm.Does("/damage character:Meg amount:7 type:lethal stable:true")
	ana.Does("/rouse patient:Meg healer:me").Has("Pat")

	ana.Does("/character add name:Kit")
	asked := ana.Type("/damage character:me, Kit amount:1 type:lethal").Asks("Pat").Asks("Kit")
	ana.Presses(asked, "Pat").Has("Kit and Pat each take 1")

	gm.Does("/character remove character:Me")
	gm.Type("/damage character:me amount:1 type:lethal").Refused("You have no character").Lacks("Add and apply")
	gm.Type("/damage character:Pat, me amount:1 type:lethal").Refused("You have no character").Lacks("Add and apply")
	bob.Does("/character add name:Me")
	ana.Does("/status character:me").Lacks("Pat|Kit")
}
