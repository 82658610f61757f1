package discordtest

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"

	"bedside/bot/command"
)

const firstResponseLimit = 3 * time.Second

type callbackType int

const (
	messageCallback  callbackType = 4
	deferredCallback callbackType = 5
	updateCallback   callbackType = 7
	choicesCallback  callbackType = 8
	formCallback     callbackType = 9
)

var callbacksFor = map[interactionType][]callbackType{
	slashCommand: {messageCallback, deferredCallback, formCallback},
	buttonPress:  {messageCallback, deferredCallback, updateCallback, formCallback},
	formSubmit:   {messageCallback, deferredCallback, updateCallback},
	autocomplete: {choicesCallback},
}

// An exchange is one interaction, and the rules for what may be sent for it next.
type exchange struct {
	what, id string
	kind     interactionType
	server   command.Snowflake
	payload  []byte
	due      time.Time
	// on is the message whose button was pressed. A command, and a form that one opened, has none.
	on *command.Message
	// formsShown holds the id of every form that has been opened.
	formsShown *sync.Map
	// If the test delayed or repeated the interaction, or lost the reply to an edit, a refused answer is not the bot's fault.
	lagged      bool
	redelivered atomic.Bool
	editLost    atomic.Bool

	mu           sync.Mutex
	acknowledged bool
	private      bool // fixed by the first response
	answer       Answer
	changed      chan struct{}
}

func (e *exchange) snapshot() Answer {
	e.mu.Lock()
	defer e.mu.Unlock()
	a := e.answer
	a.Messages = slices.Clone(a.Messages)
	a.from = e
	a.changed = e.changed
	return a
}

func (e *exchange) accept(p post, as func(*exchange, post) error) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	err := as(e, p)
	close(e.changed)
	e.changed = make(chan struct{})
	return err
}

func (e *exchange) callback(p post) error {
	var body struct {
		Type callbackType `json:"type"`
		Data message      `json:"data"`
	}
	err := json.Unmarshal(p.body, &body)
	switch {
	case err != nil:
		return err
	case p.interaction != e.id:
		return errors.New("the token is another interaction's")
	case e.acknowledged:
		return errAcknowledged
	case time.Now().After(e.due):
		return errExpired
	case !slices.Contains(callbacksFor[e.kind], body.Type):
		return fmt.Errorf("callback type %d cannot answer interaction type %d", body.Type, e.kind)
	case body.Type == updateCallback && e.on == nil:
		return errors.New("there is no message to replace")
	}
	e.acknowledged = true
	e.private = body.Data.private()
	switch body.Type {
	case deferredCallback:
		e.answer.Deferred = true
		return nil
	case choicesCallback:
		e.answer.Choices, err = body.Data.choices()
		return err
	case formCallback:
		e.answer.Form, err = body.Data.form()
		// A phone keeps a form's values by its id, and shows them again in place of the new ones.
		if _, repeats := e.formsShown.LoadOrStore(body.Data.CustomID, true); repeats {
			return errors.Join(err, errors.New("a form's id was used before, so a phone would show its old values"))
		}
		return err
	case updateCallback:
		e.private = e.on.Private
		if body.Data.isOnlyButtons() {
			var b breaches
			b.rows(body.Data.Components)
			e.answer.Kept = append([]command.Button{}, body.Data.decode(nil).Buttons...)
			return errors.Join(b...)
		}
	case messageCallback:
	}
	return e.show(body.Data, p.files, e.private, body.Type == updateCallback)
}

func (e *exchange) edit(p post) error {
	if e.answer.Kept != nil {
		return errors.New("the original is the pressed message, whose text would be lost")
	}
	return e.webhook(p, true)
}

// followUp fills the placeholder if there is one, as Discord does.
func (e *exchange) followUp(p post) error {
	return e.webhook(p, e.answer.Deferred && len(e.answer.Messages) == 0)
}

func (e *exchange) webhook(p post, original bool) error {
	if !e.acknowledged {
		return errors.New("an edit or follow-up came before the first response")
	}
	if e.answer.Form != nil {
		return errors.New("a message came after a form")
	}
	var m message
	if err := json.Unmarshal(p.body, &m); err != nil {
		return err
	}
	if original {
		return e.show(m, p.files, e.private, false)
	}
	return e.show(m, p.files, m.private(), false)
}

// show records a message, and returns the rules that it breaks. A bad message is recorded too, so that the test fails at
// once and does not wait for it.
func (e *exchange) show(m message, files []command.File, private, replaces bool) error {
	b := m.check(files)
	b.require(private || !m.private(), "a message meant to be private takes the place of a public one")
	b.require(!replaces || m.replacesAll(),
		"a replacement leaves out its content, embeds or components, so the old ones stay")
	seen := m.decode(files)
	seen.Private = private
	seen.Replaces = replaces
	e.answer.Messages = append(e.answer.Messages, seen)
	return errors.Join(b...)
}
