package turn

import (
	"cmp"

	"github.com/fxamacker/cbor/v2"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/store"
)

// A Question is an error that asks the caller something, privately. Each choice is a button that runs the
// same command again, with more settled in its [Answer].
type Question struct {
	Text string
	// choices are its buttons, which have no ids yet, and settles is what each adds to the caller's answer.
	choices []command.Button
	settles []Answer
	// form, unless nil, is opened at once where Discord allows it. Its submission presses the first choice.
	form *command.Form
	// Steps are buttons for other commands, which come before the choices.
	Steps []command.Button
	// Fragile has any change to the campaign overtake the question. Secret changes do too, so it is only for GMs.
	Fragile bool
	// About, unless nil, is a character. Anything that happens to them overtakes the question.
	About *store.Character
}

func (q *Question) Error() string { return q.Text }

// Ask starts a question that stands whatever else happens in the campaign.
func Ask(text string) *Question { return &Question{Text: text} }

// AskAsThingsStand starts a question that any change to the campaign overtakes.
func AskAsThingsStand(text string) *Question { return &Question{Text: text, Fragile: true} }

// Or adds a choice.
func (q *Question) Or(label string, tone command.Tone, settles Answer) *Question {
	q.choices = append(q.choices, command.Button{Label: label, Tone: tone})
	q.settles = append(q.settles, settles)
	return q
}

// OrAgree adds a choice that says yes to something.
func (q *Question) OrAgree(label string, tone command.Tone, to ...Consent) *Question {
	return q.Or(label, tone, Answer{Agreed: to})
}

// OrOption adds a choice that fills an option in.
func (q *Question) OrOption(o command.Option, value string) *Question {
	return q.Or(value, command.Primary, Answer{Options: map[string]string{o.Name: value}})
}

// naming is the answer that fills an option in with a character. It holds their id, so that no change of
// name can make it mean someone else.
func naming(o command.Option, who store.Mention) Answer {
	return Answer{Options: map[string]string{o.Name: label(who)}, Picks: map[string]store.CharacterID{label(who): who.ID}}
}

func label(who store.Mention) string { return audience.Label(who.Name, who.Hidden) }

// OrRefuse gives a plain refusal in place of a question that has no choices.
func (q *Question) OrRefuse() error {
	if q.choices == nil {
		return command.Refusal(q.Text)
	}
	return q
}

// Asking is the error of a turn that puts a question, or opens a form.
type Asking struct {
	command.Offer
	// Kept, unless nil, must be stored before the buttons or the form will work.
	Kept *store.Question
	// Form, unless nil, is opened in place of the question.
	Form *command.Form
}

// put makes a question into its buttons, and into what is stored to run the command again. One that follows
// a form also offers to open that again, with what was typed.
func (t *Turn) put(q *Question) *Asking {
	kept := &store.Question{Campaign: t.Campaign.ID, Command: t.Call.Path, Options: t.Args}
	if q.Fragile {
		kept.Revision = new(t.Campaign.Revision)
	}
	if q.About != nil {
		kept.About = q.About.ID
		kept.Revision = new(q.About.Revision)
	}
	var answers []Answer
	for _, settles := range q.settles {
		answers = append(answers, t.Answer.With(settles))
	}
	if t.formAgain != nil && q.form == nil {
		q = q.Or(fillIn, command.Primary, Answer{})
		answers = append(answers, *t.formAgain)
	}
	for i, answer := range answers {
		q.choices[i].ID = t.Call.choiceID(i)
		stored, _ := cbor.Marshal(answer) // It holds nothing that CBOR cannot.
		kept.Answers = append(kept.Answers, stored)
	}
	return &Asking{command.Offer{Refusal: command.Refusal(q.Text), Buttons: append(q.Steps, q.choices...)}, kept, q.form}
}

// choiceID is the id of a button of the question that the call puts.
func (c *Call) choiceID(choice int) string {
	return route.ID(route.Answer{Question: store.EntryID(c.ID), Choice: choice})
}

// Recall makes a call that answers a stored question into the command that asked it.
func (c *Call) Recall(view *store.View) error {
	pressed, _ := c.Route.(route.Answer)
	q := view.Question(pressed.Question)
	// A form's question is closed as it is applied, and a second Submit should hear that.
	if q == nil && c.Opening != 0 {
		used := view.CheckForms(view.Person(c.Account().User), []store.EntryID{c.Opening})
		return cmp.Or(refuse.OfStore(used), error(refuse.FormLapsed))
	}
	if q == nil || pressed.Choice < 0 || pressed.Choice >= len(q.Answers) {
		return refuse.NoQuestion
	}
	c.Path = q.Command
	c.Args = q.Options
	return cbor.Unmarshal(q.Answers[pressed.Choice], &c.answer)
}

// OpensForm reports a press that only opens a form.
func (c *Call) OpensForm() bool {
	_, isForm := c.Route.(route.Form)
	return c.Filled == nil && (isForm || c.answer.OpensForm || c.answer.Form != nil)
}

// OrName adds a choice that fills an option in with a character.
func (q *Question) OrName(o command.Option, who store.Mention) *Question {
	return q.Or(label(who), command.Primary, naming(o, who))
}
