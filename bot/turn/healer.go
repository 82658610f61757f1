package turn

import (
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/store"
)

// findHealer reads the roll's options, with the healer who was named or, if no pool was given, the
// caller's only character who could be.
func (t *Turn) findHealer() (err error) {
	t.Effort = option.Effort(t.Args)
	switch {
	case t.Args.Has(option.Healer):
		t.Healer, err = t.namedHealer()
	case t.Call.Command.takes(option.Healer) && t.Effort.Pool == nil:
		if own := t.ownHealers(); len(own) == 1 {
			t.Healer = t.byID(own[0].ID)
		}
	}
	if t.Healer != nil {
		t.Effort.Healer = &t.Healer.Character
	}
	return err
}

func (t *Turn) namedHealer() (*store.Character, error) {
	healer, err := t.find(t.Args.Text(option.Healer))
	switch {
	case err != nil:
		return nil, err
	case t.Patient != nil && healer.ID == t.Patient.ID:
		return nil, command.Refusal("The patient can't be their own healer. Name another `healer`, or give a `pool`; their own roll is `/self-rouse`.")
	case !t.knowsSheet(healer.Owner) && (t.tx == nil || t.Args.Bool(option.Secret)):
		return nil, command.Refusef("%s is the GM's, and their sheet shows only in a roll that everyone sees. Give a `pool` instead.", card.Bold(healer.Name))
	}
	return healer, nil
}

// ownHealers finds up to two, which is enough to tell one from several. A GM's include the GM's own.
func (t *Turn) ownHealers() (own []store.Mention) {
	for l := range t.View.Listings(&t.Campaign) {
		if l.Has(store.CanHeal) && !l.Hidden && (t.owns(l.Owner) || t.IsGM && l.Owner == 0) {
			own = append(own, l.Mention())
		}
		if len(own) == 2 {
			break
		}
	}
	return own
}
