package turn

import (
	"github.com/fxamacker/cbor/v2"

	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/store"
)

// Asking is the error of a turn that puts a question, or opens a form.
type Asking struct {
	command.Offer
	// Kept, unless nil, must be stored before the buttons or the form will work.
	Kept *store.Question
	// Form, unless nil, is opened in place of the question.
	Form *command.Form
}

// put makes a question into its buttons, and into what is stored to run the command again.
func (t *Turn) put(q *Question) *Asking {
	asking := &Asking{
		Offer: command.Offer{Refusal: command.Refusal(q.Text), Buttons: q.Steps},
		Kept:  &store.Question{Campaign: t.Campaign.ID, Command: t.Call.Command.Path, Options: t.Args},
	}
	if q.Fragile {
		asking.Kept.Revision = new(t.Campaign.Revision)
	}
	if q.About != nil {
		asking.Kept.About = q.About.ID
		asking.Kept.Revision = new(q.About.Revision)
	}
	for _, choice := range q.Choices {
		t.addChoice(asking, choice.Label, choice.Tone, t.Answer.With(choice.Settles))
	}
	return asking
}

func (t *Turn) addChoice(asking *Asking, label string, tone command.Tone, answer Answer) {
	id := route.ID(route.Answer{Question: store.EntryID(t.Call.ID), Choice: len(asking.Kept.Answers)})
	asking.Buttons = append(asking.Buttons, command.Button{Label: label, Tone: tone, ID: id})
	stored, _ := cbor.Marshal(answer) // It holds nothing that CBOR cannot.
	asking.Kept.Answers = append(asking.Kept.Answers, stored)
}
