package bot_test

import (
	"slices"
	"strings"
	"testing"

	"bedside/bot/bottest"
)

func wounded(seat bottest.Seat) string {
	var names []string
	for _, c := range seat.Campaign().Characters {
		if c.Track.Marked() > 0 {
			names = append(names, c.Name)
		}
	}
	slices.Sort(names)
	return strings.Join(names, "|")
}

func TestListsAndRangesAsPeopleTypeThem(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:6").Has("Mook 1-6 join")
	for _, name := range []string{"Smith, John", "Unit 7-9", "Salt and Pepper", "Pat", "Goblin #1", "Goblin #2"} {
		gm.Does("/character add name:%s", name)
	}
	for want, ways := range map[string][]string{
		"Mook 1|Mook 2|Mook 3": {
			"Mook 1-3", "mook 1 - 3", "Mook 1–3", "Mook 1..3", "Mook 1 to 3", "Mook 1-Mook 3", "Mook 1 to Mook 3",
			"Mook 1,2,3", "Mook 1, 2 and 3", "Mook 1, Mook 2, and Mook 3", "Mook 3; Mook 1-2,", "Mook 1 & 2-3",
		},
		"Mook 2|Pat":          {"Pat, Mook 2", "pat and mook 2"},
		"Goblin #1|Goblin #2": {"Goblin 1-2", "Goblin #1-2", "Goblin #1-#2", "Goblin #1, #2"},
		"Smith, John":         {"Smith, John", "smith,john"},
		"Pat|Smith, John":     {"Pat, Smith, John", "Smith, John, Pat"},
		"Unit 7-9":            {"Unit 7-9"},
		"Pat|Unit 7-9":        {"Pat, Unit 7-9"},
		"Salt and Pepper":     {"Salt and Pepper"},
		"Pat|Salt and Pepper": {"Pat, Salt and Pepper"},
	} {
		for _, typed := range ways {
			reply := gm.Type("/damage character:%s amount:1 type:lethal", typed)
			if got := wounded(gm); got != want || len(reply.Messages) != 1 {
				t.Errorf("%q hurt %q:\n%s", typed, got, reply.Text())
			}
			if wounded(gm) != "" {
				gm.Does("/undo")
			}
		}
	}
}

func TestIfOneOfAGroupIsRefusedAllAre(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:25")
	ana.Does("/character add name:Pat")
	gm.Type("/character add name:%s count:2", strings.Repeat("a", 63)).Refused("shorter")
	gm.Does("/damage character:Mook 5 amount:7 type:aggravated")
	for typed, cause := range map[string]string{
		"Mook 1, mook 1": "twice", "Mook 1-3, 2": "twice", "Mook 3-1": "backwards",
		"Mook 1-999999999": "more than 25", "Mook 1-25, Pat": "more than 25", "Mook 4-6": "Mook 5 is dead",
	} {
		gm.Type("/damage character:%s amount:1 type:lethal", typed).Refused(cause)
	}
	gm.Type("/heal character:Mook 1, Zebedee amount:1").Refused("no character called Zebedee")
	gm.Type("/heal character:Mook 24-26 amount:1").Asks("Mook 2").Has("no character called Mook 26")
	ana.Type("/damage character:Pat, Mook 1 amount:1 type:lethal").Refused("Mook 1 is not your character")
	gm.Type("/heal character:Mook 1-2 amount:1").Refused("Mook 1 has no such wound")
	gm.Does("/character remove character:Mook 1-25")
	gm.Does("/character list").Has("1 character")
	gm.Does("/undo")
	gm.Does("/character list").Has("26 characters")
}

func TestAHiddenCharacterInAList(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	gm.Does("/character add name:Zorvath count:2 hidden:true").Private()
	gm.Does("/damage character:Zorvath 1-2 amount:1 type:lethal").Private()
	for _, line := range []string{"/damage character:Pat, Zorvath 1 amount:2 type:lethal", "/heal character:Zorvath 1-2, Pat amount:1", "/character remove character:Zorvath 1, Pat"} {
		gm.Type("%s", line).FirstPrivate().Has("Zorvath").ForPlayers().Has("Pat").Lacks("Zorvath|each|have left")
	}
	gm.Does("/undo").ForPlayers().Lacks("Zorvath")
	ana.Does("/history").Lacks("Zorvath|more")
	if got := ana.Completes("damage", "character", "Pat, Zor"); got != "" {
		t.Errorf("a player was offered %q", got)
	}
}

func TestAutocompleteFinishesAList(t *testing.T) {
	gm, _, _ := firefight(t)
	if got := gm.Completes("damage", "character", "Pat, ki"); got != "Pat, Kit" {
		t.Errorf("the choices were %q", got)
	}
	if got := gm.Completes("stabilize", "helpers", "Dee, "); !strings.Contains(got, "Dee, Mara") || strings.Contains(got, "Dee, Dee") {
		t.Errorf("the choices were %q", got)
	}
}
