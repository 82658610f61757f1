package bot_test

import (
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/rules/dice"
)

// unluckyKay seats a server whose dice do their worst, with Ana's Kay unhurt.
func unluckyKay(t *testing.T) (gm, ana, bob bottest.Seat) {
	t.Helper()
	gm, ana, bob = bottest.New(t, bot.WithDice(dice.Worst{})).Server()
	ana.Does("/character add name:Kay %s", fullSheet)
	return gm, ana, bob
}

// kayIsKnockedOut has a Re-Test in 10 minutes, whose Critical Failure opens a coma at HR 4.
const kayIsKnockedOut = "/shock set character:Kay state:unconscious location:skull injury-level:3"

func TestExtendedShockIsAskedAboutFromTheFirstRollThatCouldKill(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	// HR 3 takes two rolls, four hours apart.
	gm.Does("/shock set character:Kay state:unconscious hr:3")
	question := gm.Type("/time advance span:8h").Asks("Advance anyway").Has("Kay.*Extended Shock")
	gm.Presses(question, "Advance anyway").Public().Has("Kay.*dies")
	gm.Does("/undo")
	gm.Type("/time advance span:7h59m").Public().Lacks("dies")
}

func TestAComaIsAskedAboutAtItsShortestWaits(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	// HR 4 takes the roll on day 6, and another a day later.
	gm.Does(kaysComa)
	gm.Type("/time advance span:7d").Asks("Advance anyway").Has("Kay.*coma")
	gm.Type("/time advance span:7d character:Kay").Asks("Advance anyway")
	gm.Type("/time advance span:6d 23h").Public()
}

func TestTheGMsOwnDieOfACourseUnasked(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does("/coma start character:Guard location:skull injury-level:3 healing-base:12")
	gm.Type("/time advance span:30d").Public().Has("Guard.*dies")
}

func TestTheComaCommandsAskAboutAllButComas(t *testing.T) {
	t.Parallel()
	gm, _, bob := unluckyKay(t)
	coma := gm.Does("/coma start character:Kay location:skull injury-level:5")
	gm.Presses(coma, "Next roll").Public().Has("dies")
	gm.Does("/undo")
	bob.Does("/character add name:Rook %s", fullSheet)
	gm.Does("/shock set character:Rook state:unconscious hr:1")
	gm.Type("/coma-advance until:outcome").Asks("Advance anyway").Has("Rook.*Extended Shock").Lacks("Kay could")
}

func TestARunningClockAsksNothing(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does("/shock set character:Kay state:unconscious hr:1")
	gm.Does("/time run span:1d every:24h")
	gm.Table.Pass(24 * time.Hour)
	gm.Posts(1).Has("Kay.*dies")
}

func TestTheCardOfAStopNamesWhatGoOnAgreesTo(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does(kayIsKnockedOut)
	stop := gm.Type("/time advance span:30d").Public().Has("Kay could die in a coma")
	gm.Presses(stop, "Go on").Public().Has("Kay.*dies")
}

func TestAStopNamesNoDangerThatTheRestIsTooShortFor(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does(kayIsKnockedOut)
	stop := gm.Type("/time advance span:2d").Public().Lacks("could die")
	gm.Presses(stop, "Go on").Public().Lacks("dies")
}

func TestTimeDoesNotStopForTheHiddenSoItAsksFirst(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does("/character add name:Shade hidden:true player:%d %s", bottest.Bob, fullSheet)
	gm.Does("/shock set character:Shade state:unconscious location:skull injury-level:3")
	gm.Does(kayIsKnockedOut)
	question := gm.Type("/time advance span:30d").Asks("Advance anyway").Has("Shade.*coma", "Shade.*Extended Shock").Lacks("Kay could")
	stop := gm.Presses(question, "Advance anyway")
	stop.ForPlayers().Has("Kay could die").Lacks("Shade")
	gm.Presses(stop, "Go on").Has("Shade.*die").ForPlayers().Lacks("Shade")
}

func TestAnAgreementCoversNoBleedingThatStartedSince(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does("/wound set character:Kay wound:abdomen injury-level:4")
	question := gm.Type("/time advance span:10d").Asks("Advance anyway").Has("infected").Lacks("could die")
	gm.Type("/wound treat patient:Kay physician:30").Has("bleed")
	again := gm.Presses(question, "Advance anyway").Asks("Advance anyway").Has("Kay.*Blood Loss")
	gm.Presses(again, "Advance anyway").Public().Has("dies of blood loss")
}

func TestAnAgreementCoversNobodyElse(t *testing.T) {
	t.Parallel()
	gm, _, bob := unluckyKay(t)
	bob.Does("/character add name:Rook %s", fullSheet)
	gm.Does("/shock set character:Kay state:unconscious hr:1")
	question := gm.Type("/time advance span:1d").Asks("Advance anyway")
	gm.Does("/shock set character:Rook state:unconscious hr:1")
	gm.Presses(question, "Advance anyway").Asks("Advance anyway").Has("Rook.*Extended Shock")
}

func TestGoOnAsksAboutBleedingThatStartedAtTheStop(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does(kayIsKnockedOut)
	stop := gm.Does("/time advance span:30d")
	gm.Does("/wound set character:Kay wound:thigh injury-level:4 bleeding:true")
	gm.Presses(stop, "Go on").Asks("Advance anyway").Has("Kay.*Blood Loss")
}

func TestGoOnKeepsAnAgreementWhileItsDangerLiesAhead(t *testing.T) {
	t.Parallel()
	gm, _, bob := unluckyKay(t)
	bob.Does("/character add name:Rook %s", fullSheet)
	gm.Does("/shock set character:Rook state:unconscious hr:1")
	gm.Does(kayIsKnockedOut)
	stop := gm.Presses(gm.Type("/time advance span:1d"), "Advance anyway")
	gm.Presses(stop, "Go on").Public().Has("Rook.*dies")
}

func TestGoOnDropsAnAgreementWhoseDangerHasPassed(t *testing.T) {
	t.Parallel()
	gm, _, bob := unluckyKay(t)
	bob.Does("/character add name:Rook %s", fullSheet)
	gm.Does("/shock set character:Rook state:unconscious hr:5")
	gm.Does("/time advance span:3h55m")
	gm.Does(kayIsKnockedOut)
	// Rook recovers five minutes before Kay sinks.
	stop := gm.Presses(gm.Type("/time advance span:1d dice:1 100 9"), "Advance anyway")
	gm.Does("/shock set character:Rook state:unconscious hr:1")
	gm.Presses(stop, "Go on").Asks("Advance anyway").Has("Rook.*Extended Shock")
}

func TestLeavingASceneAsksFirstAndDoesNotStop(t *testing.T) {
	t.Parallel()
	for _, leaving := range []string{"/campaign scene end:true", "/campaign scene end:true character:Kay"} {
		gm, _, _ := unluckyKay(t)
		scene := gm.In(docks)
		scene.Does("/campaign scene character:Kay")
		scene.Does(kayIsKnockedOut)
		gm.Type("/time advance span:30d").Public()
		question := scene.Type("%s", leaving).Asks("Advance anyway").Has("Kay.*coma", "Kay.*Extended Shock", "behind")
		scene.Presses(question, "Advance anyway").Public().Has("Kay.*dies").Lacks(`\[Go on`)
	}
}

func TestADeadlyCatchUpAsksAGMAndRefusesAPlayer(t *testing.T) {
	t.Parallel()
	gm, ana, _ := unluckyKay(t)
	gm.In(docks).Does("/campaign scene character:Kay")
	gm.In(docks).Does("/shock set character:Kay state:unconscious hr:1")
	gm.Does("/time advance span:1d")
	gm.Load(gm.Campaign())
	ana.Type("/care nurse patient:Kay physician:50").Refused("Kay.*1 day behind", "GM")
	gm.Type("/care nurse patient:Kay physician:50").Asks("Advance anyway").Has("Kay.*Extended Shock")
	question := gm.Type("/time advance span:1m").Asks("Advance anyway").Has("Kay.*Extended Shock")
	gm.Presses(question, "Advance anyway").Public().Has("Kay.*dies")
}

func TestAQuestionOffersCareAndNoOtherWayToPassTheTime(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does("/coma start character:Kay location:skull injury-level:3")
	gm.Type("/time advance span:30d").Asks("Advance anyway").Has(`\[Nurse`).Lacks("Next roll")
}

func TestAnUntreatedWoundSaysWhenItWillBeInfected(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does("/wound add character:Kay location:forearm side:left injury-level:1 aspect:blunt")
	gm.Type("/status").Has("Kay.*in 5 days, which infects unless treated")
	gm.Does("/wound set character:Kay wound:left forearm hr:5")
	gm.Type("/status").Has("Kay.*Healing Test in 5 days").Lacks("infects")
}
