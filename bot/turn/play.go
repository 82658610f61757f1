package turn

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/clock"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn/option"
	"bedside/store"
)

// ErrRepeated is the error for an interaction that has been applied already.
var ErrRepeated = errors.New("the interaction was delivered twice")

// gather checks that the caller may use the command at all, and takes in its options, which are yet to be checked.
func (t *Turn) gather() (err error) {
	if t.Call.Command.Who == command.GM && !t.IsGM {
		return refuse.GMsOnly
	}
	if t.Call.Route == nil {
		t.Args = t.Call.Args
		return nil
	}
	t.Args = command.Args{}
	err = press{t}.read()
	maps.Copy(t.Args, t.Answer.Options)
	if t.Call.Filled != nil {
		t.Answer.Forms = append(slices.Clip(t.Answer.Forms), t.Call.Opening)
	}
	// A form that was applied has overtaken its own button, but that is not the reason to give.
	err = cmp.Or(refuse.OfStore(t.View.CheckForms(t.Me, t.Answer.Forms)), err)
	if err == nil && t.Call.Filled != nil {
		return forms{t}.takeIn()
	}
	return err
}

// Admit checks that the caller may use the command at all, and that its options are sound.
func (t *Turn) Admit() error {
	if err := t.gather(); err != nil {
		return err
	}
	args, err := t.Call.Command.Check(t.Args)
	if err == nil {
		t.Args = args
	}
	return err
}

// Prepare takes a turn as far as its handler: it admits the caller, and finds the patients and the healers.
func (t *Turn) Prepare() error { return t.explain(t.prepare()) }

func (t *Turn) prepare() error {
	if err := t.Admit(); err != nil {
		return err
	}
	if err := t.resolvePatients(); err != nil {
		return err
	}
	if t.Call.Command.Skill != nil {
		return healers{t.Finder(), t.Call.Command.Skill}.pick()
	}
	return nil
}

// resolvePatients finds those whom the command acts on, if the caller may act on them.
func (t *Turn) resolvePatients() (err error) {
	t.Patients, err = t.Finder().patients()
	if err != nil || len(t.Patients) == 0 {
		return err
	}
	t.Patient = t.Patients[0]
	for _, patient := range t.Patients {
		switch {
		case t.Controls(patient.Owner):
			patient.Sheet = t.Answer.SheetOf(patient)
		case t.Call.Command.Who == command.OwnerOrGM:
			return refuse.NotYours(patient.Name)
		}
	}
	return nil
}

// Show runs the handler of a command that only shows.
func (t *Turn) Show(to *audience.Audience) (command.Message, error) {
	m, err := t.Call.Command.Show(t, to)
	return m, t.explain(err)
}

// Play runs a command that acts, and gives its outcome, which is still to be recorded. Besides a refusal,
// its error may be [ErrRepeated], [Asking] or [clock.Behind].
func Play(tx *store.Tx, call *Call, act Act) (*Turn, *store.Outcome, error) {
	if tx.Applied(store.EntryID(call.ID)) {
		return nil, nil, ErrRepeated
	}
	t := playing{Begin(tx.View, call)}
	t.tx = tx
	t.Me = tx.Enrol(call.Account())
	o, err := t.decide(act)
	if err != nil {
		return nil, nil, t.explain(t.checkCatchUp(err))
	}
	t.join(&o)
	tx.EndLostCare(&t.Campaign, &o)
	t.sign(&o)
	if t.Answer.Forms != nil && o.Kind != store.NoChange {
		tx.ApplyForms(t.Me, t.Answer.Forms)
	}
	if call.Question() != 0 {
		tx.CloseQuestion(call.Question())
	}
	return t.Turn, &o, nil
}

// playing is a turn that acts.
type playing struct{ *Turn }

// decide prepares the turn, checks what its patients and its caller allow, and runs the handler.
func (t playing) decide(act Act) (o store.Outcome, err error) {
	if err := t.prepare(); err != nil {
		return o, err
	}
	// This leaves no entry, or an /undo that followed it would take back something else.
	unchanged := store.Outcome{Kind: store.NoChange, SecretOf: t.Me, Unrecorded: true}
	if t.untouched {
		return unchanged, nil
	}
	var behind clock.Behind
	for _, c := range t.Patients {
		behind.Note(c)
	}
	if t.healerJoins() {
		behind.Note(t.Healer)
	}
	if behind != nil {
		return o, behind
	}
	if t.Patient != nil && !t.Controls(t.Patient.Owner) {
		// Whatever a player does to another's character, the table sees.
		delete(t.Args, option.Secret.Name)
		if err := checkWorstResult(*t.Turn, act); err != nil {
			return o, err
		}
	}
	o, err = t.withDice(act)
	if t.Edits != nil {
		o.Parts = append(o.Parts, t.Edits...)
		o.Unrecorded = false
	}
	switch {
	case err != nil:
		return o, err
	case t.tx.ChangesNothing(&t.Campaign, &o):
		return unchanged, nil
	}
	return o, refuse.OfStore(t.tx.CheckRoom(&t.Campaign, &o, t.Me, t.IsGM))
}

// sign adds to an outcome who did it, where, and who may know.
func (t playing) sign(o *store.Outcome) {
	o.ID = store.EntryID(t.Call.ID)
	o.Command = t.Call.Command.Path
	o.By = t.Me
	o.AsGM = t.IsGM
	o.Channel = t.Here
	o.MadeIn = cmp.Or(o.MadeIn, t.Scene)
	o.Healers = append(o.Healers, t.Mentions()...)
	o.ByNumber = t.ByNumber
	switch {
	case !t.Args.Bool(option.Secret):
	case t.IsGM:
		o.GMOnly = true
	default:
		o.SecretOf = t.Me
	}
	audience.Mark(t.View, o)
}

// Reply gathers what bears on who may see the turn's reply. The outcome is nil for a command that only shows.
func (t *Turn) Reply(o *store.Outcome) audience.Reply {
	page, _ := t.Call.Route.(route.Page)
	open, _ := t.Call.Route.(route.Open)
	reply := audience.Reply{
		Outcome: o, Patients: t.Patients, Healer: t.Healer,
		AlwaysPrivate: t.Call.Command.Private, WantsPrivate: t.Args.Bool(option.Secret) || page.Private || open.Private,
	}
	if t.Call.Route == nil {
		reply.Options = t.Call.Command.Options
		reply.Typed = t.Args
	}
	return reply
}
