package turn

import (
	"errors"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/gametime"
	"bedside/bot/option"
	"bedside/bot/route"
	"bedside/store"
)

// ErrRepeated is the error for an interaction that has been applied already.
var ErrRepeated = errors.New("the interaction was delivered twice")

// Admit checks that the caller may use the command at all, and that its options are sound.
func (t *Turn) Admit() error {
	c := t.Call.Command
	if c.Who == command.GM && !t.IsGM {
		return refuse.GMsCommand(c.Path)
	}
	given, err := t.given()
	if err != nil {
		return err
	}
	if err := takeInForm(t.Call, given); err != nil {
		return err
	}
	t.Args, err = c.Check(given)
	return err
}

// Prepare takes a turn as far as its handler: it admits the caller, and finds the patients and the healers.
func (t *Turn) Prepare() (err error) {
	if err := t.Admit(); err != nil {
		return err
	}
	c := t.Call.Command
	t.Patients, err = t.findPatients()
	if err != nil {
		return t.explain(err)
	}
	for _, patient := range t.Patients {
		if c.Who == command.OwnerOrGM && !t.Controls(patient.Owner) {
			return refuse.NotYours(patient.Name)
		}
	}
	if len(t.Patients) > 0 {
		t.Patient = t.Patients[0]
		t.Patient.Sheet = withFilledTraits(t.Call, t.Patient.Sheet)
	}
	if c.Skill != nil {
		t.Team, err = t.task().Team(t.Args)
	}
	return t.explain(err)
}

func (t *Turn) findPatients() ([]*store.Character, error) {
	c := t.Call.Command
	named := c.PatientOption()
	switch {
	case t.Args.Has(named) && c.Adds != nil && t.IsGM:
		return t.Finder().NamedOrNew(t.Args, named, c.Adds)
	case t.Args.Has(named):
		return t.Finder().Named(t.Args, named)
	case c.Finds == nil:
		return nil, nil
	}
	found, err := c.Finds(t)
	if found == nil {
		return nil, err
	}
	return []*store.Character{found}, err
}

// Show runs the handler of a command that only shows.
func (t *Turn) Show(to *audience.Audience) (command.Message, error) {
	m, err := t.Call.Command.Show(t, to)
	return m, t.explain(err)
}

// Play runs a command that acts, and gives its outcome, which is still to be recorded. Besides a refusal,
// its error may be [ErrRepeated], [Asking], [FormNeeded] or [gametime.Behind].
func Play(tx *store.Tx, call *Call, act Act) (*Turn, *store.Outcome, error) {
	if tx.Applied(store.EntryID(call.ID)) {
		return nil, nil, ErrRepeated
	}
	t := Begin(tx.View, call)
	t.tx = tx
	t.Me = tx.Enrol(call.Account())
	if err := t.Prepare(); err != nil {
		return nil, nil, err
	}
	if err := gametime.CheckNotBehind(t.Patients...); err != nil {
		return nil, nil, err
	}
	if t.Patient != nil && !t.Controls(t.Patient.Owner) {
		// Whatever a player does to another's character, the table sees.
		delete(t.Args, option.Secret.Name)
		if err := checkWorstResult(*t, act); err != nil {
			return nil, nil, err
		}
	}
	o, err := t.withDice(act)
	if err != nil {
		return nil, nil, t.explain(err)
	}
	if tx.ChangesNothing(&t.Campaign, &o) {
		// It leaves no entry, or an /undo that followed it would take back something else.
		o = store.Outcome{Kind: store.NoChange, SecretOf: t.Me, Unrecorded: true}
	}
	if o.NeedsRoom() && !tx.HasRoom(&t.Campaign) {
		return nil, nil, refuse.ServerFull()
	}
	tx.EndLostCare(&t.Campaign, &o)
	t.sign(&o)
	if call.Question() != 0 {
		tx.CloseQuestion(call.Question())
	}
	return t, &o, nil
}

// sign adds to an outcome who did it, where, and who may know.
func (t *Turn) sign(o *store.Outcome) {
	o.ID = store.EntryID(t.Call.ID)
	o.Command = t.Call.Command.Path
	o.By = t.Me
	o.AsGM = t.IsGM
	o.Channel = t.Here
	o.Healers = append(o.Healers, t.Mentions()...)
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
	reply := audience.Reply{
		Outcome: o, Patients: t.Patients, Healer: t.Healer,
		AlwaysPrivate: t.Call.Command.Private, WantsPrivate: t.Args.Bool(option.Secret) || page.Private,
	}
	if t.Call.Route == nil {
		reply.Options = t.Call.Command.Options
		reply.Typed = t.Args
	}
	return reply
}
