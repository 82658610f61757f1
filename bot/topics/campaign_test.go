package topics_test

import (
	"fmt"
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

func TestCampaignsFollowChannelsAndThreadsTheirParent(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Mara health:3")
	gm.In(2).Type("/campaign create name:Northern March").Public()
	gm.In(3).Type("/campaign create name:northern  march").Refused("already")
	ana.In(2).Does("/character add name:Mara health:9")
	thread := ana.In(2)
	thread.Thread = 77
	thread.Type("/status character:Mara").Has("☐{9}")
	ana.In(3).Type("/status character:Mara").Has(" ☐{3} ")

	gm.In(3).Type("/campaign use name:Northern Marsh").Refused("Did you mean Northern March")
	gm.In(3).Does("/campaign use name:northern march")
	ana.Type("/campaign list").Public().Has("plays Main", fmt.Sprintf("Northern March: <#%d> <#%d>", gm.Server+2, gm.Server+3))
	gm.In(3).Does("/campaign use name:Main")
	ana.In(3).Type("/status character:Mara").Has(" ☐{3} ")

	elsewhere, _, _ := gm.Table.Server()
	elsewhere.Type("/status character:Mara").Refused("no character")
	elsewhere.Server = 0
	elsewhere.Type("/status").Refused("server")
}

func TestATieMadeInAThreadIsThatThreadsAlone(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	first := gm
	first.Thread = 71
	second := gm
	second.Thread = 72
	first.Does("/campaign create name:North")
	first.Type("/campaign list").Has("plays North", "North: <#71>")
	gm.Type("/campaign list").Has("plays Main")
	second.Type("/campaign list").Has("plays Main")

	gm.Does("/campaign create name:South")
	first.Type("/campaign list").Has("plays North")
	second.Type("/campaign list").Has("plays South")
	second.Does("/campaign use name:Main")
	second.Type("/campaign list").Has("plays Main")
	gm.Type("/campaign list").Has("plays South")
	first.Presses(first.Type("/campaign delete"), "Delete campaign").Done()
	first.Type("/campaign list").Has("plays South")
}

func TestNamedGMsAreGMsOfOneCampaign(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	const advance, role = "/time advance span:1m", 4242
	gm.In(2).Does("/campaign create name:North")
	gm.Send("campaign gm", command.Args{"who": fmt.Sprint(command.RolePrefix, gm.Server)}).Refused("Everyone")
	gm.Send("campaign gm", command.Args{"who": fmt.Sprint(command.RolePrefix, role)}).Public()
	gm.Does("/campaign gm who:%d", bottest.Ana)
	bob.Type(advance).Refused("Only a GM")
	bob.Roles = []command.Snowflake{role}
	bob.Does(advance)
	ana.Does(advance)
	ana.In(2).Type(advance).Refused("Only a GM")
	ana.Type("/campaign use name:North").Refused("not a GM of North")
	if got := ana.Completes("campaign use", "name", ""); got != "Main" {
		t.Errorf("a GM of one campaign is offered %s", got)
	}

	ana.In(3).Does("/campaign create name:Ana's")
	gm.Does("/campaign gm who:%d remove:true", bottest.Ana)
	gm.Type("/campaign gm who:%d remove:true", bottest.Ana).Refused("never named")
	ana.Type(advance).Refused("Only a GM")
	ana.In(3).Does(advance)
	ana.Permissions = discordtest.Administrator
	ana.In(2).Does(advance)
}

func TestAServerHasAHundredCampaignsAtMost(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	for n := range 99 {
		gm.Does("/campaign create name:Game %d", n)
	}
	gm.Type("/campaign create name:Extra").Refused("100 campaigns a server")
	gm.Type("/campaign list").Has(`^1 to \d+ of 100`, `\[Next`)
}

func TestDeleting(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Mara")
	edited := ana.Does("/character edit character:Mara stamina:3")
	gm.Does("/time advance span:1d")
	north := gm.In(2)
	north.Does("/campaign create name:North")
	north.Does("/character add name:Ulf")
	question := north.Type("/campaign delete").Asks("Delete").Has("1 character")
	north.Does("/status character:Ulf")
	north.Presses(question, "Delete campaign").Public().Lacks(`\[Undo`)
	// Not Refused, which would mistake the sweep of the old history for a write of its own.
	north.Presses(question, "Delete campaign").Has("used already")
	north.Does("/status character:Mara")
	gm.Type("/campaign list").Lacks("North")

	gm.Presses(gm.Type("/campaign delete").Asks("Delete"), "Delete everything in it").Has("emptied")
	gm.Type("/history").Has("emptied").Lacks("Mara|advance")
	gm.Type("/time show").Has("Day 1,")
	gm.Type("/undo").Has("nothing here")
	if gm.Presses(edited, "Undo").Verdict != command.Refused || len(gm.Campaign().Characters) > 0 {
		t.Error("an emptied campaign came back")
	}
}
