package turn

import (
	"errors"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/clock"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// AskAboutDangers puts one question about all the warnings that the GM has not agreed to, or gives nil if there
// are none. Agreeing settles those dangers and no others, along with whatever else is given.
func (t *Turn) AskAboutDangers(warnings []clock.Warning, settles Answer) *Question {
	atRisk := map[rules.Risk][]string{}
	var patients []*audience.Character
	agreed := map[store.Danger]bool{}
	for _, danger := range t.Answer.Dangers {
		agreed[danger] = true
	}
	for _, warning := range warnings {
		if agreed[warning.Danger()] || warning.Risk == rules.CouldDieInAComa && t.Call.Command.AgreesToComas {
			continue
		}
		isNew := len(patients) == 0 || patients[len(patients)-1].ID != warning.ID
		if isNew {
			patients = append(patients, t.ForCaller().Character(warning.Character))
		}
		atRisk[warning.Risk] = append(atRisk[warning.Risk], patients[len(patients)-1].Name)
		settles.Dangers = append(settles.Dangers, warning.Danger())
	}
	if patients == nil {
		return nil
	}
	q := Ask(card.Risks(atRisk, t.Call.Host, t.Call.Route != nil)).Or("Advance anyway", command.Danger, settles)
	care := t.Buttons()
	care.withoutLoneAdvances = true // Those would only ask again.
	q.Steps = care.StepsOfAll(patients)
	return q
}

// checkCatchUp stands between a command and the time that characters must live before it. Where that could kill a
// player's character, it asks a GM and refuses a player. Otherwise it passes the error on.
func (t playing) checkCatchUp(err error) error {
	behind, _ := errors.AsType[clock.Behind](err)
	var deadly []clock.Warning
	for _, c := range t.View.InOrderOfName(&t.Campaign, behind) {
		deadly = append(deadly, clock.OwedWarnings(t.View, &c)...)
	}
	deadly = slices.DeleteFunc(deadly, func(w clock.Warning) bool { return !w.Risk.Kills() })
	if len(deadly) > 0 && !t.IsGM {
		return refuse.CatchUpCouldKill(deadly[0].Name, deadly[0].Owed)
	}
	q := t.AskAboutDangers(deadly, Answer{})
	if q == nil {
		return err
	}
	q.Text = refuse.BehindTheClock + "\n" + q.Text
	// Care would itself have to wait for that time.
	q.Steps = nil
	return q
}
