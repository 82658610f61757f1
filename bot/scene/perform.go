package scene

import (
	"errors"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/dice"
	"bedside/store"
)

// ErrRepeated is the error for an interaction that has been applied already.
var ErrRepeated = errors.New("the interaction was delivered twice")

// A Result is a command that has been decided, and is still to be stored and shown.
type Result struct {
	scene *Scene
	draw  Draw
	// Asks is true where the command was not carried out, and waits for a yes.
	Asks bool
}

// Admit checks that the caller may use the command at all, and that its options are sound.
func Admit(view *store.View, call *Call) (*Scene, error) {
	s := enter(view, call)
	if call.Command.Who == command.GM && !s.IsGM {
		return nil, command.Refusef("Only a GM can do that. Ask one to use `/%s`; `/status` shows how everyone is.", call.Command.Path)
	}
	given, err := s.given()
	if err != nil {
		return nil, err
	}
	s.Args, err = call.Command.Check(given)
	return s, err
}

// Perform runs a command's handler.
func Perform(view *store.View, call *Call, run Run, writes bool) (*Result, error) {
	if writes {
		if view.Applied(store.EntryID(call.ID)) {
			return nil, ErrRepeated
		}
		view.Enrol(store.UserID(call.Caller.User))
	}
	s, err := Admit(view, call)
	if err != nil {
		return nil, err
	}
	if err := s.fillCup(); err != nil {
		return nil, err
	}
	s.private = s.Args.Bool(Secret) || call.Press.Secret
	was := s.Campaign
	draw, err := run(s)
	q, asks := errors.AsType[*question](err)
	if err != nil && !asks {
		return nil, err
	}
	if err := s.cup.Check(); err != nil {
		return nil, misfit(err)
	}
	if asks {
		return s.ask(q, was), nil
	}
	s.finishEntry()
	return &Result{scene: s, draw: draw}, nil
}

func (s *Scene) fillCup() (err error) {
	if s.Args.Has(Dice) && !s.IsGM && !s.Campaign.Settings.PlayerDice {
		return command.Refusal("Only a GM can enter `dice` here. Leave it out and the bot rolls, or ask a GM for `/campaign settings player-dice:true`.")
	}
	if s.cup, err = dice.NewCup(s.Args.Text(Dice), s.call.Dice); err != nil {
		return misfit(err)
	}
	s.Table = rules.Table{Settings: s.Campaign.Settings, Dice: s.cup}
	return nil
}

func misfit(err error) error {
	return command.Refusef("Those `dice` don't fit: %v. Give the faces in the order rolled, such as `dice:8 3 0`; 0 is a d10's 10, and 00 is 100.", err)
}

func (s *Scene) finishEntry() {
	e, secret := &s.Entry, s.Args.Bool(Secret)
	e.By, e.AsGM, e.Dice, e.Entered = s.Me, s.IsGM, s.cup.Drawn() > 0, s.cup.Entered()
	if s.unseenDice {
		e.Entered = 0
	}
	if e.GMOnly = s.gmOnly || secret && s.IsGM; secret && !s.IsGM {
		e.SecretOf = s.Me
	}
	if s.healer != nil {
		e.Healer = s.healer.ID
	}
	if s.call.Answers != 0 {
		s.stores = true
		s.Answer(s.call.Answers)
	}
}

// Change is what must be on disk before the reply goes out, or nil.
func (r *Result) Change() *store.Change {
	if !r.scene.stores {
		return nil
	}
	return r.scene.Change
}

// Messages draws the reply. A public card is drawn for players, whoever asked; if that left
// anything out, a GM gets the whole in a private follow-up. The view is nil after a write.
func (r *Result) Messages(view *store.View) ([]command.Message, error) {
	s := r.scene
	sight := &Sight{scene: s, view: view, private: s.private, gm: s.private && s.IsGM}
	first, err := r.drawFor(sight)
	if err != nil {
		return nil, err
	}
	var followUps []command.Message
	if sight.withheld && s.IsGM && !first.Replaces {
		whole, err := r.drawFor(&Sight{scene: s, view: view, private: true, gm: true, followUp: true})
		if err != nil {
			return nil, err
		}
		if card.Differ(first, whole) {
			followUps = append(followUps, card.Fit(card.ForGM(whole)))
		}
	}
	if s.Undoable() {
		first.Buttons = append(first.Buttons, command.Button{Label: "Undo", ID: command.Press{Path: UndoPath, Ref: uint64(s.Entry.ID)}.ID()})
	}
	return append([]command.Message{card.Fit(first)}, followUps...), nil
}

func (r *Result) drawFor(sight *Sight) (command.Message, error) {
	m, err := r.draw(sight)
	if sight.exposed {
		return command.Message{}, errors.New("a card for players was drawn from a hidden character")
	}
	if cup := r.scene.cup; cup.Entered() > 0 && sight.Sees(r.scene.unseenDice) {
		// In a wide entry, the dice that the bot rolled may have been a hidden character's.
		m = card.MarkEntered(m, cup.Entered() < cup.Drawn() && (sight.gm || !r.scene.Entry.Wide))
	}
	m.Private = sight.private
	return m, err
}
