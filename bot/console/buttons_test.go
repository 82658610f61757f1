package console

import (
	"testing"

	"bedside/bot/command"
)

func TestButtons(t *testing.T) {
	const deal = "/help\n/help\n/help\n"
	for line, want := range map[string]string{
		"1":                "secret undo",
		"ana> 1":           "new rouse",
		"press undo":       "secret undo",
		"ana> press UNDO":  "public undo",
		"press  next roll": "next",
		"ana> press 2":     "public undo",
		"press rouse":      "new rouse",
	} {
		t.Run(line, func(t *testing.T) {
			b := threeCards()
			b.pipe(t, deal+line)
			equal(t, b.asked[len(b.asked)-1].Button, want)
		})
	}

	b := threeCards()
	b.pipe(t, "/help\npress Next")
	equal(t, b.asked[1].Button, "next")

	contains(t, threeCards().pipe(t, deal+"2"), `There is no button "2". The newest are [1 Undo].`)
	contains(t, threeCards().pipe(t, deal+"ana> 0"), "The newest are [1 Rouse] [2 Undo].")
	contains(t, threeCards().pipe(t, "1"), "No card has offered gm a button yet.")
}

func threeCards() *table {
	return answering(
		command.Message{Buttons: []command.Button{{Label: "Rouse", ID: "old rouse"}, {Label: "Next roll", ID: "next"}}},
		command.Message{Buttons: []command.Button{{Label: "Rouse", ID: "new rouse"}, {Label: "Undo", ID: "public undo"}}},
		command.Message{Buttons: []command.Button{{Label: "Undo", ID: "secret undo"}}, Private: true},
	)
}
