package audience

import (
	"slices"

	"bedside/bot/command"
	"bedside/store"
)

// A Reply holds what bears on who may see the answer to a command.
type Reply struct {
	// Outcome is nil for a command that only shows.
	Outcome  *store.Outcome
	Patients []*store.Character
	Healer   *store.Character
	// AlwaysPrivate is true of a command such as /history, and WantsPrivate where the caller asked for that.
	AlwaysPrivate, WantsPrivate bool
	// Options are the command's, and Typed the values given to them. Both are nil for a button.
	Options []command.Option
	Typed   command.Args
}

// Private reports whether the reply is for the caller alone.
func (r Reply) Private(view *store.View) bool {
	switch {
	case r.AlwaysPrivate:
		return true
	case r.Outcome != nil:
		return r.Outcome.GMOnly || r.Outcome.SecretOf != 0
	}
	showsSecretSheet := r.Healer != nil && (r.Healer.Hidden || view.IsGMsOwn(r.Healer.Owner))
	return r.WantsPrivate || showsSecretSheet || r.namesTheHidden()
}

// TypedSecret reports whether the options that were typed hold something GM-only. Anyone can read
// them in the header of a public first answer.
func (r Reply) TypedSecret(view *store.View) bool {
	if r.Typed == nil || r.Outcome == nil {
		return false
	}
	isForGMsOwn := slices.ContainsFunc(r.Outcome.Parts, func(p store.Part) bool { return view.IsGMsOwn(p.After.Owner) })
	for _, o := range r.Options {
		isSecret := o.Secrecy == command.GMOnly || o.Secrecy == command.OnSheet && isForGMsOwn
		if isSecret && r.Typed.Has(o) {
			return true
		}
	}
	if r.Outcome.Dice.Entered > 0 {
		if _, unshown := EnteredDice(view, r.Outcome); unshown > 0 {
			return true
		}
	}
	return r.namesTheHidden()
}

func (r Reply) namesTheHidden() bool {
	return slices.ContainsFunc(r.Patients, func(c *store.Character) bool { return c.Hidden })
}
