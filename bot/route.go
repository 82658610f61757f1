package bot

import (
	"context"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/store"
)

func (p *passage) run(ctx context.Context) error {
	call := &p.call
	if call.Server == 0 {
		return command.Refusal("Bedside works in a server, where it can keep a campaign. Try the same command in one of your server's channels.")
	}
	if err := p.route(); err != nil {
		return err
	}
	if call.Focus != "" {
		return p.view(func(view *store.View) error {
			p.reply.Choices = scene.Complete(view, call)
			return nil
		})
	}
	handler, err := p.handler(ctx)
	if err != nil {
		return err
	}
	if readsOnly := call.Command.ReadsOnly; readsOnly != nil && readsOnly(call) {
		return p.read(handler)
	}
	return p.write(ctx, handler)
}

func (p *passage) view(read func(*store.View) error) error {
	return p.store.View(store.ServerID(p.call.Server), read)
}

// route finds the command that was typed, or that a button stands for.
func (p *passage) route() error {
	call := &p.call
	if call.Button != "" {
		call.Press, _ = command.ParsePress(call.Button) // an unreadable id has no path
		call.Path = call.Press.Path
	}
	if call.Press.Path == scene.YesPath {
		if err := p.view(p.recallQuestion); err != nil {
			return err
		}
	}
	if call.Command = table()[call.Path]; call.Command == nil {
		return command.Refusal("This Bedside has no such command or button. `/help` lists what it has.")
	}
	p.reply.Path = call.Path
	return nil
}

// recallQuestion makes the call the command that its button says yes to.
func (p *passage) recallQuestion(view *store.View) error {
	call := &p.call
	call.Answers = store.EntryID(call.Press.Ref)
	q, open := view.Question(call.Answers)
	if !open {
		return scene.ErrNoQuestion
	}
	call.Path, call.Args, call.File = q.Command, q.Options, q.File
	return nil
}

// handler gives the command's handler. Its file is fetched only for a caller who may use it.
func (p *passage) handler(ctx context.Context) (scene.Run, error) {
	call := &p.call
	if call.Command.Load == nil {
		return call.Command.Run, nil
	}
	err := p.view(func(view *store.View) error {
		_, err := scene.Admit(view, call)
		return err
	})
	if err != nil {
		return nil, err
	}
	if call.Answers == 0 {
		if call.File, err = call.Download(ctx, store.MaxImportBytes); err != nil {
			return nil, command.Refusef("The file could not be read: %s. Attach it again.", card.Escape(err.Error()))
		}
	}
	return call.Command.Load(call.File)
}

func (p *passage) read(handler scene.Run) error {
	return p.view(func(view *store.View) error {
		result, err := scene.Perform(view, &p.call, handler, false)
		if err == nil {
			p.reply.Messages, err = result.Messages(view)
		}
		return err
	})
}

func (p *passage) write(ctx context.Context, handler scene.Run) error {
	var result *scene.Result
	err := p.store.Update(store.ServerID(p.call.Server), func(view *store.View) (_ *store.Change, err error) {
		// Once nobody can hear the answer, a change would be made behind their back.
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if result, err = scene.Perform(view, &p.call, handler, true); err != nil {
			return nil, err
		}
		return result.Change(), nil
	})
	if err != nil {
		return err
	}
	if p.stored = !result.Asks; result.Asks {
		p.reply.Outcome = command.Refused
	}
	p.reply.Messages, err = result.Messages(nil)
	return err
}
