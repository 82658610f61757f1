package bot

import (
	"context"
	"fmt"
	"slices"
	"time"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"

	"bedside/store"
)

const (
	// tidyPatience is how long an answer waits for its turn to tidy, on a busy server.
	tidyPatience = time.Second
	// tidyDepth is how many entries are searched for a change that overtakes an Undo.
	tidyDepth = 20
)

// tidy settles what an answer does to the card that was pressed: it takes its place, or takes some of its buttons.
func (h *handling) tidy(ctx context.Context, reply command.Reply) command.Reply {
	pressed := h.call.Pressed
	if pressed == nil || len(reply.Messages) == 0 {
		return reply
	}
	first := &reply.Messages[0]
	isAside := len(reply.Messages) == 1 && first.Private && h.onlyShows() && !h.call.Command.TransfersFile
	if isAside && pressed.Private && !slices.ContainsFunc(pressed.Buttons, holdsItsCard) {
		first.Replaces = true
	}
	seen := slices.DeleteFunc(slices.Clone(reply.Messages), func(m command.Message) bool { return m.Private && !pressed.Private })
	if len(seen) == 0 || first.Replaces {
		return reply
	}
	ctx, cancel := context.WithTimeout(ctx, tidyPatience)
	defer cancel()
	var kept []command.Button
	err := h.view(ctx, func(view *store.View) error {
		t := tidying{turn.SeatOf(view, &h.call.Request), h.call.Declared}
		t.IsGM = t.IsGM && pressed.Private // Players see a public card, whoever pressed it.
		kept = t.kept(pressed, seen)
		return nil
	})
	if err == nil && len(kept) < len(pressed.Buttons) {
		reply.Kept = kept
	}
	return reply
}

// holdsItsCard is true of an Undo, a Redo and a question's button, which no command brings back.
func holdsItsCard(b command.Button) bool {
	switch r := route.Parse(b.ID).(type) {
	case route.Entry:
		return r.Command != store.SceneCommand
	case route.Answer:
		return true
	}
	return false
}

// A tidying judges a card's buttons by what all its readers may know. A button that is in doubt stays.
type tidying struct {
	*turn.Seat
	declared []turn.DeclaredButton
}

// kept gives the card's buttons that still work, and that the answer does not repeat.
func (t tidying) kept(pressed *command.Card, answer []command.Message) []command.Button {
	if store.MessageID(pressed.ID) == t.Campaign.Board.Message {
		return pressed.Buttons
	}
	offered := map[any]bool{}
	for _, m := range answer {
		for _, b := range m.Buttons {
			offered[t.action(route.Parse(b.ID))] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(pressed.Buttons), func(b command.Button) bool {
		r := route.Parse(b.ID)
		return offered[t.action(r)] || t.isDead(r)
	})
}

// action gives a value that is equal for two buttons which do the same thing.
func (t tidying) action(button route.Route) any {
	switch r := button.(type) {
	case route.Step:
		return route.Step{Command: r.Command, Patient: r.Patient, Willpower: r.Willpower}
	case route.Advance:
		return route.Advance{Command: r.Command, Patient: r.Patient, Scene: r.Scene, Stopped: r.Stopped}
	case route.Open:
		return route.Open{Command: r.Command, Patient: r.Patient}
	case route.Form:
		return fmt.Sprint(r.Command, t.patients(r))
	}
	return button
}

// isDead reports a button that is sure to be refused, or that its card would no longer offer.
func (t tidying) isDead(button route.Route) bool {
	switch r := button.(type) {
	case route.Step:
		return t.goneOr(r.Patient, func(c *audience.Character) bool { return c.Revision != r.Revision })
	case route.Advance:
		if r.Patient == 0 {
			return t.Campaign.TimelineOf(r.Scene).LastAdvance(0) != r.LastAdvance
		}
		return t.goneOr(r.Patient, func(c *audience.Character) bool {
			return t.Campaign.TimelineOf(c.Scene).LastAdvance(c.Advanced) != r.LastAdvance
		})
	case route.Open:
		return t.isUnsuited(r.Command, r.Patient)
	case route.Form:
		nobodyIsLeft := r.Blow != 0 && len(t.patients(r)) == 0
		return nobodyIsLeft || t.isUnsuited(r.Command, r.Patient)
	case route.Answer:
		return t.View.Question(r.Question) == nil
	case route.Gap:
		return t.Campaign.Pace.Hold != store.HeldAfterGap || t.Campaign.Pace.Next != r.Tick
	case route.Entry:
		if r.Command == store.SceneCommand {
			return t.Campaign.Scene(store.SceneID(r.Entry)) == nil
		}
		entry := t.View.Entry(&t.Campaign, r.Entry)
		isUndone := entry != nil && entry.Undone
		return isUndone || t.isOvertaken(r.Entry)
	}
	return false
}

// goneOr reports a character who was seen to leave, or who passes a test. It is false of one who is hidden.
func (t tidying) goneOr(id store.CharacterID, test func(*audience.Character) bool) bool {
	readers := audience.Players(t.View, &t.Campaign)
	if t.IsGM {
		readers = t.ForCaller()
	}
	if c := t.Character(id); c != nil {
		return test(readers.Character(c))
	}
	// The record of one who is renamed in hiding is removed too, so only the history can tell.
	for newest := range readers.History(id, 0) {
		for part := range newest.Parts {
			return part.After.Removed
		}
	}
	return false
}

// isUnsuited reports a character whose card would no longer offer a command.
func (t tidying) isUnsuited(path string, id store.CharacterID) bool {
	return id != 0 && t.goneOr(id, func(c *audience.Character) bool {
		return slices.ContainsFunc(t.declared, func(d turn.DeclaredButton) bool { return d.Path == path && d.If != nil && !d.If(c) })
	})
}

// patients lists those whom a form is for. Of a blow's, it leaves out any who are known to be dead or gone.
func (t tidying) patients(r route.Form) []store.CharacterID {
	if r.Patient != 0 {
		return []store.CharacterID{r.Patient}
	}
	return slices.DeleteFunc(t.HitBy(r.Blow), func(id store.CharacterID) bool {
		return t.goneOr(id, func(c *audience.Character) bool { return c.Dead })
	})
}

// isOvertaken reports an entry that a later change keeps from being reversed, by touching its characters or passing their
// time. It reads the players' history, since a [store.Undoer] would count hidden changes too, and so give them away.
func (t tidying) isOvertaken(id store.EntryID) bool {
	touched := map[store.CharacterID]bool{}
	advanced := map[store.SceneID]bool{}
	depth := 0
	for o := range audience.Players(t.View, &t.Campaign).History(0, 0) {
		passesTime := store.Has[store.TimePassed](o.Events)
		// An undo or a redo may have put back just what the entry left.
		stands := !o.Undone && !store.Has[store.Undid](o.Events) && !store.Has[store.Redid](o.Events)
		for part := range o.Parts {
			c := part.After
			if o.ID == id && (touched[c.ID] || advanced[c.Scene] && !c.Removed) {
				return true
			}
			touched[c.ID] = touched[c.ID] || stands
		}
		if depth++; o.ID == id || depth > tidyDepth {
			return o.ID == id && passesTime && advanced[o.Scene]
		}
		if stands && passesTime && !o.Unasked {
			advanced[o.Scene] = true
		}
	}
	return false
}
