package topics_test

import (
	"testing"
	"time"

	"bedside/bot/bottest"
)

func TestASettingsUndoIsRefusedAfterALaterSetting(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	first := gm.Does("/campaign settings awake-minutes:10")
	gm.Does("/campaign settings awake-minutes:20")
	gm.Presses(first, "Undo").Refused()
	gm.Does("/campaign settings").Has(`awake-minutes\W+20`)
}

func TestAnUndoneRollDoesNotBlockAnUndo(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Mara healing-base:10 shock:20")
	edit := ana.Does("/character edit character:Mara shock:60")
	roll := gm.Does("/shock test character:Mara location:skull injury-level:2 dice:41").Has("Stunned")
	gm.Presses(edit, "Undo").Refused()
	gm.Presses(roll, "Undo").Done()
	gm.Presses(edit, "Undo").Done()
	gm.Does("/status character:Mara secret:true").Has(`Shock\W+20`)
}

func TestAnUndoNeverRestoresALeadThatTheCampaignHasCaughtUp(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	// Time does nothing to one who is not mortal, so only the lead is at stake.
	ana.Does("/character add name:Mara mortal:false")
	gm.Does("/time advance span:1d character:Mara")
	gm.Does("/time show").Has("Mara")
	hit := gm.Does("/damage character:Mara amount:1 type:lethal")
	gm.Does("/time advance span:1d")
	gm.Presses(hit, "Undo")
	gm.Does("/time show").Lacks("Mara")
}

func TestTimeIsNotUndoneUnderAMinuteThatHasBeenSpent(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Doc")
	gm.Does("/character add name:Pat")
	advance := gm.Does("/time advance span:1m")
	gm.Does("/damage character:Pat amount:7 type:lethal")
	gm.Does("/stabilize patient:Pat healer:Doc pool:1 dice:2")
	gm.Presses(advance, "Undo").Refused("later entry")

	minute := gm.Does("/time advance span:1m")
	roll := gm.Does("/stabilize patient:Pat healer:Doc pool:1 dice:2")
	gm.Presses(minute, "Undo").Refused("later entry")
	gm.Presses(roll, "Undo").Done()
	undone := gm.Presses(minute, "Undo").Done()
	gm.Type("/stabilize patient:Pat healer:Doc pool:1 dice:2").Refused("minute")
	gm.Presses(undone, "Redo").Done()
	gm.Does("/stabilize patient:Pat healer:Doc pool:1 dice:2")
}

func TestAChangeIsNotRedoneBeforeTheTickThatItFollowed(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat count:2")
	gm.Does("/damage character:Pat 1 amount:1 type:bashing")
	gm.Does("/time run span:1h every:1h")
	gm.Table.Pass(time.Hour)
	gm.Does("/damage character:Pat 2 amount:1 type:bashing")
	damage := gm.Does("/undo")
	tick := gm.Does("/undo").Has("A tick")
	gm.Presses(damage, "Redo").Refused("later entry")
	gm.Presses(tick, "Redo").Done()
	gm.Presses(damage, "Redo").Done().Has("1 bashing")
}

func TestThePaceAndTheBoardAreNotUndoneOnceChanged(t *testing.T) {
	for _, lines := range [][2]string{
		{"/time run span:1h every:1h", "/time run span:2h every:1h"},
		{"/campaign board", "/campaign board off:true"},
	} {
		gm, _, _ := bottest.Server(t)
		first := gm.Does("%s", lines[0])
		gm.Does("%s", lines[1])
		gm.Table.Settle()
		gm.Presses(first, "Undo").Refused("later entry")
		gm.Does("/undo")
		gm.Does("/character add name:Pat")
		gm.Presses(first, "Undo").Done()
	}
}

func TestASecretCountdownOutlastsAnUndoAndEndsOnTime(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:7 type:lethal stable:true")
	edit := ana.Does("/character edit character:Pat resolve:3")
	gm.Does("/time run span:1h every:1h")
	gm.Table.Pass(time.Hour)
	gm.Does("/ruling wake character:Pat in:3h")
	gm.Table.Pass(time.Hour)
	undone := ana.Presses(edit, "Undo").Public()
	gm.Does("/status character:Pat").Has(": in 2 hours").Lacks("Resolve")
	gm.Table.Pass(time.Hour)
	ana.Presses(undone, "Redo").Public()
	gm.Does("/time advance span:59m").Has("Nothing falls due")
	gm.Does("/time advance span:1m").Has("Pat wakes")
}

func TestSecretRulingsUndoAfterTheChangeBeneathThem(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	gm.Does("/ruling unconscious character:Pat")
	edit := ana.Does("/character edit character:Pat resolve:3")
	ruling := gm.Does("/ruling injuries character:Pat waking:precluded")
	gm.Does("/rouse patient:Pat pool:1 dice:2")
	gm.Presses(ruling, "Undo").Refused("later entry")
	gm.Does("/undo")
	ana.Presses(edit, "Undo").Done()
	gm.Does("/undo").Has("/ruling injuries")
	gm.Does("/status character:Pat").Lacks("precluded|Resolve")
}

func TestAGMsSecretRollStopsNoPlayersUndo(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Mara healing-base:10 shock:20")
	ana.Does("/character edit character:Mara shock:200")
	gm.Does("/shock test character:Mara location:skull injury-level:0 dice:1 secret:true").Private()
	ana.Type("/undo").Public().Has("/character edit")
}

func TestAGMIsAskedBeforeUndoingAnothersChangeInAnotherChannel(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.In(2).Does("/character add name:Rook")
	gm.Presses(gm.Type("/undo").Asks("Undo").Has("another channel", "Rook"), "Undo").Has("Rook is no longer")
	ana.Does("/character add name:Mara")
	gm.Does("/undo").Has("Mara")
	gm.In(2).Does("/character add name:Guard")
	gm.Does("/undo").Has("Guard")
}

func TestAPlayerCannotUndoAChangeToTheGMsOwn(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/coma start character:Guard location:skull injury-level:3 healing-base:12")
	ana.Does("/character add name:Mara physician:70 health:7")
	ana.Does("/care nurse patient:Guard healer:Mara")
	ana.Does("/damage character:Mara amount:7 type:aggravated").Has("Guard")
	ana.Type("/undo").Refused("one of their characters")
}

func TestAPlayerIsAskedAboutAChangeLongAgo(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Mara")
	ana.Does("/character edit character:Mara will:9")
	for range 25 {
		ana.Does("/roll pool dice-count:1")
	}
	ana.Type("/undo").Asks("Undo").Has("Play has gone on", "Will 9")
}
