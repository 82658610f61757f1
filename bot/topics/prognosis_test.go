package topics_test

import (
	"strings"
	"testing"

	"bedside/bot/bottest"
)

func TestTheOddsOfAnInfectionAndWhatANurseIsWorth(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay healing-base:12")
	for _, odds := range []struct{ hr, clears string }{{"3", "15.6"}, {"5", "73.7"}, {"4", "40.5"}} {
		gm.Does("/ruling infection character:Kay hr:%s", odds.hr)
		card := ana.Does("/prognosis character:Kay").Has("Clears: "+odds.clears+"% within 30 days", "With a nurse", "file: prognosis.png").Lacks("Dies|to live")
		if said := card.Messages[0].Files[0].AltText; !strings.Contains(said, "with a chance of "+odds.clears+"%") {
			t.Errorf("the chart's alt text is %q", said)
		}
	}
	// Weariness is slept off before the first roll, so the odds are still 40.5 %.
	gm.Does("/character edit character:Kay weariness:30")
	ana.Does("/prognosis character:Kay").Has("Clears: About (39|40|41|42)% within 30 days")
	gm.Does("/time advance span:2d")
	gm.Does("/care nurse patient:Kay physician:72 dice:70")
	ana.Does("/prognosis character:Kay").Has(`Without their nurse, the chance would be 40\.5%`).Lacks(`Clears: 40\.5`)
}

// Against 65 − 20, nine of the 45 successes and eleven of the 55 failures are critical.
func TestTheOddsOfARetest(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay healing-base:12 shock:65")
	gm.Does("/shock set character:Kay state:unconscious location:skull injury-level:3")
	ana.Does("/prognosis character:Kay").Has("45.0% to improve", "Coma: 11.0%", "HR 5: 44.0%", "Stunned: 36.0%", "No shock: 9.0%")
}

func TestOnlyOneCourseIsExact(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	// Extended Shock is over long before the wound's first Healing Test.
	admitKay(gm, 12, untreatedCut, inShock)
	gm.Does("/prognosis character:Kay").Has(`Kay: 50\.1% to live`, "file: prognosis.png").Lacks("about")
	// Two courses of 50.05 % each.
	gm.Does("/wound set character:Kay wound:left calf injury-level:0")
	gm.Does(inAComa)
	gm.Does("/prognosis character:Kay").Has("about 2[3-7]% to live", "may be off by 2% either way").Lacks("Wakes|Dies|file:")
	gm.Does(bleedingCut)
	gm.Does("/prognosis character:Kay").Has("is bleeding: under 1% to live")
}

func TestTheOddsOfOneWhoIsBleedingOut(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	admitKay(gm, 12, inAComa, "/damage character:Kay amount:12 type:lethal")
	// Each die fails 7 times in 10.
	ana.Does("/prognosis character:Kay").Has("Kay is bleeding out, with 2 minutes to live", "30.0% with 1 die", "83.2% with 5 dice").Lacks("% to live|Wakes")
	ana.Does("/prognosis character:Kay pool:2").Has("succeeds 51.0% of the time").Lacks("⚠️|more successes")
	ana.Does("/prognosis character:Kay pool:0").Has("succeeds 10.0%", "cost them a box")
	gm.Does("/campaign settings stabilize:extended")
	gm.Does("/stabilize patient:Kay pool:2 dice:8 8")
	ana.Does("/prognosis character:Kay pool:2").Has("3 more successes")
}

func TestPlayersCannotTellTheGMsSheetsApartByTheirOdds(t *testing.T) {
	const stable = "/damage character:Kay amount:8 type:lethal stable:true"
	states := [][]string{
		{downed}, {knockedOut}, {inShock}, {infected}, {stable}, {untreatedCut}, {stable, infected},
		{"/shock set character:Kay state:stunned"}, {inAComa, bled}, {inAComa, untreatedCut}, {inAComa, inShock},
	}
	table := bottest.New(t)
	for _, lines := range states {
		seen := func(sheet string) string {
			gm, ana, _ := table.Server()
			gm.Does("/character add name:Kay health:7 %s", sheet)
			for _, line := range lines {
				gm.Does("%s", line)
			}
			return ana.Type("/prognosis character:Kay").Lacks("%").Text() + ana.Type("/prognosis character:Kay pool:3").Text()
		}
		if weak, strong := seen("healing-base:5 shock:30"), seen("healing-base:19 shock:90 mortal:false"); weak != strong {
			t.Errorf("after %q, players saw\n%s\nand\n%s", lines, weak, strong)
		}
	}
	gm, ana, _ := table.Server()
	admitKay(gm, 12, inAComa)
	ana.Does("/prognosis character:Kay").Has("50.1% to live").Lacks("Healing Base")
}

func TestForeseenDiceChangeNoEstimate(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	admitKay(gm, 12, inAComa, bled)
	before := gm.Does("/prognosis character:Kay").Has("about").Text()
	gm.Does("/coma foresee character:Kay dice:95 3 95")
	if after := gm.Does("/prognosis character:Kay").Text(); after != before {
		t.Errorf("the card was\n%s\nand then\n%s", before, after)
	}
}
