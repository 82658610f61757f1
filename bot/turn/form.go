package turn

import (
	"cmp"
	"maps"
	"slices"

	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"

	"bedside/bot/command/route"
	"bedside/bot/turn/option"
	"bedside/rules/core"
	"bedside/store"
)

// forms opens a turn's forms, and takes them back in.
type forms struct{ *Turn }

// OpenForm answers a press that opens a form. Its error is always set: an [Asking] that holds the form, or
// whatever stands in the way.
func (t *Turn) OpenForm() error { return t.explain(forms{t}.open()) }

// open opens the form that waits in the caller's answer, or else the command's own.
func (t forms) open() (err error) {
	if err := t.gather(); err != nil {
		return err
	}
	if t.Answer.Form != nil {
		return t.reopen()
	}
	if err := t.resolvePatients(); err != nil {
		return err
	}
	c := t.Call.Command
	options := t.fieldsToShow()
	if len(options) > mostFields {
		return t.askWhichGame()
	}
	values := t.Args
	if c.Presently != nil {
		if values, err = c.Presently(t.Turn); err != nil {
			return err
		}
	}
	button := t.Call.Button
	if c.PassesTime {
		button = route.ID(t.Buttons().advance(c.Path, t.Scene, nil))
	}
	return t.opening(newForm(options, values), t.Patient, button)
}

// reopen opens a form as it was typed, but with the present value of whatever has changed on the sheet since.
func (t forms) reopen() error {
	f, err := t.read(t.Answer.Form)
	if err != nil {
		return err
	}
	for i, field := range f {
		if field.overtaken() {
			f[i].value = field.present
			f[i].OpenedWith = digest(field.present)
		}
	}
	titled := t.Patient
	if len(t.Answer.Patients) == 1 {
		titled = t.Character(t.Answer.Patients[0])
	}
	return t.opening(f, titled, t.Call.Button)
}

// read reads a form's fields by their ids, and takes the options that it asks for out of the turn's. A form that
// shows some of a sheet is told what that holds now.
func (t forms) read(filled command.Args) (f form, err error) {
	c := t.Call.Command
	// Each option comes first as a form words it.
	options := slices.Clip(c.Form)
	if c.Skill != nil {
		options = append(options, c.Skill.Number)
	}
	f = readForm(filled, append(options, c.Options...))
	var present command.Args
	if f.asksForTraits() {
		// A refusal would show the value, so it is only for those who may edit the sheet.
		if holder := t.Character(f[0].Character); holder != nil && t.Controls(holder.Owner) {
			present = option.TraitsOf(&holder.Sheet)
		}
	} else {
		for _, field := range f {
			delete(t.Args, field.Option)
		}
	}
	if c.Presently != nil && !f.asksForTraits() {
		if err := t.resolvePatients(); err != nil {
			return nil, err
		}
		present, err = c.Presently(t.Turn)
	}
	for i := range f {
		f[i].present = present.Text(f[i].option)
		f[i].showsState = present != nil || c.Presently != nil && !f[i].IsTrait
	}
	return f, err
}

// fieldsToShow leaves out of the command's form a character who is known already, and the other game's options.
func (t forms) fieldsToShow() []command.Option {
	pressed, _ := t.Call.Route.(route.Form)
	played := cmp.Or(t.Call.Host, pressed.Game)
	if t.Patient != nil {
		played = cmp.Or(played, t.Patient.Game())
	}
	adds := t.Call.Command.Adds
	return slices.DeleteFunc(slices.Clone(t.Call.Command.Form), func(o command.Option) bool {
		isForANewcomer := adds != nil && o.Name == adds.Needs.Name
		isKnown := t.Patient != nil && (o.Completes == command.Characters || isForANewcomer)
		return isKnown || !o.Game.Overlaps(played)
	})
}

// askWhichGame offers the same form for each game, since both games' fields do not fit in one.
func (t forms) askWhichGame() error {
	question := &command.Offer{Refusal: refuse.WhichGame}
	pressed, _ := t.Call.Route.(route.Form)
	for _, pressed.Game = range []core.Game{core.NWoD, core.SoHL} {
		question.Buttons = append(question.Buttons, command.Button{Label: pressed.Game.String(), ID: route.ID(pressed), Tone: command.Primary})
	}
	return question
}

// opening opens a form whose submission presses a button again. It is about some character, or nil.
func (t forms) opening(f form, about *store.Character, button string) *Asking {
	title := "/" + t.Call.Path
	if buttons := t.Call.Command.Buttons; buttons != nil {
		title = buttons[0].Label
	}
	switch {
	case len(t.Patients) > 1 && !f.asksForTraits():
		title = card.FormTitle(title, card.Count(len(t.Patients), "character"))
	case about != nil:
		title = card.FormTitle(title, label(about.Mention()))
	case t.Call.Command.PassesTime && t.Scene != store.NoScene:
		title = card.FormTitle(title, "this scene")
	}
	inputs := make([]command.Input, len(f))
	for i, field := range f {
		inputs[i] = field.input(t.Seat)
	}
	return &Asking{
		Form:  &command.Form{ID: route.FormID(button, store.EntryID(t.Call.ID)), Title: title, Inputs: inputs},
		Offer: command.Offer{Refusal: refuse.FormWaits, Buttons: []command.Button{{Label: fillIn, ID: t.Call.Button, Tone: command.Primary}}},
	}
}

const fillIn = "Fill in"

// needing asks in a form for what a command lacks. The command waits as a question, whose reason and button are
// shown where Discord allows no form, as after another.
func (t forms) needing(f form, about *store.Character, reason command.Refusal) *Question {
	t.Answer.Form = f.filled()
	q := Ask(string(reason)).Or(fillIn, command.Primary, Answer{})
	q.form = t.opening(f, about, t.Call.choiceID(0)).Form
	// The form goes stale with the button that it came from.
	if _, isStep := t.Call.Route.(route.Step); isStep {
		q.About = t.Patient
	}
	return q
}

// takeIn adds a submitted form to what the caller has settled. Its fields replace any that were sent before.
func (t forms) takeIn() error {
	shown := t.Answer.Form
	t.Answer.Form = nil
	f, err := t.read(t.Call.Filled)
	if err != nil {
		return err
	}
	t.Answer.OpensForm = false
	t.formAgain = new(t.Answer)
	t.formAgain.Form = t.Call.Filled
	t.untouched = f.untouched()
	t.Answer = t.Answer.With(Answer{}) // A copy, which formAgain does not share.
	err = f.settle(&t.Answer, shown)
	maps.Copy(t.Args, t.Answer.Options)
	return err
}

// Emptied reports an option whose field the caller has emptied.
func (t *Turn) Emptied(o command.Option) bool { return slices.Contains(t.Answer.Emptied, o.Name) }
