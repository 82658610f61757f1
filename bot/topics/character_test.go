package topics_test

import (
	"strings"
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
)

func TestOwners(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Type("/character add name:Mara player:%d", bottest.Bob).Refused("Only a GM can use player")
	ana.Type("/character add name:Mara hidden:true").Refused("Only a GM can use hidden")
	ana.Type("/character add name:Mara player:%d stamina:3 mortal:false", bottest.Ana).Public().Has("Health: ☐{8} unhurt", "not mortal")
	bob.Type("/character edit character:Mara medicine:5").Refused("not your character")
	bob.Type("/character remove character:Mara").Refused("not your character")
	ana.Type("/character edit character:Mara").Refused("Say what to change")

	gm.Does("/character edit character:Mara player:%d weariness:4", bottest.Bob).Has("Weariness: 4")
	ana.Type("/character edit character:Mara medicine:5").Refused("not your character")
	bob.Does("/character edit character:Mara name:MARA").Has("Stamina 3")
	ana.Type("/character list").Public().Has("MARA: Awake · bob")
	bob.Does("/character remove character:mara")
	ana.Type("/character list").Has("Nobody yet")
}

func TestShrinkingATrackLandsAsDamage(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Mara")
	ana.Does("/damage character:Mara amount:4 type:lethal")
	ana.Type("/character edit character:Mara health:3").Has("Condition: Bleeding out", "1 aggravated, 2 lethal", `\[Stabilize`)
}

func TestNamesAsPeopleTypeThem(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	for name, typed := range map[string]string{
		"O'Neil": "o’NEIL", "Sir Kay": " sir\u00a0 kay ", "José": "JOSE\u0301", "Straße": "STRASSE",
		"Σίσυφος": "σίσυφοσ", "李雷": "李雷", "Wolf ❤️": "ｗｏｌｆ ❤", "Dan": "dan", "Daniel": "DANIEL",
	} {
		ana.Send("character add", command.Args{"name": name}).Public()
		ana.Send("status", command.Args{"character": typed}).Public().Has("^🙂 " + name + " is awake")
		ana.Send("character add", command.Args{"name": typed}).Refused("already a character called " + name)
	}
	ana.Type("/status character:Danile").Asks("Daniel").Has("Did you mean Daniel or Dan")
	ana.Type("/status character:Jose").Public().Has("José")
	ana.Type("/status character:Dna").Asks("Dan").Has("Did you mean Dan\\?")
	ana.Type("/status character:Kay2").Lacks("Dan")
	ana.Type("/status character:Nobody").Refused("/character list").Lacks("Did you mean")
	ana.Type("/character add name:%s", strings.Repeat("é", 65)).Refused("64 characters a name")
	ana.Send("character add", command.Args{"name": "\u200b\u3164"}).Refused("nothing in it")
	ana.Type("/character add name:Bob (Hidden)").Refused("hidden")
}

func TestANameStaysText(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	const name = "*a_b* @everyone <@1> [x](https://a.io) `\x1b[1m\u202e"
	const want = `\*a\_b\* @` + "\u200beveryone " + `\<@` + "\u200b" + `1\> \[x\](https\://a\.io) \` + "`" + `\[1m`
	for _, reply := range []bottest.Reply{
		ana.Send("character add", command.Args{"name": name}),
		ana.Send("damage", command.Args{"character": name, "amount": "7", "type": "lethal"}),
		ana.Send("rouse", command.Args{"patient": name}),
		ana.Type("/character list"), ana.Type("/status"), ana.Type("/history"),
	} {
		if raw := reply.Raw(); !strings.Contains(raw, want) || strings.Contains(strings.ReplaceAll(raw, want, ""), "everyone") {
			t.Errorf("the name is not escaped everywhere in:\n%s", raw)
		}
	}
}

func TestAPlayerMayTakeAHiddenName(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Type("/character add name:Stranger hidden:true health:3").Private()
	gm.Type("/character add name:stranger").Refused(`Stranger \(hidden\)`)
	ana.Type("/status character:Stranger (hidden)").Refused("no character")
	ana.Type("/character add name:Stranger health:5").Public()
	gm.Type("/status character:Stranger").Public().Has("☐{5} unhurt")
	gm.Type("/status character:stranger (Hidden)").Private().Has(" ☐{3} unhurt")
	gm.Type("/character edit character:Stranger (hidden) hidden:false").Refused("already")
	gm.Type("/character edit character:Stranger (hidden) health:4").Private()
	if got := gm.Completes("status", "character", "str") + "|" + ana.Completes("status", "character", "str"); got != "Stranger,Stranger (hidden)|Stranger" {
		t.Errorf("autocomplete gave %s", got)
	}
}

func TestAutocompletePutsFirstThoseThatFit(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Alan")
	gm.Does("/character add name:Lana dexterity:1 medicine:1 player:%d", bottest.Bob)
	ana.Does("/character add name:Lars")
	gm.Does("/character add name:Zola")
	gm.Does("/ruling unconscious character:Zola")
	for want, got := range map[string]string{
		"Zola,Lana,Lars,Alan": ana.Completes("rouse", "patient", " LA"),
		"Alan,Lana,Lars,Zola": ana.Completes("rouse", "healer", ""),
		"Lana,Alan,Lars,Zola": gm.Completes("rouse", "healer", ""),
		"Lars,Alan,Lana,Zola": ana.Completes("damage", "character", ""),
		"":                    ana.Completes("coma end", "character", ""),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAPlayerHasAHundredCharactersAtMost(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	for n := range 100 {
		ana.Does("/character add name:Twin %03d", n)
	}
	ana.Type("/character add name:Extra").Refused("100 characters a player")
	gm.Type("/character add name:Extra player:%d", bottest.Ana).Refused("100 characters a player")
	removal := ana.Does("/character remove character:Twin 099")
	ana.Does("/character add name:Twin 100")
	ana.Presses(removal, "Undo").Refused("100 characters a player")

	page := ana.Type("/character list").Has("100 characters", `^1 to \d+ of 100`, "Twin 000").Lacks(`Twin 099|\[Previous`)
	page = gm.Presses(page, "Next").Has("Twin").Lacks("Twin 000")
	if !page.Messages[0].Replaces {
		t.Error("the next page should take the first one's place")
	}
	ana.Presses(page, "Previous").Has("Twin 000")
}

func TestSeveralNearNamesAreListedWithCommas(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	for _, name := range []string{"Marta", "Marka", "Marla"} {
		ana.Does("/character add name:%s", name)
	}
	ana.Type("/status character:Marza").Has(`Did you mean \w+, \w+ or \w+\?`)
}

func TestANameMarkedHiddenIsNotTakenForAKnownCharacter(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	gm.Type("/character remove character:Pat (hidden)").Asks("Pat")
	ana.Does("/character list").Has("Pat")
}
