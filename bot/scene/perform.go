package scene

import (
	"errors"

	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/dice"
	"bedside/store"
)

// ErrRepeated is the error for an interaction that has been applied already.
var ErrRepeated = errors.New("the interaction was delivered twice")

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
