package turn

import (
	"maps"
	"slices"

	"bedside/bot/command"
	"bedside/store"
)

// AnswerPath is the path of the buttons that answer a question.
const AnswerPath = "answer"

// ErrNoQuestion refuses the second press of a question's button, or a very late one.
const ErrNoQuestion = command.Refusal("That button has been used already, or has lapsed, so nothing changed. Type the command again if you still want it.")

// A Question is the error with which a turn asks the caller first, privately. Each of its buttons runs
// the same command again, with more in its [Turn.Answer].
type Question struct {
	command.Offer
	// Kept must be stored before the buttons will work.
	Kept store.Question
	turn *Turn
}

// Ask starts a question that stands whatever else happens in the campaign.
func (t *Turn) Ask(text string) *Question {
	return &Question{
		Offer: command.Offer{Refusal: command.Refusal(text)}, turn: t,
		Kept: store.Question{Campaign: t.Campaign.ID, Command: t.Call.Command.Path, Options: t.Args},
	}
}

// AsThingsStand has any change to the campaign overtake the question. Secret ones do too, so it is for GMs.
func (q *Question) AsThingsStand() *Question {
	q.Kept.Revision = new(q.turn.Campaign.Revision)
	return q
}

// Agreed reports whether the caller has been asked something, and pressed its button.
func (t *Turn) Agreed(to store.Consent) bool { return slices.Contains(t.Answer.Agreed, to) }

// OrAgree adds a button with which the caller says yes to something.
func (q *Question) OrAgree(label string, to store.Consent) *Question {
	return q.Or(label, command.Danger, q.turn.agreeing(to))
}

// orPick adds a button with which the caller says whom a typed name meant.
func (q *Question) orPick(label, typed string, id store.CharacterID) *Question {
	return q.Or(label, command.Primary, q.turn.picking(typed, id))
}

// agreeing is the answer so far, with one more yes.
func (t *Turn) agreeing(to store.Consent) store.Answer {
	answer := t.Answer
	answer.Agreed = append(slices.Clone(answer.Agreed), to)
	return answer
}

// picking is the answer so far, with one more name settled.
func (t *Turn) picking(typed string, id store.CharacterID) store.Answer {
	answer := t.Answer
	answer.Picks = map[string]store.CharacterID{typed: id}
	maps.Copy(answer.Picks, t.Answer.Picks)
	return answer
}

// OrOption adds a button with which the caller fills an option in.
func (q *Question) OrOption(o command.Option, value string) *Question {
	return q.Or(value, command.Primary, filling(q.turn.Answer, o, value))
}

// filling is an answer with one more option filled in.
func filling(answer store.Answer, o command.Option, value string) store.Answer {
	options := map[string]string{}
	maps.Copy(options, answer.Options)
	options[o.Name] = value
	answer.Options = options
	return answer
}

// Or adds a button that gives some answer.
func (q *Question) Or(label string, tone command.Tone, answer store.Answer) *Question {
	press := command.Press{Path: AnswerPath, Entry: uint64(q.turn.Call.ID), Place: uint64(len(q.Kept.Answers))}
	q.Buttons = append(q.Buttons, command.Button{Label: label, Tone: tone, ID: press.ID()})
	q.Kept.Answers = append(q.Kept.Answers, answer)
	return q
}

// answered gives the options of the question that the call answers, and takes in the answer.
func (t *Turn) answered() (command.Args, error) {
	q := t.View.Question(t.Call.Question)
	switch {
	case q == nil || t.Call.Press.Place >= uint64(len(q.Answers)):
		return nil, ErrNoQuestion
	case q.Of != t.Me:
		return nil, command.Refusal("That question was put to someone else. Type the command yourself.")
	case q.Campaign != t.Campaign.ID || q.Revision != nil && *q.Revision != t.Campaign.Revision:
		return nil, command.Refusef("Later events have overtaken that question, so nothing changed. Type `/%s` again.", q.Command)
	}
	t.Answer = q.Answers[t.Call.Press.Place]
	args := command.Args{}
	maps.Copy(args, q.Options)
	maps.Copy(args, t.Answer.Options)
	return args, nil
}
