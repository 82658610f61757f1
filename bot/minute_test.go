package bot_test

import (
	"fmt"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
)

const hadTheirRoll = "had (their|your) roll for this minute"

// firefight seats Ana's medics Mara and Dee, and has the GM's Pat and Kit bleeding with 7 minutes to live.
// The bot's dice all show 3, so its pools fail.
func firefight(t *testing.T) (gm, ana, bob bottest.Seat) {
	t.Helper()
	threes := &loadedDice{}
	threes.face.Store(3)
	gm, ana, bob = bottest.New(t, bot.WithDice(threes)).Server()
	ana.Does("/character add name:Mara dexterity:3 medicine:2")
	ana.Does("/character add name:Dee dexterity:1 medicine:1")
	gm.Does("/character add name:Pat")
	gm.Does("/character add name:Kit")
	gm.Does("/damage character:Pat, Kit amount:7 type:lethal")
	return gm, ana, bob
}

func requireClock(seat bottest.Seat, minute int) {
	seat.T.Helper()
	seat.Does("/time show").Has(fmt.Sprintf("Day 1, 00:%02d", minute))
}

func TestEachHealerHelperAndPersonHasOneRollAMinute(t *testing.T) {
	gm, ana, bob := firefight(t)
	ana.Does("/stabilize patient:Pat healer:Mara helpers:Dee")
	ana.Does("/stabilize patient:Pat pool:3")
	card := bob.Does("/stabilize patient:Pat pool:3").Has("7 minutes to live")
	gm.Table.Restart()
	for _, again := range []string{"healer:Mara", "healer:Dee", "pool:3", "untrained:4"} {
		ana.Type("/stabilize patient:Kit %s", again).Refused(hadTheirRoll).Lacks("Next minute")
	}
	refusal := gm.Type("/stabilize patient:Kit pool:3 helpers:Dee").Refused("Dee has " + hadTheirRoll)
	bob.Presses(card, "Next minute").Refused("Only a GM")
	gm.Does("/time advance span:1m character:Kit")
	bob.Type("/stabilize patient:Kit pool:3").Refused(hadTheirRoll)
	requireClock(gm, 0)

	gm.Presses(refusal, "Next minute").Public()
	gm.Presses(card, "Next minute").Refused("time has moved on")
	bob.Does("/stabilize patient:Kit pool:3")
	requireClock(gm, 1)
}

func TestABorrowedHelperNeedsAMinuteButKeepsIt(t *testing.T) {
	_, ana, bob := firefight(t)
	bob.Does("/character add name:Ida dexterity:2 medicine:2")
	bob.Does("/stabilize patient:Pat pool:3 helpers:Mara")
	ana.Does("/stabilize patient:Pat healer:Mara")
	bob.Type("/stabilize patient:Pat healer:Ida helpers:Mara").Refused("Mara has " + hadTheirRoll)
}

func TestARollThatNoPlayerSeesNeitherNeedsNorSpendsAMinute(t *testing.T) {
	gm, ana, _ := firefight(t)
	gm.Does("/character add name:Spy hidden:true dexterity:2 medicine:2")
	gm.Does("/damage character:Spy amount:7 type:lethal")
	unseen := func() {
		gm.Type("/stabilize patient:Spy healer:Mara").Private()
		gm.Type("/stabilize patient:Pat healer:Mara secret:true").Private()
	}
	unseen()
	ana.Does("/stabilize patient:Pat healer:Mara")
	unseen()
}

func TestFirstAidTakesTheMinuteOnlyWhileAKnownCharacterBleedsOut(t *testing.T) {
	gm, ana, _ := firefight(t)
	ana.Does("/damage character:Dee amount:5 type:bashing")
	ana.Does("/care first-aid patient:Dee pool:1")
	ana.Type("/care first-aid patient:Dee pool:1").Refused(hadTheirRoll)
	gm.Does("/character edit character:Pat hidden:true")
	gm.Does("/ruling stable character:Kit")
	ana.Does("/care first-aid patient:Dee pool:1").Lacks("Next minute")
	ana.Does("/care first-aid patient:Dee pool:1")
	requireClock(gm, 0)
}

func TestATickGivesTheMinuteBackOnlyOnceNoKnownCharacterBleedsOut(t *testing.T) {
	gm, ana, _ := firefight(t)
	gm.Does(dayAnHour)
	ana.Does("/stabilize patient:Pat pool:3")
	gm.Table.Pass(time.Hour)
	ana.Type("/stabilize patient:Pat pool:3").Refused(hadTheirRoll)
	gm.Does("/ruling stable character:Pat")
	gm.Does("/character edit character:Kit hidden:true")
	gm.Table.Pass(time.Hour)
	gm.Does("/damage character:Pat amount:1 type:lethal")
	ana.Does("/stabilize patient:Pat pool:3")
}

func TestAnExceptionalSuccessThatFallsShortSparesABox(t *testing.T) {
	gm, _, _ := firefight(t)
	gm.Does("/campaign settings stabilize:extended")
	gm.Does("/damage character:Pat amount:6 type:lethal")
	gm.Does("/stabilize patient:Pat pool:5 dice:8 8 8 8 8").Has("5 of the 6 needed", "2 minutes to live")
	gm.Does("/time advance span:1m")
	gm.Does("/stabilize patient:Pat pool:1 dice:8").Has("6 aggravated, 1 lethal", "stable")
}

func TestNoTickOfSuccessStandsAboveADeath(t *testing.T) {
	gm, _, _ := firefight(t)
	gm.Does("/character add name:Zed shock:45 healing-base:12")
	gm.Does("/shock test character:Zed location:skull injury-level:5 dice:32").Has(`\A💀`, "Marginal Success").Lacks("✅")
	gm.Presses(gm.Does("/undo"), "Redo").Done().Has("Dead").Lacks("✅")
	gm.Does("/damage character:Pat amount:6 type:lethal")
	gm.Does("/stabilize patient:Pat pool:-1 helpers:Dee dice:8 2 1").Has(`\A💀`, "Dramatic Failure").Lacks("✅")
}

func TestTeamwork(t *testing.T) {
	gm, ana, _ := firefight(t)
	ana.Does("/character add name:Ida dexterity:1 medicine:0")
	gm.Does("/ruling stable character:Pat")
	gm.Does("/rouse patient:Pat healer:Mara helpers:Dee, Ida willpower:true dice:8 9 1 2 2 2 2 2 2").
		Has(`Dee helps: Dexterity 1 \+ Medicine 1 = 2 dice\n.*8✓ 9✓`, `Ida helps: .*chance die`, `Mara: .*\+ 2 .*− 4 .*= 6 dice`, `\A❌ Failure`, "Rouse attempts: 1")
	for helpers, cause := range map[string]string{
		"Pat": "Pat is the patient", "Kit": "Kit is bleeding out", "Mara": "both lead and help", "Dee, dee": "twice",
		"Dee, Nobody": "no character called Nobody", "Dee, Ida, Kit, Mara": "more than 3",
	} {
		gm.Type("/rouse patient:Pat healer:Mara helpers:%s", helpers).Refused(cause)
	}
}

func TestTheMinuteEndsInPublicFromASecretCard(t *testing.T) {
	gm, ana, _ := firefight(t)
	secret := gm.Does("/stabilize patient:Pat pool:3 secret:true").Private()
	gm.Presses(secret, "Next minute").Public().ForPlayers().Has("1 minute passes")
	ana.Does("/history").Has("1 minute passed")
}
