package heroic_test

import (
	"testing"

	"bedside/bot/bottest"
)

const skull = "location:skull injury-level:3 healing-base:12"

func TestAComaFromStartToWaking(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Type("/coma-advance").Refused(`\[Start a coma`)
	gm.Type("/coma start character:Aldric location:skull injury-level:3").Opens("healing-base")
	gm.Type("/coma start character:Aldric %s dice:4", skull).Public().Has("Coma HR: 4", "Next Course Roll: in 4 days")
	gm.Type("/coma start character:Aldric %s", skull).Refused("in a coma")
	ana.Type("/rouse patient:Aldric pool:9").Refused("in a coma")
	gm.Type("/coma-advance days:1 until:outcome").Refused("not both")
	gm.Type("/coma-advance dice:49").Refused("add their character")

	gm.Type("/coma-advance character:Aldric days:3").Has("3 days pass for Aldric", "Days in coma: 3")
	gm.Type("/coma-advance character:Aldric modifier:1 dice:51 7").Has(`\+1d .* Healing Base 12 × HR 4 \+ 1 modifier = 49`, "Marginal Failure", "Coma HR: 3")
	gm.Table.Restart()
	gm.Type("/coma-advance character:Aldric days:400 dice:35 2 60").Has("9 days pass", "\\+7d", "\\+9d", "Condition: Awake", "Weariness: 13")
	gm.Type("/coma-advance character:Aldric").Refused("is awake", "/coma start")
}

func TestTheCampaignRunsToTheEarliestRollOrTheLastOutcome(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	light := "location:calf injury-level:1 healing-base:10"
	gm.Does("/coma start character:Early %s dice:2", light)
	gm.Does("/coma start character:Late %s dice:7", light)
	gm.Does("/coma start character:Ghost %s hidden:true dice:1", light)
	gm.Does("/coma start character:Wraith %s hidden:true dice:10", light)
	next := gm.Type("/coma-advance").Public().Has("2 days pass", "Ghost .* wakes from the coma")
	next.ForPlayers().Has("Early wakes").Lacks("Ghost|Wraith")
	gm.Presses(next, "Next roll").Public().Has("5 days pass", "Late wakes").ForPlayers().Lacks(`\[Next roll`)
	gm.Presses(next, "Next roll").Refused("used already")
	gm.Type("/coma-advance until:outcome").Private().Has("3 days pass", "Wraith .* wakes")
	gm.Type("/time show").Has("Day 11, 00:00")
}

func TestCorrectingAndEndingAComa(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/coma start character:Aldric shock-value:9 injury-level:5 healing-base:12").Has("Coma HR: 1")
	gm.Type("/coma set character:Aldric").Refused("Say what to set")
	gm.Type("/coma set character:Aldric hr:6").Refused("1 to 5")
	gm.Type("/coma set character:Aldric hr:3 days:20 next-roll:2 care:-6").Has("Coma HR: 3", "Days in coma: 20", "in 2 days", "Care: −6")
	gm.Type("/coma-advance character:Aldric dice:31 1").Has("31 against 30")
	gm.Type("/coma end character:Aldric").Has("Condition: Awake", "Weariness: 22")
	gm.Type("/coma end character:Aldric").Refused("no coma")
}

func TestTheCampaignsNextRollWaitsOutALead(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/coma start character:Ode %s dice:5", skull)
	gm.Does("/coma-advance character:Ode days:2")
	gm.Type("/coma-advance").Has("5 days pass", "already lived 2 days", "against 48")
}
