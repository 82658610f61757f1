package console

import (
	"slices"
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

func TestTheStartOfALabel(t *testing.T) {
	ward := command.Message{
		Content: "Two are **down**.", Body: "Ward",
		Buttons: []command.Button{
			{Label: "⏩ 10 minutes", ID: "wait"}, {Label: "Sir Kay", ID: "kay"}, {Label: "Sir  Kit", ID: "kit"}, {Label: "Pat", ID: "pat"},
		},
	}
	contains(t, answering(ward).pipe(t, "/help"), "│ Two are down.\n│ Ward\n  [1 ⏩ 10 minutes] [2 Sir Kay] [3 Sir  Kit] [4 Pat]\n")
	for line, want := range map[string]string{"3": "kit", "4": "pat", "press sir kit": "kit", "press SIR KA": "kay", "press 10 min": "wait"} {
		b := answering(ward)
		b.pipe(t, "/help\n"+line)
		equal(t, b.asked[len(b.asked)-1].Button, want)
	}
	for line, want := range map[string]string{"press sir": "There is no button", "10": "There is no button", "press": "There is no button"} {
		contains(t, answering(ward).pipe(t, "/help\n"+line), want)
	}
}

func TestNumbersAreThosePrintedLastForTheSeat(t *testing.T) {
	public := command.Message{Buttons: []command.Button{{Label: "Rouse", ID: "public"}}}
	private := command.Message{Buttons: []command.Button{{Label: "Undo", ID: "private"}}, Private: true}
	for want, messages := range map[string][]command.Message{"private": {public, private}, "public": {private, public}} {
		b := answering()
		s := newSession(b.config())
		s.show(gm, command.Reply{Messages: messages})
		s.run(t.Context(), "1")
		s.run(t.Context(), "ana> 1")
		equal(t, []string{b.asked[0].Button, b.asked[1].Button}, []string{want, "public"})
	}
}

func threeCards() *table {
	return answering(
		command.Message{Buttons: []command.Button{{Label: "Rouse", ID: "old rouse"}, {Label: "Next roll", ID: "next"}}},
		command.Message{Buttons: []command.Button{{Label: "Rouse", ID: "new rouse"}, {Label: "Undo", ID: "public undo"}}},
		command.Message{Buttons: []command.Button{{Label: "Undo", ID: "secret undo"}}, Private: true},
	)
}

func TestButtonsMakeRowsOfFive(t *testing.T) {
	var p page
	p.buttons(command.Message{Buttons: slices.Repeat([]command.Button{{Label: "Go on"}}, 7)})
	equal(t, p.text.String(), "  [1 Go on] [2 Go on] [3 Go on] [4 Go on] [5 Go on]\n  [6 Go on] [7 Go on]\n")
}
