package bot_test

import (
	"fmt"
	"testing"

	"bedside/bot/bottest"
)

func TestACommandThatChangesNothingSaysSoAndLeavesNoEntry(t *testing.T) {
	table := bottest.New(t)
	for _, line := range []string{
		"/ruling track character:Pat lethal:3", "/ruling injuries character:Pat waking:precluded", "/ruling blood character:Pat lost:1",
		"/character edit character:Pat stamina:4", "/character edit character:Pat name:Patricia Pat", "/coma set character:Kay hr:2",
		"/wound set character:Pat wound:skull injury-level:2", "/shock set character:Pat state:stunned", "/campaign settings edition:2e",
		fmt.Sprint("/campaign gm who:", bottest.Bob), "/campaign use name:Main",
	} {
		gm, _, _ := table.Server()
		gm.Does("/character add name:Pat %s", fullSheet)
		gm.Does("/coma start character:Kay location:skull injury-level:3 healing-base:12")
		gm.Does("%s", line)
		before := gm.Does("/history").Raw()
		gm.Type("%s", line).Private().Has("nothing changed", "nothing to undo").Lacks(`\[Undo\]|corrected`)
		if after := gm.Does("/history").Raw(); after != before {
			t.Errorf("%s left an entry:\n%s", line, after)
		}
	}
}

func TestAPlayerIsToldOfAnEditThatChangesNothing(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:2")
	ana.Type("/character edit character:Pat stamina:2").Private().Has("nothing to undo")
}

func TestARepeatedSecretLengthLooksLikeANewOne(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat")
	gm.Does("/ruling unconscious character:Pat for:1h")
	same := gm.Does("/ruling unconscious character:Pat for:1h").ForPlayers().Raw()
	if other := gm.Does("/ruling unconscious character:Pat for:2h").ForPlayers().Raw(); same != other {
		t.Errorf("players saw\n%s\nand then\n%s", same, other)
	}
}
