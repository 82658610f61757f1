package turn

import (
	"errors"
	"slices"

	"bedside/bot/card/refuse"
	"bedside/bot/command"

	"bedside/bot/turn/option"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

// about is an error that concerns one character, who may not be the turn's first patient.
type about struct {
	patient *store.Character
	error
}

// About has an error be explained as concerning some character.
func About(c *store.Character, err error) error { return about{c, err} }

// explain turns a rule's reason for forbidding something into a refusal that says what to do instead, and a
// question into its buttons. A refused form gets a button that opens it again. Any other error is passed on.
func (t *Turn) explain(err error) error {
	if err == nil {
		return nil
	}
	e := explanation{t, t.Patient}
	if one, ok := errors.AsType[about](err); ok {
		e.patient = one.patient
		err = one.error
	}
	err = e.of(err)
	if q, asks := errors.AsType[*Question](err); asks {
		return t.put(q)
	}
	refusal, isRefusal := errors.AsType[command.Refusal](err)
	// No change to the form would help one whose time has passed.
	if t.formAgain == nil || !isRefusal || refusal == refuse.TimeMoved {
		return err
	}
	asking := t.put(Ask(string(refusal)))
	if steps, ok := errors.AsType[*command.Offer](err); ok {
		asking.Buttons = append(asking.Buttons, steps.Buttons...)
	}
	return asking
}

// An explanation is of why a command cannot act on one patient, who may be nil.
type explanation struct {
	*Turn
	patient *store.Character
}

// of gives the refusal or the question for a rule's error, or else that error.
func (e explanation) of(err error) error {
	c := e.Call.Command
	helper, isHelpers := errors.AsType[nwod.HelperError](err)
	if isHelpers {
		err = helper.Err
	}
	missing, lacks := errors.AsType[core.MissingTraits](err)
	wrong, misfits := errors.AsType[misfit](err)
	switch {
	case lacks && isHelpers:
		return e.lacking(e.Helpers[helper.Place], missing)
	case lacks && c.Skill != nil && slices.Contains(c.Skill.Traits, missing[0]):
		return e.lacking(e.Healer, missing)
	case lacks && c.Skill == nil && c.takes(option.Pool):
		// The patient's own roll needs Stamina, and giving that now would resize their track in mid-roll.
		reason := refuse.TraitsMissing(label(e.patient.Mention()), missing)
		return forms{e.Turn}.needing(newForm([]command.Option{option.Pool.Require()}, nil), e.patient, reason)
	case lacks:
		return e.lacking(e.patient, missing)
	case misfits && e.countWouldTellSheet():
		return refuse.DiceMisfitUnsaid
	case misfits:
		return refuse.DiceMisfit(wrong.error)
	case isHelpers && errors.Is(err, core.ErrHealerCannotAct):
		return refuse.HelperCannotAct(e.ForCaller().Character(e.Helpers[helper.Place]))
	case errors.Is(err, core.ErrNoPool):
		return e.askWhoRolls()
	case errors.Is(err, core.ErrHealerCannotAct):
		return refuse.HealerCannotAct(e.ForCaller().Character(e.Healer), c.Skill.Number)
	}
	known := e.ForCaller().Character(e.patient)
	situation := refuse.Situation{
		Patient: known, Game: c.Game, IfBarred: c.IfBarred, Advice: c.Advice,
		Settings: e.Campaign.Settings, Pressed: e.Call.Route != nil, Host: e.Call.Host,
	}
	refusal, hasSteps := situation.Of(err)
	switch {
	case refusal == "":
		return err
	case hasSteps:
		return &command.Offer{Refusal: refusal, Buttons: e.Buttons().Steps(known)}
	}
	return refusal
}

// countWouldTellSheet reports a roll whose number of dice would show a player the sheet of the GM's own.
func (e explanation) countWouldTellSheet() bool {
	mayConfirm := e.patient != nil && e.Campaign.Settings.PatientRoll == nwod.Confirms && e.patient.Condition() == rules.Unconscious
	return mayConfirm && !e.KnowsSheet(e.patient.Owner)
}

// lacking asks for the traits that a sheet lacks, if the caller may edit it.
func (e explanation) lacking(c *store.Character, missing core.MissingTraits) error {
	switch {
	case e.Controls(c.Owner):
		// A healer's roll is for the patient in its form's title, whoever's sheet it asks about.
		titled := c
		if e.Call.Command.Skill != nil {
			titled = e.patient
		}
		return forms{e.Turn}.needing(formForTraits(c, missing), titled, refuse.TraitsMissing(label(c.Mention()), missing))
	case e.KnowsSheet(c.Owner):
		return refuse.AnothersTraitsMissing(c.Name, missing)
	}
	return refuse.AskAGM(c.Name)
}

const toGiveANumber Consent = "give a number"

// askWhoRolls is for a roll with neither a healer nor a number in their place.
func (e explanation) askWhoRolls() error {
	c := e.Call.Command
	if e.AllDown != nil {
		return refuse.AllDown(e.AllDown, c.Path, c.Skill.Number)
	}
	if len(e.Candidates) > 1 && !e.Answer.Agrees(toGiveANumber) {
		q := Ask(refuse.WhichHealer(c.Skill.Called))
		for _, who := range e.Candidates {
			q = q.OrName(option.Healer, who)
		}
		return q.OrAgree("Give "+c.Skill.Called, command.Plain, toGiveANumber)
	}
	options := []command.Option{c.Skill.Number}
	if c.takes(option.Untrained) {
		options = append(options, option.Untrained)
	}
	return forms{e.Turn}.needing(newForm(options, nil), e.patient, refuse.NumberMissing(c.Skill.Called))
}
