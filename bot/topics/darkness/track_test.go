package darkness_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestDamageAndHeal(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Does("/character add name:Mara")
	ana.Type("/status character:Mara").Lacks("Health")
	bob.Type("/damage character:Mara amount:1 type:lethal").Refused("not your character")
	ana.Type("/damage character:Mara amount:7 type:lethal stable:true").Refused("Only a GM can use stable")
	ana.Type("/damage character:Mara amount:151 type:lethal").Refused("1 to 150")
	ana.Type("/damage character:Mara amount:2 type:LETHAL").Public().Has("Health: ☒☒☐☐☐☐☐ 2 lethal$")
	gm.Does("/damage character:Mara amount:1 type:aggravated")
	ana.Type("/heal character:Mara amount:1 type:bashing").Refused("no such wound")
	ana.Type("/heal character:Mara amount:5 type:aggravated").Has("Health: .* 2 lethal$")
	ana.Type("/heal character:Mara amount:5").Has("unhurt")
	gm.Type("/damage character:Mara amount:7 type:aggravated").Has("dies of their wounds", "Condition: Dead")
	ana.Type("/heal character:Mara amount:1").Refused("is dead", "/ruling revive")
}

func TestStayingUp(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Does("/character add name:Mara stamina:2")
	hit := gm.Does("/damage character:Mara amount:7 type:bashing dice:8 1").Has("Stamina 2 = 2 dice", "Condition: Awake")
	bob.Presses(hit, "Stay up").Refused("not your character")
	// A roll that changes nothing still uses its button up.
	gm.Type("/stay-up character:Mara dice:9 1").Has("Success", `\[Stay up`)
	ana.Presses(hit, "Stay up").Refused("overtaken")
	ana.Presses(ana.Does("/status character:Mara"), "Stay up").Public().Has("Stamina 2 = 2 dice")
}

func TestAddAndApply(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Type("/damage character:Thug amount:3 type:lethal").Refused("no character called Thug").Lacks(`\[`)
	first := gm.Type("/damage character:Thug amount:3 type:lethal").Asks("Add and apply")
	again := gm.Type("/damage character:Thug amount:3 type:lethal").Asks("Add and apply")
	gm.Type("/status character:Thug").Refused()
	gm.Table.Restart()
	gm.Presses(first, "Add and apply").Public().Has("3 lethal")
	gm.Presses(first, "Add and apply").Refused("used already")
	gm.Presses(again, "Add and apply").Refused("added since")
	gm.Does("/undo")
	gm.Type("/status character:Thug").Refused()
}
