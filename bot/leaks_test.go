package bot_test

import (
	"slices"
	"strings"
	"testing"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/store"
	"bedside/store/archive"
)

// neverShows checks every place where a player can read about a character.
func neverShows(player bottest.Seat, character, pattern string) {
	player.T.Helper()
	for _, line := range []string{"/status", "/character list", "/history", "/time show"} {
		player.Does("%s", line).Lacks(pattern)
	}
	for _, path := range []string{"status", "history", "prognosis pool:3", "self-rouse"} {
		player.Type("/%s character:%s", path, character).Lacks(pattern)
	}
}

func TestTheSheetOfAGMsOwnIsTheirs(t *testing.T) {
	const sheet = "mortal|Resolve 4|Medicine 5|Will 17"
	gm, ana, _ := bottest.Server(t)
	gm.Type("/character add name:Count mortal:false resolve:4 dexterity:3").FirstPrivate().Has("not mortal").ForPlayers().Lacks(sheet)
	gm.Type("/character edit character:Count medicine:5 will:17").Private()
	gm.Type("/status character:Count").Has("Resolve 4").ForPlayers().Lacks(sheet)
	gm.Type("/prognosis healer:Count").Private()
	ana.Type("/prognosis healer:Count").Refused().Lacks(sheet)
	ana.Type("/rouse healer:Count secret:true").Refused().Lacks(sheet)
	neverShows(ana, "Count", sheet)
	gm.Type("/rouse healer:Count").Public().ForPlayers().Has("Medicine 5")
	gm.Does("/character edit character:Count player:%d", ana.User)
	ana.Does("/status character:Count").Has("not mortal")
}

func TestNoWakingIsCountedDownForPlayers(t *testing.T) {
	const countdown = `\b(7|6) hours|(round|ends|wakes|wound) in \d`
	table := bottest.New(t)
	for _, lines := range [][]string{
		{"/ruling unconscious character:Pat for:7h"},
		{"/ruling unconscious character:Pat for:1d1 hours 6h"},
		stabilised,
		slices.Concat(stabilised, []string{"/ruling wake character:Pat in:7h"}),
	} {
		gm, ana, _ := table.Server()
		ana.Does("/character add name:Pat")
		for _, line := range slices.Concat(lines, []string{"/time advance span:1m", "/time advance span:1m character:Pat", "/undo"}) {
			gm.Type("%s", line).ForPlayers().Lacks(countdown)
		}
		neverShows(ana, "Pat", countdown)
	}
}

func TestTheHeaderOfAPublicReplyHoldsNoSecret(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Imports(gm.Does("/campaign export").Messages[0].Files[0].Data).FirstPrivate()
	ana.Does("/character add name:Pat healing-base:12")
	gm.Type("/ruling unconscious character:Pat for:7h").FirstPrivate()
	gm.Does("/undo")
	gm.Type("/coma start character:Guard location:skull injury-level:3 healing-base:12 dice:9").FirstPrivate()
	gm.Type("/coma start character:Zorvath hidden:true location:skull injury-level:3 healing-base:12 dice:1").Private()
	gm.Type("/time advance span:1d dice:41 9").FirstPrivate().ForPlayers().Lacks("entered|41")
	ana.Does("/history").Lacks("advance.*entered")
	gm.Type("/coma start character:Pat location:skull injury-level:3 dice:1").FirstPublic()
	gm.Type("/time advance span:1d dice:41 9").FirstPublic()
}

func TestASlipOfAHiddenNameOffersThatCharacter(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Zorvath hidden:true")
	for _, line := range []string{"/damage character:Zorvth amount:1 type:lethal", "/coma start character:Zorvth location:skull injury-level:3 healing-base:12"} {
		gm.Presses(gm.Type("%s", line).Asks("Zorvath"), "Zorvath (hidden)").Private()
	}
	neverShows(ana, "Nobody", "Zorv")
}

func TestASecretRulingStopsNoUndoAndStalesNoButton(t *testing.T) {
	table := bottest.New(t)
	for _, ruling := range []string{"injuries character:Pat waking:precluded", "wake character:Pat in:5m"} {
		gm, ana, _ := table.Server()
		ana.Does("/character add name:Pat")
		under := gm.Does("/damage character:Pat amount:7 type:lethal stable:true")
		gm.Type("/ruling %s", ruling).Private()
		ana.Presses(gm.Does("/rouse patient:Pat pool:3 dice:2 2 2"), "Undo").Refused()
		gm.Does("/undo")
		ana.Does("/character edit character:Pat resolve:3")
		card := ana.Does("/status character:Pat")
		gm.Type("/ruling %s", ruling).Private()
		ana.Presses(card, "Rouse").Refused("nobody who can make this roll")
		ana.Type("/undo").Public()
		gm.Presses(under, "Undo").Public()
	}
}

func TestNothingLinksANameGivenInHidingToTheOldOne(t *testing.T) {
	table := bottest.New(t)
	for _, edits := range [][]string{
		{"Beggar hidden:true", "Beggar name:King", "King hidden:false"},
		{"Beggar hidden:true name:King", "King hidden:false"},
		{"Beggar hidden:true", "Beggar name:King hidden:false"},
	} {
		gm, ana, _ := table.Server()
		gm.Does("/character add name:Beggar")
		card := gm.Does("/damage character:Beggar amount:7 type:lethal stable:true")
		for _, edit := range edits {
			if reply := gm.Type("/character edit character:%s", edit); strings.Contains(edit, "hidden:false") {
				reply.FirstPrivate().ForPlayers().Has("King is revealed").Lacks("Beggar")
			} else {
				reply.Private()
			}
		}
		ana.Does("/history").Has("Beggar").Lacks("King")
		ana.Does("/history character:King").Lacks("Beggar|7 lethal")
		ana.Type("/status character:Beggar").Refused().Lacks("King")
		ana.Presses(card, "Rouse").Refused().Lacks("King")
		gm.Does("/history character:King").Has("takes 7 lethal")
	}
}

func TestAnImportHidesAndReveals(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Zorvath")
	load := func(hidden bool) bottest.Reply {
		saved := gm.Campaign()
		saved.Characters = []archive.Archived{{Character: store.Character{Name: "Zorvath", Hidden: hidden}}}
		file, err := saved.JSON()
		if err != nil {
			t.Fatal(err)
		}
		return gm.Presses(gm.Imports(file), "Replace").ForPlayers()
	}
	load(true).Has("0 characters")
	neverShows(ana, "Nobody", "Zorvath")
	load(false).Has("1 character")
	ana.Does("/history character:Zorvath").Has("/character add")
}

func TestHarmFromAPlayersSecretRollIsPublic(t *testing.T) {
	ones := &loadedDice{}
	ones.face.Store(1)
	table := bottest.New(t, bot.WithDice(ones))
	for roll, state := range map[string][]string{"/rouse patient:Pat pool:0": stabilised, "/stabilize patient:Pat pool:0": bleeding} {
		gm, ana, bob := table.Server()
		ana.Does("/character add name:Pat")
		gm.Does("%s", state[0])
		ana.Type("%s secret:true", roll).Private()
		gm.Does("/undo")
		bob.Type("%s secret:true", roll).Public()
		ana.Does("/history").Has("bob /(rouse|stabilize)")
	}
}

func TestEverySecretRollReachesTheGMsHistory(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	for path, options := range map[string]string{"rouse": "pool:3", "roll pool": "dice-count:3", "roll test": "target:45"} {
		ana.Type("/%s %s secret:true", path, options).Private()
		gm.Does("/history").Has("ana /" + path + ".*secret")
		bob.Does("/history").Lacks("/" + path)
	}
}

func TestARulingRepeatedLooksLikeOneThatWasChanged(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	for _, length := range []string{"7h", "7h", "8h"} {
		gm.Does("/ruling unconscious character:Pat for:%s", length).ForPlayers().Has(`\[Undo\]`)
	}
}

func TestUndoingARenamingInHidingRestoresTheOneCharacter(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Beggar")
	gm.Does("/character edit character:Beggar hidden:true name:King")
	gm.Type("/undo").Private().Has("Beggar").Lacks("no longer")
	gm.Does("/character list").Has("1 character", "Beggar")
	ana.Does("/history character:Beggar").Has("/character add").Lacks("King|undo")
}

func TestASecretEditOfTheGMsOwnIsUndoneInItsTurn(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Guard health:7")
	card := gm.Does("/character edit character:Guard health:9")
	gm.Does("/character edit character:Guard resolve:4")
	gm.Presses(card, "Undo").Refused("later entry")
	gm.Does("/undo").Private()
	gm.Presses(card, "Undo").Public().Has(" ☐{7} ")
}

// Only a mortal has Healing Tests, so the countdown would tell players who is one.
func TestTheHealingTestOfAGMsOwnIsNotCountedDownForPlayers(t *testing.T) {
	const wound = "/wound add character:%s location:forearm aspect:blunt injury-level:1"
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Guard healing-base:12 shock:60")
	gm.Does(wound, "Guard")
	gm.Does("/status character:Guard").Has("Healing Test in 5 days").ForPlayers().Lacks("Healing Test")
	neverShows(ana, "Guard", "Healing Test in")
	gm.Does("/character edit character:Guard player:%d", ana.User)
	ana.Does("/status character:Guard").Has("Healing Test in 5 days")
}

func TestPlayersKnowOfARuledUnconsciousnessButNotItsLength(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	gm.Does("%s", stabilised[0])
	gm.Does("/ruling unconscious character:Pat for:9d")
	ana.Does("/status character:Pat").Has("Unconscious", "by the GM's ruling").Lacks("comes round|9 days")
}

func TestWhatAPublicCardLosesTellsOfNoSecret(t *testing.T) {
	for _, secrets := range [][]string{
		{"/ruling wake character:Pat in:5m"},
		{"/ruling injuries character:Pat waking:precluded"},
		{"/damage character:Zorvath amount:1 type:lethal"},
		{"/character edit character:Guard resolve:4"},
		{"/character edit character:Guard hidden:true", "/ruling dead character:Guard"},
		{"/character edit character:Guard hidden:true", "/character remove character:Guard"},
		{"/character edit character:Guard hidden:true name:King"},
	} {
		gm, _, _ := patAndDoc(t)
		gm.Does("/character add name:Guard")
		gm.Does("/character add name:Zorvath hidden:true")
		cards := []bottest.Reply{
			gm.Does("/damage character:Pat, Zorvath amount:7 type:lethal stable:true").ForPlayers(),
			gm.Does("/damage character:Guard amount:7 type:lethal stable:true").ForPlayers(),
			gm.Does("/status character:Guard").ForPlayers(),
		}
		for _, line := range secrets {
			gm.Does("%s", line).Private()
		}
		for _, card := range cards {
			requireGone(gm, card)
		}
	}
}
