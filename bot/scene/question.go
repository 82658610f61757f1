package scene

import (
	"time"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// YesPath is the path of the button that answers a question.
const YesPath = "yes"

// A question is the error with which a handler asks first.
type question struct {
	text, label string
	// lasting is true where later events in the campaign do not overtake it.
	lasting bool
}

func (q *question) Error() string { return q.text }

// Confirmed reports whether the caller has been asked, and pressed the button.
func (s *Scene) Confirmed() bool { return s.call.Answers != 0 }

// AskFirst is what a handler returns to ask privately, with a button that runs the same
// command again, Confirmed. Any change to the campaign in between overtakes the question.
func AskFirst(text, label string) error { return &question{text: text, label: label} }

// AskOnce is AskFirst for a question that stands whatever else happens.
func AskOnce(text, label string) error { return &question{text: text, label: label, lasting: true} }

// ask drops whatever the handler recorded, and stores the question in its place.
func (s *Scene) ask(q *question, campaign store.Campaign) *Result {
	kept := store.Question{
		Campaign: campaign.ID, Of: s.Me, Asked: time.Now().Unix(),
		Command: s.call.Command.Path, Options: s.Args, File: s.call.File,
	}
	if !q.lasting {
		kept.Revision = new(campaign.Revision())
	}
	s.Change, s.stores, s.private = store.NewChange(s.Entry.ID, campaign), true, true
	s.Ask(kept)
	m := card.Refusal(q.text)
	m.Buttons = []command.Button{{Label: q.label, Tone: command.Danger, ID: command.Press{Path: YesPath, Ref: uint64(s.Entry.ID)}.ID()}}
	return &Result{scene: s, draw: Show(m), Asks: true}
}

// ErrNoQuestion refuses the second press of a question's button, or a very late one.
const ErrNoQuestion = command.Refusal("That button has been used already, or has lapsed, so nothing changed. Type the command again if you still want it.")

// answered gives the options of the question that the call answers.
func (s *Scene) answered() (command.Args, error) {
	q, open := s.view.Question(s.call.Answers)
	switch {
	case !open:
		return nil, ErrNoQuestion
	case q.Of != s.Me:
		return nil, command.Refusal("That question was put to someone else. Type the command yourself.")
	case q.Campaign != s.Campaign.ID || q.Revision != nil && *q.Revision != s.Campaign.Revision():
		return nil, command.Refusef("Later events have overtaken that question, so nothing changed. Type `/%s` again.", q.Command)
	}
	return q.Options, nil
}
