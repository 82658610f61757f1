package bot_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestABlowInExtendedShockTakesTheWorseState(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does("/shock set character:Kay state:incapacitated hr:4")
	// A Marginal Success leaves the index as it is: 8 incapacitates, and 9 knocks out.
	gm.Type("/shock test character:Kay location:skull injury-level:3 dice:1").Lacks("unconscious")
	gm.Type("/shock test character:Kay location:skull injury-level:4 dice:1").Has("unconscious").Lacks("9 → 9")
	gm.Type("/status character:Kay").Has("unconscious", "Extended Shock")
}

func TestAnInfectionHasNoOddsWhileAWoundIsUntreated(t *testing.T) {
	t.Parallel()
	gm, ana, _ := unluckyKay(t)
	gm.Does("/wound set character:Kay wound:calf injury-level:2")
	gm.Does("/ruling infection character:Kay hr:3")
	ana.Type("/prognosis character:Kay").Has("treat it first").Lacks("%")
	gm.Does("/wound treat patient:Kay physician:90 dice:5")
	ana.Type("/prognosis character:Kay").Has("%.* to clear")
}

func TestABotchedRouseNamesItsBashing(t *testing.T) {
	t.Parallel()
	gm, _, _ := guardDown(t)
	gm.Type("/rouse patient:Guard pool:0 dice:1").Has("Dramatic Failure", "Guard takes 1 bashing")
}

func TestAStablePatientIsForecastByTheKindThatPlayersKnow(t *testing.T) {
	t.Parallel()
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Fang kind:werewolf health:7")
	gm.Does("/character add name:Stranger kind:werewolf health:7")
	gm.Does("/damage character:Fang, Stranger amount:7 type:lethal stable:true").ForPlayers().Lacks("Stranger.*15 minutes")
	gm.Does("/ruling wake character:Fang in:7m")
	ana.Type("/status character:Fang").Has("within 15 minutes").Lacks("two days|7 minutes")
	ana.Type("/status character:Stranger").Has("within two days").Lacks("15 minutes|werewolf")
}

func TestAComaThatIsSleptOffHasAnEndAndNoNurse(t *testing.T) {
	t.Parallel()
	gm, ana, _ := unluckyKay(t)
	// 12 − 5 − 1 is HR 6.
	gm.Type("/coma start character:Kay location:skull injury-level:1 dice:3").Has("HR 6", "ends.*3 days").Lacks(`Course Roll|\[Nurse`)
	ana.Type("/status character:Kay").Has("ends.*3 days").Lacks(`Course Roll|\[Nurse`)
	ana.Type("/care nurse patient:Kay physician:70").Refused("nurse")
	gm.Type("/time advance span:30d").Public().Has("wakes")
}

func TestABareComaAdvanceOffersToStartOne(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	offer := gm.Type("/coma-advance").Asks("Start a coma")
	form := gm.Presses(offer, "Start a coma").Opens("character", "location", "injury-level", "healing-base")
	gm.Fills(form, "Edda", "skull", "4", "11").Public().Has("Edda", "HR 3")
	// A sheet that has a Healing Base needs none.
	gm.Fills(gm.Presses(offer, "Start a coma"), "Kay", "skull", "2").Public().Has("Kay", "HR 5")
}

func TestComaStartAsksForAMissingHealingBase(t *testing.T) {
	t.Parallel()
	gm, _, _ := guardDown(t)
	for _, name := range []string{"Guard", "Edda"} {
		form := gm.Type("/coma start character:%s location:skull injury-level:3", name).Opens("healing-base")
		gm.Fills(form, "11").Public().Has(name, "HR 4")
		gm.Type("/status character:%s", name).Has("Healing Base 11")
	}
}

func TestHelpSaysThatKindsKeepFirstEditionsFigures(t *testing.T) {
	t.Parallel()
	_, ana, _ := bottest.Server(t)
	ana.Type("/help topic:kind").Has("first edition")
}
