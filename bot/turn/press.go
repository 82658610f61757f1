package turn

import (
	"cmp"
	"maps"
	"slices"

	"bedside/bot/card/refuse"
	"bedside/bot/command"

	"bedside/bot/command/route"
	"bedside/bot/turn/option"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// PathOf gives the command that a button stands for. An answer's is in its stored question, so that gives "".
func PathOf(pressed route.Route) string {
	switch r := pressed.(type) {
	case route.Step:
		return r.Command
	case route.Advance:
		return r.Command
	case route.GoOn:
		return r.Advance.Command
	case route.Entry:
		return r.Command
	case route.Gap:
		return r.Command
	case route.Open:
		return r.Command
	case route.Form:
		return r.Command
	case route.Page:
		return r.Command
	}
	return ""
}

// given gathers the call's options. A button becomes what its presser would have typed, and what no
// option can say goes in the turn's Answer.
func (t *Turn) given() (command.Args, error) {
	if t.Call.Route == nil {
		return t.Call.Args, nil
	}
	p := press{Turn: t, args: command.Args{}}
	var err error
	switch r := t.Call.Route.(type) {
	case route.Step:
		err = p.step(r)
	case route.Advance:
		maps.Copy(p.args, t.Call.Command.Pressed)
		err = p.advance(r)
	case route.GoOn:
		err = p.goOn(r)
	case route.Entry:
		t.Answer.Entry = r.Entry
	case route.Open:
		_, err = p.patient(r.Patient)
	case route.Form:
		err = p.form(r)
	case route.Page:
		_, err = p.patient(r.Patient)
	case route.Answer:
		err = p.answer(r)
	}
	maps.Copy(p.args, t.Answer.Options)
	return p.args, err
}

// A press is a button being turned into options.
type press struct {
	*Turn
	args command.Args
}

// patient names a button's character, if it has one. The refusal is the same whether they have left or been hidden.
func (p press) patient(id store.CharacterID) (*store.Character, error) {
	if id == 0 {
		return nil, nil
	}
	c := p.Character(id)
	if c == nil {
		return nil, refuse.Overtaken
	}
	p.Answer = p.Answer.With(Naming(p.Call.Command.PatientOption(), c.Mention()))
	return c, nil
}

// fill sets an option, if there is a value and the command takes it.
func (p press) fill(o command.Option, value string) {
	if value != "" && p.Call.Command.takes(o) {
		p.args[o.Name] = value
	}
}

func (p press) keepSecret(secret bool) {
	if secret {
		p.fill(option.Secret, "true")
	}
}

// step refuses a button that later events have overtaken, and offers the steps that apply now.
func (p press) step(r route.Step) error {
	patient, err := p.patient(r.Patient)
	if patient == nil {
		return cmp.Or(err, error(refuse.Overtaken))
	}
	if patient.Revision != r.Revision {
		fresh := Buttons{Declared: p.Call.Declared, Campaign: &p.Campaign, Secret: r.Secret}
		return &command.Offer{Refusal: refuse.Overtaken, Buttons: fresh.Steps(p.ForCaller().Character(patient))}
	}
	p.keepSecret(r.Secret)
	if r.Willpower {
		p.fill(option.Willpower, "true")
	}
	if skill := p.Call.Command.Skill; skill != nil && r.Kept.For == p.Me {
		p.restoreRoll(skill, r.Kept)
	}
	return nil
}

// keepRoll gives what the next roll's button keeps of this one's options. restoreRoll is its reverse.
func (t *Turn) keepRoll() route.KeptRoll {
	kept := route.KeptRoll{
		For: t.Me, Number: t.Args.Text(t.Call.Command.Skill.Number),
		Modifier: t.Args.Text(option.PoolModifier), Again: t.Args.Text(option.Again), Rote: t.Args.Text(option.Rote),
	}
	if t.Args.Has(option.Healer) {
		kept.Healer = t.HealerID()
	}
	return kept
}

func (p press) restoreRoll(skill *Skill, kept route.KeptRoll) {
	if c := p.Character(kept.Healer); c != nil && c.CanAct() {
		p.Answer = p.Answer.With(Naming(option.Healer, c.Mention()))
	}
	p.fill(skill.Number, kept.Number)
	p.fill(option.PoolModifier, kept.Modifier)
	p.fill(option.Again, kept.Again)
	p.fill(option.Rote, kept.Rote)
}

// form names the characters whom a form is for. Of those hit by an earlier blow, it takes the living whom the presser may know.
func (p press) form(r route.Form) error {
	p.Answer.OpensForm = true
	p.keepSecret(r.Secret)
	if r.Damage != nwod.NoDamage {
		p.fill(option.DamageType, r.Damage.String())
	}
	if r.Blow == 0 {
		_, err := p.patient(r.Patient)
		return err
	}
	if p.View.Entry(&p.Campaign, r.Blow) == nil {
		return refuse.Overtaken
	}
	for part := range p.View.Parts(r.Blow) {
		// Others have a part only because their carer was hit.
		wasHit := store.Has[nwod.Damaged](part.Events) || store.Has[sohl.WoundTaken](part.Events)
		if c := p.Character(part.After.ID); wasHit && c != nil && !c.Dead && p.Knows(part.Hidden()) {
			p.Answer.Patients = append(p.Answer.Patients, c.ID)
		}
	}
	if p.Answer.Patients == nil {
		return refuse.NobodyLeft
	}
	_, err := p.patient(p.Answer.Patients[0])
	return err
}

// advance leaves it to the command to refuse a button whose time has moved on, as it does for an answer.
func (p press) advance(r route.Advance) error {
	p.Answer.LastAdvance = &r.LastAdvance
	p.Answer.Scene = r.Scene
	p.keepSecret(r.Secret)
	_, err := p.patient(r.Patient)
	return err
}

// goOn repeats the options of an advance that stopped, for what is left of it.
func (p press) goOn(r route.GoOn) error {
	entry := p.View.Entry(&p.Campaign, r.Stopped)
	if entry == nil || entry.Undone {
		return refuse.TimeMoved
	}
	stopped, _ := store.Find[store.Stopped](entry.Events)
	maps.Copy(p.args, stopped.Options)
	p.Answer.Left = stopped.Left
	p.Answer.Dangers = slices.Concat(stopped.Agreed, stopped.Named)
	p.Answer.Patients = stopped.Patients
	return p.advance(r.Advance)
}

// answer repeats the options of the command that asked, with one of its choices settled.
func (p press) answer(r route.Answer) error {
	q := p.View.Question(r.Question)
	if q == nil {
		return refuse.NoQuestion
	}
	switch {
	case q.Of != p.Me:
		return refuse.AnothersQuestion
	case q.Overtaken(p.View, &p.Campaign):
		return refuse.QuestionOvertaken
	}
	maps.Copy(p.args, q.Options)
	p.Answer = AnswerTo(q, r.Choice)
	return nil
}
