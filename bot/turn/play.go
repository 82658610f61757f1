package turn

import (
	"cmp"
	"errors"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/gametime"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/store"
)

// ErrRepeated is the error for an interaction that has been applied already.
var ErrRepeated = errors.New("the interaction was delivered twice")

var errFull = command.Refusef("This server has reached its limit of %d MiB of history, so nothing changed. To make room, a GM can `/campaign delete` an old campaign. "+
	"To go on with this one, `/campaign export` it, delete it and `/campaign import` the file: only its history is left behind.", store.MaxServerBytes>>20)

// Admit checks that the caller may use the command at all, and that its options are sound.
func Admit(view *store.View, call *Call) error { return newTurn(view, call).admit() }

func (t *Turn) admit() error {
	c := t.Call.Command
	if c.Who != command.Anyone && c.Who != command.OwnerOrGM && !t.IsGM {
		return command.Refusef("Only a GM can do that. Ask one to use `/%s`; `/status` shows how everyone is.", c.Path)
	}
	given, err := t.given()
	if err != nil {
		return err
	}
	if err := t.takeInForm(given); err != nil {
		return err
	}
	t.Args, err = c.Check(given)
	return err
}

// prepare takes a turn as far as its handler.
func (t *Turn) prepare() error {
	if err := t.admit(); err != nil {
		return err
	}
	t.Referee = rules.Referee{Settings: t.Campaign.Settings}
	if err := t.findPatients(); err != nil {
		return err
	}
	return t.findHealers()
}

// Prepare readies a command that only shows.
func Prepare(view *store.View, call *Call) (*Turn, error) {
	t := newTurn(view, call)
	return t, t.prepare()
}

// Show runs the handler of a command that only shows.
func (t *Turn) Show(to *audience.Audience) (command.Message, error) {
	m, err := t.Call.Command.Show(t, to)
	return m, t.explain(err)
}

// Play runs a command that acts, and gives its outcome, which is still to be recorded.
func Play(tx *store.Tx, call *Call, act Act) (*Turn, *store.Outcome, error) {
	if tx.Applied(store.EntryID(call.ID)) {
		return nil, nil, ErrRepeated
	}
	t := newTurn(tx.View, call)
	t.tx = tx
	t.Me = tx.Enrol(call.Account())
	if err := t.prepare(); err != nil {
		return nil, nil, err
	}
	if err := gametime.CheckNotBehind(t.Patients...); err != nil {
		return nil, nil, err
	}
	// Whatever a player does to another's character, the table sees.
	if t.rollsOnAnothers() {
		delete(t.Args, option.Secret.Name)
	}
	o, err := t.withDice(act)
	if err != nil {
		return nil, nil, t.explain(err)
	}
	if t.changesNothing(&o) {
		o = t.unchanged()
	}
	if o.NeedsRoom() && !tx.HasRoom(&t.Campaign) {
		return nil, nil, errFull
	}
	tx.EndLostCare(&t.Campaign, &o)
	t.sign(&o)
	if call.Question != 0 {
		tx.CloseQuestion(call.Question)
	}
	return t, &o, nil
}

// sign adds to an outcome who did it, and who may know.
func (t *Turn) sign(o *store.Outcome) {
	o.ID = store.EntryID(t.Call.ID)
	o.Command = t.Call.Command.Path
	o.By = t.Me
	o.AsGM = t.IsGM
	o.Channel = store.ChannelID(cmp.Or(t.Call.Thread, t.Call.Channel))
	for _, helper := range t.Helpers {
		o.Healers = append(o.Healers, helper.Mention())
	}
	if t.Healer != nil {
		o.Healers = append(o.Healers, t.Healer.Mention())
	}
	switch {
	case !t.Args.Bool(option.Secret):
	case t.IsGM:
		o.GMOnly = true
	default:
		o.SecretOf = t.Me
	}
	audience.Mark(t.View, o)
}

// Private reports whether the reply is for the caller alone. The outcome is nil for a command that only shows.
func (t *Turn) Private(o *store.Outcome) bool {
	switch {
	case t.Call.Command.Private:
		return true
	case o != nil:
		return o.GMOnly || o.SecretOf != 0
	case t.Healer != nil && (t.Healer.Hidden || t.View.IsGMsOwn(t.Healer.Owner)):
		return true
	}
	return t.Args.Bool(option.Secret) || t.Call.Press.Secret || t.Patient != nil && t.Patient.Hidden
}

// TypedSecret reports whether the options that were typed hold something GM-only. Anyone can read
// them in the header of a public first answer.
func (t *Turn) TypedSecret(o *store.Outcome) bool {
	if t.Call.Button != "" || o == nil {
		return false
	}
	gmsOwn := func(p store.Part) bool { return t.View.IsGMsOwn(p.After.Owner) }
	for _, declared := range t.Call.Command.Options {
		secret := declared.Secrecy == command.GMOnly || declared.Secrecy == command.OnSheet && slices.ContainsFunc(o.Parts, gmsOwn)
		if secret && t.Args.Has(declared) {
			return true
		}
	}
	if slices.ContainsFunc(t.Patients, func(c *store.Character) bool { return c.Hidden }) {
		return true
	}
	if o.Dice.Entered == 0 {
		return false
	}
	_, unshown := audience.EnteredDice(t.View, o)
	return unshown > 0
}
