package patient_test

import (
	"strings"
	"testing"

	"bedside/bot/bottest"
)

func TestTheOddsOfAnInfectionAndWhatANurseIsWorth(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay healing-base:12")
	for _, odds := range []struct{ hr, dies string }{{"3", "83.3"}, {"5", "25.2"}, {"4", "57.9"}} {
		gm.Does("/ruling infection character:Kay hr:%s", odds.hr)
		card := ana.Does("/prognosis character:Kay").Has("Dies: "+odds.dies+"%", "With a nurse", "file: prognosis.png")
		if said := card.Messages[0].Files[0].AltText; !strings.Contains(said, "dies with a chance of "+odds.dies+"%") {
			t.Errorf("the chart's alt text is %q", said)
		}
	}
	gm.Does("/care nurse patient:Kay physician:72 dice:70")
	ana.Does("/prognosis character:Kay").Has(`nurse's \+4.*Without: 42.1%`).Lacks("Dies: 57.9")
}

// Against 65 − 20, nine of the 45 successes and eleven of the 55 failures are critical.
func TestTheOddsOfARetest(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay healing-base:12 shock:65")
	gm.Does("/shock set character:Kay state:unconscious location:skull injury-level:3")
	ana.Does("/prognosis character:Kay").Has("45.0% to improve", "Coma: 11.0%", "HR 5: 44.0%", "Stunned: 36.0%", "No shock: 9.0%")
}
