package turn

import (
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

// A press is a turn whose button is being turned into what its presser would have typed. What no option
// can say goes in the turn's Answer.
type press struct{ *Turn }

// read sets the turn's options from its button.
func (p press) read() error {
	switch r := p.Call.Route.(type) {
	case route.Step:
		return p.step(r)
	case route.Advance:
		return p.advance(r)
	case route.Form:
		return p.form(r)
	case route.Answer:
		return p.answer(r)
	case route.Open:
		return p.patient(r.Patient, false)
	case route.Page:
		return p.patient(r.Patient, false)
	case route.Entry:
		p.Answer.Entry = r.Entry
	}
	return nil
}

// patient names a button's character, if it has one, and keeps a secret card's roll secret. The refusal is the same
// whether they have left or been hidden.
func (p press) patient(id store.CharacterID, secret bool) error {
	if secret {
		p.fill(option.Secret, "true")
	}
	if c := p.Character(id); c != nil {
		p.Answer = p.Answer.With(naming(p.Call.Command.PatientOption(), c.Mention()))
	} else if id != 0 {
		return refuse.Overtaken
	}
	return nil
}

// fill sets an option, if there is a value and the command takes it.
func (p press) fill(o command.Option, value string) {
	if value != "" && p.Call.Command.takes(o) {
		p.Args[o.Name] = value
	}
}

// step refuses a button that later events have overtaken, and offers the steps that apply now.
func (p press) step(r route.Step) error {
	patient := p.Character(r.Patient)
	if patient == nil {
		return refuse.Overtaken
	}
	if patient.Revision != r.Revision {
		fresh := Buttons{Declared: p.Call.Declared, Campaign: &p.Campaign, Secret: r.Secret}
		return &command.Offer{Refusal: refuse.Overtaken, Buttons: fresh.Steps(p.ForCaller().Character(patient))}
	}
	if r.Willpower {
		p.fill(option.Willpower, "true")
	}
	if skill := p.Call.Command.Skill; skill != nil && r.For == p.Me {
		if c := p.Character(r.Healer); c != nil && c.CanAct() {
			p.Answer = p.Answer.With(naming(option.Healer, c.Mention()))
		}
		p.fill(skill.Number, r.Number)
		p.fill(option.PoolModifier, r.Modifier)
		p.fill(option.Again, r.Again)
		p.fill(option.Rote, r.Rote)
	}
	return p.patient(r.Patient, r.Secret)
}

// form names the characters whom a form is for. Of those hit by an earlier blow, it takes the living whom the presser may know.
func (p press) form(r route.Form) error {
	p.Answer.OpensForm = true
	if r.Damage != nwod.NoDamage {
		p.fill(option.DamageType, r.Damage.String())
	}
	if r.Blow == 0 {
		return p.patient(r.Patient, r.Secret)
	}
	if p.View.Entry(&p.Campaign, r.Blow) == nil {
		return refuse.Overtaken
	}
	for _, id := range p.HitBy(r.Blow) {
		if c := p.Character(id); c != nil && !c.Dead {
			p.Answer.Patients = append(p.Answer.Patients, id)
		}
	}
	if p.Answer.Patients == nil {
		return refuse.NobodyLeft
	}
	return p.patient(p.Answer.Patients[0], r.Secret)
}

// HitBy lists those whom the caller may know that a blow hit.
func (s *Seat) HitBy(blow store.EntryID) (hit []store.CharacterID) {
	for part := range s.View.Parts(blow) {
		// Others have a part only because their carer was hit.
		wasHit := store.Has[nwod.Damaged](part.Events) || store.Has[sohl.WoundTaken](part.Events)
		if wasHit && s.Knows(part.Hidden()) {
			hit = append(hit, part.After.ID)
		}
	}
	return hit
}

// advance passes the button's own span or, to go on with an advance that stopped, repeats that one's options for what
// is left of it. It leaves it to the command to refuse a button whose time has moved on.
func (p press) advance(r route.Advance) error {
	options := p.Call.Command.Pressed
	if r.Stopped != 0 {
		entry := p.View.Entry(&p.Campaign, r.Stopped)
		if entry == nil || entry.Undone {
			return refuse.TimeMoved
		}
		stopped, _ := store.Find[store.Stopped](entry.Events)
		options = stopped.Options
		p.Answer = Answer{Left: stopped.Left, Dangers: slices.Concat(stopped.Agreed, stopped.Named), Patients: stopped.Patients}
	}
	maps.Copy(p.Args, options)
	p.Answer.LastAdvance = &r.LastAdvance
	p.Answer.Scene = r.Scene
	return p.patient(r.Patient, r.Secret)
}

// answer repeats the options of the command that asked, with one of its choices settled.
func (p press) answer(r route.Answer) error {
	q := p.View.Question(r.Question)
	switch {
	case q == nil:
		return refuse.NoQuestion
	case q.Of != p.Me:
		return refuse.AnothersQuestion
	case q.Overtaken(p.View, &p.Campaign):
		return refuse.QuestionOvertaken
	}
	maps.Copy(p.Args, q.Options)
	p.Answer = p.Call.answer
	return nil
}
