package turn

import (
	"errors"
	"slices"

	"bedside/bot/ask"
	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/healer"
	"bedside/bot/lookup"
	"bedside/bot/option"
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
// question into its buttons. Any other error is passed on.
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
	if q, asks := errors.AsType[*ask.Question](err); asks {
		return t.put(q)
	}
	return err
}

// An explanation is of why a command cannot act on one patient, who may be nil.
type explanation struct {
	*Turn
	patient *store.Character
}

func (e explanation) of(err error) error {
	if helper, ok := errors.AsType[nwod.HelperError](err); ok {
		return e.ofHelper(e.Helpers[helper.Place], helper.Err)
	}
	if missing, ok := errors.AsType[core.MissingTraits](err); ok {
		return e.ofMissing(missing)
	}
	if wrong, ok := errors.AsType[misfit](err); ok {
		return e.ofMisfit(wrong)
	}
	switch {
	case errors.Is(err, refuse.UntrainedAndMore) && e.Call.Filled != nil:
		return fillAgain(e.Call, refuse.FormHasBoth)
	case errors.Is(err, core.ErrNoPool):
		return e.askWhoRolls()
	case errors.Is(err, core.ErrHealerCannotAct):
		return refuse.HealerCannotAct(e.ForCaller().Character(e.Healer), e.Call.Command.Skill.Number)
	}
	known := e.ForCaller().Character(e.patient)
	situation := refuse.Situation{Patient: known, Game: e.Call.Command.Game, IfBarred: e.Call.Command.IfBarred, Settings: e.Campaign.Settings}
	refusal, hasSteps := situation.Of(err)
	switch {
	case refusal == "":
		return err
	case hasSteps:
		return &command.Offer{Refusal: refusal, Buttons: e.Buttons().Steps(known)}
	}
	return refusal
}

func (e explanation) ofHelper(helper *store.Character, err error) error {
	if errors.Is(err, core.ErrHealerCannotAct) {
		return refuse.HelperCannotAct(e.ForCaller().Character(helper))
	}
	if missing, ok := errors.AsType[core.MissingTraits](err); ok {
		return lacking(helper, missing, command.Option{})
	}
	return e.of(err)
}

// ofMisfit does not count the dice where that would tell a player the sheet of the GM's own.
func (e explanation) ofMisfit(wrong misfit) error {
	mayConfirm := e.patient != nil && e.Campaign.Settings.PatientRoll == nwod.Confirms && e.patient.Condition() == rules.Unconscious
	if mayConfirm && !e.KnowsSheet(e.patient.Owner) {
		return refuse.DiceMisfitUnsaid
	}
	return refuse.DiceMisfit(wrong.error)
}

func (e explanation) ofMissing(missing core.MissingTraits) error {
	c := e.Call.Command
	switch {
	case c.Skill != nil && slices.Contains(c.Skill.Traits, missing[0]):
		return lacking(e.Healer, missing, c.Skill.Number)
	case !e.KnowsSheet(e.patient.Owner):
		return refuse.AskAGM(e.patient.Name)
	case mayOpenForm(e.Call) && e.Call.Question() == 0 && e.Controls(e.patient.Owner):
		return e.form(traitInputs(missing)...)
	case c.Skill == nil && c.takes(option.Pool):
		return lacking(e.patient, missing, option.Pool)
	}
	return lacking(e.patient, missing, command.Option{})
}

// lacking says how to put traits on a sheet. The number, unless zero, is an option that can stand in for them.
func lacking(c *store.Character, missing core.MissingTraits, number command.Option) error {
	refusal := refuse.TraitsMissing(audience.Label(c.Name, c.Hidden), missing, number)
	if slices.Equal(missing, []core.Trait{nwod.Medicine}) {
		return ask.New(string(refusal)).OrAgree("Roll untrained", command.Primary, healer.ToRollUntrained)
	}
	return refusal
}

const toGiveANumber store.Consent = "give a number"

// askWhoRolls is for a roll with neither a healer nor a number in their place.
func (e explanation) askWhoRolls() error {
	c := e.Call.Command
	example := refuse.RollExample{Path: c.Path, Patient: c.PatientOption(), Number: c.Skill.Number, Typical: c.Skill.Typical(), Called: c.Skill.Called}
	if e.patient != nil {
		example.Name = audience.Label(e.patient.Name, e.patient.Hidden)
	}
	own := e.task().OwnHealers(e.Team, lookup.MostOffered)
	acts := e.tx != nil
	q := ask.New(string(refuse.WhoRolls(example, c.Skill.Traits)))
	switch {
	case e.Call.Filled != nil:
		return fillAgain(e.Call, refuse.FormIsEmpty)
	case len(own) > 1 && !e.Answer.Agrees(toGiveANumber):
		q = ask.New(refuse.WhichHealer(example))
		for _, who := range own {
			q = q.OrName(option.Healer, who)
		}
	case mayOpenForm(e.Call) && acts:
		return e.form(numberInputs(c)...)
	case e.patient == nil:
		return q.OrRefuse()
	}
	if acts {
		q = q.OrAgree("Give "+c.Skill.Called, command.Plain, toGiveANumber)
	}
	return q.OrRefuse()
}
