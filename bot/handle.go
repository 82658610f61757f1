package bot

import (
	"context"
	"errors"

	"bedside/bot/card/refuse"
	"bedside/bot/clock"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"
	"bedside/store"
	"bedside/store/archive"
)

// run finds the request's command, and has it complete an option, show a card or act.
func (h *handling) run(ctx context.Context) error {
	call := &h.call
	if call.Server == 0 {
		return refuse.OutsideAServer
	}
	if err := h.findCommand(ctx); err != nil {
		return err
	}
	switch {
	case call.Focus != "":
		return h.view(ctx, func(view *store.View) error {
			h.reply.Choices = turn.Begin(view, call).Complete()
			return nil
		})
	case call.OpensForm():
		return h.view(ctx, func(view *store.View) error { return turn.Begin(view, call).OpenForm() })
	case h.onlyShows():
		return h.show(ctx)
	}
	return h.act(ctx)
}

func (h *handling) view(ctx context.Context, read func(*store.View) error) error {
	return h.store.Read(ctx, store.ServerID(h.call.Server), read)
}

func (h *handling) update(ctx context.Context, decide func(*store.Tx) error) error {
	return h.store.Update(ctx, store.ServerID(h.call.Server), decide)
}

// findCommand finds the one that was typed, or that a button stands for.
func (h *handling) findCommand(ctx context.Context) error {
	call := &h.call
	if call.Button != "" {
		call.Button, call.Opening = route.CutOpening(call.Button)
		call.Route = route.Parse(call.Button)
		if call.Route == nil || call.Filled != nil && call.Opening == 0 {
			return refuse.OldButton
		}
		call.Path = route.PathOf(call.Route)
	}
	if _, answers := call.Route.(route.Answer); answers {
		if err := h.view(ctx, call.Recall); err != nil {
			return err
		}
	}
	call.Command = h.catalogue.byPath[call.Path]
	isTyped := call.Route == nil
	if call.Command == nil || call.Command.OnlyAButton && isTyped {
		return refuse.NoSuchCommand
	}
	h.reply.Path = call.Path
	return nil
}

func (h *handling) onlyShows() bool {
	c := h.call.Command
	if c.ShowsIf == nil || h.call.Route != nil {
		return c.Act == nil && c.Load == nil
	}
	args, err := c.Check(h.call.Args)
	return err != nil || c.ShowsIf(args)
}

// show answers a command that stores nothing, and so does not wait for the server's updates.
func (h *handling) show(ctx context.Context) error {
	return h.view(ctx, func(view *store.View) error {
		t := turn.Begin(view, &h.call)
		err := t.Prepare()
		if err != nil {
			return err
		}
		h.reply.Messages, err = messages(t, nil, (*turn.Turn).Show)
		h.planUpkeep(t, t.Me != 0 && view.Account(t.Me) != h.call.Account())
		return err
	})
}

// act carries out a command that changes something. Characters who are behind the clock first live that time,
// in a commit of its own, and then the command is tried again.
func (h *handling) act(ctx context.Context) error {
	err := h.download(ctx)
	for isBehind := true; isBehind && err == nil; {
		earlier := h.caughtUp
		err = h.update(ctx, func(tx *store.Tx) error {
			h.caughtUp = earlier // An update may run twice.
			var behind clock.Behind
			err := h.play(tx)
			if isBehind = errors.As(err, &behind); isBehind {
				return h.catchUp(tx, behind)
			}
			return err
		})
	}
	return err
}

// play records the command's outcome, and draws the reply.
func (h *handling) play(tx *store.Tx) error {
	act, err := h.handler(tx.View)
	if err != nil {
		return err
	}
	t, outcome, err := turn.Play(tx, &h.call, act)
	if err != nil {
		return err
	}
	h.endLostScenes(tx, t, outcome)
	t.Campaign = tx.Record(t.Campaign, outcome)
	h.reply.Messages, err = messages(t, outcome, outcomeCard(outcome))
	h.planUpkeep(t, false)
	return err
}

// endLostScenes ends the scenes whose places an outcome gives away. That is an entry of its own, since
// the outcome's goes in the other campaign's history.
func (h *handling) endLostScenes(tx *store.Tx, t *turn.Turn, o *store.Outcome) {
	lost := tx.ScenesLostBy(&t.Campaign, o)
	if lost == nil {
		return
	}
	ending := tx.EndScenes(&t.Campaign, lost...)
	ending.ID = h.newID(tx.View)
	ending.Command = store.SceneCommand
	ending.By = o.By
	ending.AsGM = true
	ending.Channel = o.Channel
	tx.Record(t.Campaign, &ending)
	o.Events = append(o.Events, ending.Events...)
}

// download fetches the command's file, if it takes one and the caller may use it.
func (h *handling) download(ctx context.Context) error {
	call := &h.call
	if call.Command.Load == nil {
		return nil
	}
	err := h.view(ctx, func(view *store.View) error { return turn.Begin(view, call).Admit() })
	if err != nil || call.Question() != 0 {
		return err
	}
	h.file, err = call.Download(ctx, archive.MaxBytes)
	if err != nil {
		return refuse.UnreadFile(err)
	}
	return nil
}

// handler gives the command's handler, after reading its file.
func (h *handling) handler(view *store.View) (turn.Act, error) {
	call := &h.call
	if call.Command.Load == nil {
		return call.Command.Act, nil
	}
	file := h.file
	if call.Question() != 0 {
		file = view.Upload(call.Question())
	}
	if file == nil {
		return nil, refuse.NoQuestion
	}
	if err := view.Weigh(archive.Weight(file)); err != nil {
		return nil, err
	}
	return call.Command.Load(file)
}

// ask puts a question or opens a form. What it must keep is stored in place of the question that led to it.
func (h *handling) ask(ctx context.Context, asking *turn.Asking) command.Reply {
	if q := asking.Kept; q != nil {
		err := h.update(ctx, func(tx *store.Tx) error {
			// A form that has not been applied can be sent again, and needs its question for that.
			if h.call.Question() != 0 && h.call.Filled == nil {
				tx.CloseQuestion(h.call.Question())
			}
			q.Of = tx.Enrol(h.call.Account())
			tx.Ask(store.EntryID(h.call.ID), *q, h.file)
			return nil
		})
		if err != nil {
			return h.failed(err)
		}
	}
	reply := h.failed(&asking.Offer)
	// Discord allows no form in answer to a form.
	if asking.Form != nil && h.call.Filled == nil {
		reply.Form = asking.Form
		reply.Verdict = command.Answered
	}
	return reply
}
