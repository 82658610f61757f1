package turn

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"

	"bedside/bot/command/route"
	"bedside/bot/turn/option"
	"bedside/rules/core"
	"bedside/store"
)

// OpenForm answers a press that opens a form. Its error is always set: an [Asking] that holds the form, or
// whatever stands in the way.
func (t *Turn) OpenForm() error { return t.explain(t.openForm()) }

func (t *Turn) openForm() (err error) {
	if err := t.gather(); err != nil {
		return err
	}
	if t.Answer.Form != nil {
		return t.reopenForm()
	}
	if err := t.resolvePatients(); err != nil {
		return err
	}
	c := t.Call.Command
	options := t.fieldsToShow()
	if len(options) > MostFields {
		return t.askWhichGame()
	}
	values := t.Args
	if c.Presently != nil {
		values, err = c.Presently(t)
	}
	if err != nil {
		return err
	}
	button := t.Call.Button
	if c.PassesTime {
		button = route.ID(t.Buttons().Advance(c.Path, t.Scene))
	}
	return t.opening(NewForm(options, values), t.Patient, button)
}

// reopenForm opens a form as it was typed, but with the present value of whatever has changed on the sheet since.
func (t *Turn) reopenForm() error {
	f := ReadForm(t.Answer.Form, t.Call.Command.formOptions())
	if err := t.compare(f); err != nil {
		return err
	}
	f.Refresh()
	titled := t.Patient
	if len(t.Answer.Patients) == 1 {
		titled = t.Character(t.Answer.Patients[0])
	}
	return t.opening(f, titled, t.Call.Button)
}

// compare tells a form that shows some of a sheet what that sheet holds now.
func (t *Turn) compare(f Form) error {
	if f.AsksForTraits() {
		// A refusal would show the value, so it is only for those who may edit the sheet.
		if c := t.Character(f[0].Character); c != nil && t.Controls(c.Owner) {
			f.Compare(option.TraitsOf(&c.Sheet))
		}
		return nil
	}
	if t.Call.Command.Presently == nil {
		return nil
	}
	if err := t.resolvePatients(); err != nil {
		return err
	}
	present, err := t.Call.Command.Presently(t)
	f.Compare(present)
	return err
}

// fieldsToShow leaves out of the command's form a character who is known already, and the other game's options.
func (t *Turn) fieldsToShow() []command.Option {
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
func (t *Turn) askWhichGame() error {
	question := &command.Offer{Refusal: refuse.WhichGame}
	pressed, _ := t.Call.Route.(route.Form)
	for _, pressed.Game = range []core.Game{core.NWoD, core.SoHL} {
		question.Buttons = append(question.Buttons, command.Button{Label: pressed.Game.String(), ID: route.ID(pressed), Tone: command.Primary})
	}
	return question
}

// opening opens a form whose submission presses a button again. It is about some character, or nil.
func (t *Turn) opening(f Form, about *store.Character, button string) *Asking {
	title := t.Call.Command.title()
	switch {
	case len(t.Patients) > 1 && !f.AsksForTraits():
		title = card.FormTitle(title, card.Count(len(t.Patients), "character"))
	case about != nil:
		title = card.FormTitle(title, audience.Label(about.Name, about.Hidden))
	case t.Call.Command.PassesTime && t.Scene != store.NoScene:
		title = card.FormTitle(title, "this scene")
	}
	id, _ := route.FormID(button, store.EntryID(t.Call.ID))
	return &Asking{
		Form:  &command.Form{ID: id, Title: title, Inputs: f.Inputs(t.nameOf)},
		Offer: command.Offer{Refusal: refuse.FormWaits, Buttons: []command.Button{{Label: fillIn, ID: t.Call.Button, Tone: command.Primary}}},
	}
}

// nameOf names a character whom the caller may know, and is "" for any other id.
func (t *Turn) nameOf(id store.CharacterID) string {
	if c := t.Character(id); c != nil {
		return audience.Label(c.Name, c.Hidden)
	}
	return ""
}

const fillIn = "Fill in"

// needing asks in a form for what a command lacks, and then goes on with it. The reason is shown with a button
// where Discord allows no form, as after another.
func (t *Turn) needing(f Form, about *store.Character, reason command.Refusal) *Asking {
	isSubmission := t.Call.Filled != nil
	_, fits := route.FormID(t.Call.Button, store.EntryID(t.Call.ID))
	// A button other than an answer says all that is needed to go on, so nothing need be stored.
	if t.Call.Route != nil && t.Call.Question() == 0 && !isSubmission && fits {
		opening := t.opening(f, about, t.Call.Button)
		opening.Refusal = reason
		return opening
	}
	asking := t.put(Ask(string(reason)).Or(fillIn, command.Primary, Answer{Form: f.Filled()}))
	if !isSubmission {
		asking.Form = t.opening(f, about, asking.Buttons[0].ID).Form
	}
	return asking
}

// takeInForm adds a submitted form to what the caller has settled. Its fields replace any that were sent before.
func (t *Turn) takeInForm() error {
	t.submitted = ReadForm(t.Call.Filled, t.Call.Command.formOptions())
	t.submitted.Reopened(t.Answer.Form)
	t.Answer.Form = nil
	t.Args = t.submitted.Without(t.Args)
	if err := t.compare(t.submitted); err != nil {
		return err
	}
	t.Answer.OpensForm = false
	t.beforeForm = &settled{maps.Clone(t.Args), t.Answer}
	answer, err := t.submitted.Settles()
	t.Answer = t.Answer.With(answer)
	maps.Copy(t.Args, answer.Options)
	return err
}

// Emptied reports an option whose field the caller has emptied.
func (t *Turn) Emptied(o command.Option) bool { return slices.Contains(t.Answer.Emptied, o.Name) }

// settled is all that is known of a command at some point.
type settled struct {
	args   command.Args
	answer Answer
}

// refusingForm gives a form's refusal a button that opens the form again. Any other error is passed on.
func (t *Turn) refusingForm(err error) error {
	refusal, isRefusal := errors.AsType[command.Refusal](err)
	_, asksMore := errors.AsType[*Asking](err)
	// No change to the form would help one whose time has passed.
	if t.beforeForm == nil || !isRefusal || asksMore || refusal == refuse.TimeMoved {
		return err
	}
	asking := t.withFillIn(t.put(Ask(string(refusal))))
	asking.Kept.Options = t.beforeForm.args
	if steps, ok := errors.AsType[*command.Offer](err); ok {
		asking.Buttons = append(asking.Buttons, steps.Buttons...)
	}
	return asking
}

// withFillIn adds to a question that follows a form the choice of opening that again, with what was typed.
func (t *Turn) withFillIn(asking *Asking) *Asking {
	if t.beforeForm != nil {
		t.addChoice(asking, fillIn, command.Primary, t.beforeForm.answer.With(Answer{Form: t.submitted.Filled()}))
	}
	return asking
}
