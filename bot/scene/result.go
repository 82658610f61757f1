package scene

import (
	"errors"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// A Result is a command that has been decided, and is still to be stored and shown.
type Result struct {
	scene *Scene
	draw  Draw
	// Asks is true where the command was not carried out, and waits for a yes.
	Asks bool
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
