package topics_test

import (
	"bytes"
	"image/png"
	"testing"

	"bedside/bot/bottest"
)

func TestStatusListsThoseWhoAreDownThePartyFirst(t *testing.T) {
	gm, ana, _ := bottest.StablePat(t)
	gm.Does("/coma start character:Zed location:skull injury-level:3 healing-base:12 dice:3")
	ana.Type("/status").Public().Has(`Pat: Unconscious ■■☒{5} 2 aggravated, 5 lethal · comes round within two days\n.*Zed: Coma, HR 4 .* Course Roll in 3 days`).Lacks("Mara")
	gm.Does("/time advance span:15m")
	ana.Type("/status character:zed").Has("Condition: Coma", "Coma HR: 4", "Days in coma: 0", "Next Course Roll: in 3 days, less 15 minutes").
		Lacks("Health|Weariness|Rouse attempts|Extended")
}

func TestPrognosisOfAComa(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	reply := ana.Type("/prognosis healing-base:12 hr:4").Public().Has("Wakes: 50.1%", "Dies: 49.9%", "Mean length: 21.4 days")
	if _, err := png.Decode(bytes.NewReader(reply.Messages[0].Files[0].Data)); err != nil {
		t.Error(err)
	}
	ana.Type("/prognosis hr:4").Refused("healing-base:12 hr:4")
	ana.Type("/prognosis").Refused("character")

	// The first wait is known to be 3 days, where it averages 5.5: 21.39 − 2.5.
	gm.Does("/coma start character:Zed location:skull injury-level:3 healing-base:12 dice:3")
	ana.Type("/prognosis character:Zed").Has("Wakes: 50.1%", "Mean length: 18.9 days").Lacks("Extended")
	gm.Does("/coma set character:Zed next-roll:365")
	gm.Does("/shock set character:Zed state:unconscious hr:4")
	gm.Type("/prognosis character:Zed").Has("about 2[3-7]% to live")
	gm.Does("/coma end character:Zed")
	gm.Type("/prognosis character:Zed").Has("Extended Shock is at HR 4", "Mean length: .* hours", `file: prognosis\.png`)
}

func TestPrognosisOfARouse(t *testing.T) {
	gm, ana, _ := bottest.StablePat(t)
	ana.Type("/prognosis character:Mara").Refused("is awake")
	normal := ana.Type("/prognosis character:Pat").Has("= 3 dice", "❌ Failure: 34.3%").Lacks("⚠️")
	gm.Does("/ruling injuries character:Pat waking:precluded")
	if ruled := gm.Type("/prognosis character:Pat healer:Mara"); ruled.Raw() != normal.Raw() {
		t.Errorf("a secret ruling changed the odds' card to:\n%s", ruled.Text())
	}
	gm.Does("/damage character:Pat amount:4 type:lethal stable:true")
	ana.Type("/prognosis character:Pat").Has("chance die", "Dramatic Failure: 10.0%", "Dramatic Failure would kill")
	gm.Does("/damage character:Mara amount:13 type:bashing")
	ana.Type("/prognosis character:Mara pool:0").Has("would start them bleeding")
}
