package turn

import (
	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/store"
)

// A Question is an error that asks the caller something, privately. Each choice is a button that runs the
// same command again, with more settled in its [Answer].
type Question struct {
	Text    string
	Choices []Choice
	// Steps are buttons for other commands, which come before the choices.
	Steps []command.Button
	// Fragile has any change to the campaign overtake the question. Secret changes do too, so it is only for GMs.
	Fragile bool
	// About, unless nil, is a character. Anything that happens to them overtakes the question.
	About *store.Character
}

// A Choice is one button of a question.
type Choice struct {
	Label string
	Tone  command.Tone
	// Settles is added to whatever the caller had settled before.
	Settles Answer
}

func (q *Question) Error() string { return q.Text }

// Ask starts a question that stands whatever else happens in the campaign.
func Ask(text string) *Question { return &Question{Text: text} }

// AskAsThingsStand starts a question that any change to the campaign overtakes.
func AskAsThingsStand(text string) *Question { return &Question{Text: text, Fragile: true} }

// Or adds a choice.
func (q *Question) Or(label string, tone command.Tone, settles Answer) *Question {
	q.Choices = append(q.Choices, Choice{label, tone, settles})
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

// OrMeant adds a choice that says whom a typed name meant.
func (q *Question) OrMeant(typed string, who store.Mention) *Question {
	return q.Or(audience.Label(who.Name, who.Hidden), command.Primary, Answer{Picks: map[string]store.CharacterID{typed: who.ID}})
}

// OrName adds a choice that fills an option in with a character.
func (q *Question) OrName(o command.Option, who store.Mention) *Question {
	return q.Or(audience.Label(who.Name, who.Hidden), command.Primary, Naming(o, who))
}

// Naming is the answer that fills an option in with a character. It holds their id, so that no change of
// name can make it mean someone else.
func Naming(o command.Option, who store.Mention) Answer {
	label := audience.Label(who.Name, who.Hidden)
	return Answer{Options: map[string]string{o.Name: label}, Picks: map[string]store.CharacterID{label: who.ID}}
}

// OrRefuse gives a plain refusal in place of a question that has no choices.
func (q *Question) OrRefuse() error {
	if len(q.Choices) == 0 {
		return command.Refusal(q.Text)
	}
	return q
}
