package heroic

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/clock"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/topics"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

const untilOutcome = "outcome"

var (
	whose      = option.Name("character", "Whose coma; without it, time passes for everyone", command.Characters)
	daysToPass = option.Number("days", "How many days pass", core.DaysRange)
	until      = command.Option{Name: "until", Help: "Run to the next Course Roll (the default), or to waking or death", Choices: []string{"next-roll", untilOutcome}}
)

var comaAdvance = needingAComa(turn.Command{
	Spec: turn.ForGM("coma-advance", "Pass the days of a coma, rolling whatever falls due", "character:Aldric until:outcome",
		whose, daysToPass, until, modifier, option.Dice, option.Secret),
	AgreesToComas: true,
	IfSecret:      "This time has really passed, and `/status` shows the result. To learn how a coma ends while players see nothing, `/undo` it and use `/coma foresee`.",
	Buttons: []turn.Button{{
		Label:      "Next roll",
		ForPatient: inComa,
		Acts:       turn.UntilTimePasses,
		ForOutcome: func(o *audience.Outcome) bool {
			return store.Has[store.TimePassed](o.Events) && !store.Has[store.Stopped](o.Events) && o.Leaves(rules.InComa)
		},
	}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		switch {
		case t.Args.Has(daysToPass) && t.Args.Has(until):
			return turn.Refuse("Give `days` or `until`, not both.")
		case t.Patient == nil && (t.Args.Has(option.Dice) || t.Args.Has(modifier)):
			return turn.Refuse("`dice` and `modifier` are for one patient's rolls, so add their `character`.")
		case t.Patient == nil:
			return advanceCampaign(t)
		case !t.Patient.Coma.Running():
			return store.Outcome{}, rules.Barred{Condition: t.Patient.Condition()}
		}
		return topics.PassTime(t, clock.Passage{
			Longest: spanFor(t, t.Patient.Coma.NextRoll), Awaited: []store.CharacterID{t.Patient.ID}, Modifier: t.Args.Int(modifier),
		}, nil)
	},
})

// spanFor gives the most time that the options let pass.
func spanFor(t *turn.Turn, nextRoll core.Minutes) core.Minutes {
	switch {
	case t.Args.Has(daysToPass) && t.Answer.Left > 0:
		return t.Answer.Left
	case t.Args.Has(daysToPass):
		return core.Minutes(t.Args.Int(daysToPass)) * core.Day
	case t.Args.Text(until) == untilOutcome:
		return core.MaxAdvance
	}
	return nextRoll
}

// advanceCampaign passes everyone's time, for as long as the comas on the timeline call for.
func advanceCampaign(t *turn.Turn) (store.Outcome, error) {
	byHiding := map[bool][]store.CharacterID{}
	for l := range t.View.ListingsOn(&t.Campaign, t.Timeline()) {
		// Torpor can hide a coma from the listing's condition.
		if l.Has(store.Ailing) && t.Character(l.ID).Coma.Running() {
			byHiding[l.Hidden] = append(byHiding[l.Hidden], l.ID)
		}
	}
	// Hidden comas count only if there are no others, since the span itself would give them away.
	allHidden := byHiding[false] == nil
	comatose := byHiding[allHidden]
	if comatose == nil {
		return store.Outcome{}, offerAComa(t)
	}
	nextRoll := core.MaxAdvance
	byNextRoll := map[core.Minutes][]store.CharacterID{}
	for _, id := range comatose {
		c := t.Character(id)
		wait := c.Ahead + c.Coma.NextRoll
		byNextRoll[wait] = append(byNextRoll[wait], id)
		nextRoll = min(nextRoll, wait)
	}
	passage := clock.Passage{Longest: min(spanFor(t, nextRoll), core.MaxAdvance)}
	switch {
	case t.Args.Has(daysToPass): // They all pass, even once every coma is over.
	case t.Args.Text(until) == untilOutcome:
		passage.Awaited = comatose
	default:
		passage.Awaited = byNextRoll[nextRoll]
	}
	o, err := topics.PassTime(t, passage, nil)
	o.GMOnly = allHidden
	return o, err
}

// offerAComa answers a GM who has no coma to advance here, and says where any known one is.
func offerAComa(t *turn.Turn) error {
	comatose := audience.Players(t.View, &t.Campaign).Characters(turn.In(rules.InComa), store.MaxCharacters)
	begin := command.Button{Label: "Start a coma", Tone: command.Primary, ID: route.ID(route.Form{Command: comaStart.Path, Secret: t.Args.Bool(option.Secret)})}
	refusal := "There is no coma to advance. Start one, or pass time without one from `/status`."
	if elsewhere := card.Elsewhere(t.Scene, comatose...); elsewhere != "" {
		refusal = "There is no coma here, but there is one elsewhere. " + elsewhere
	}
	return &command.Offer{Refusal: command.Refusal(refusal), Buttons: append(t.Buttons().StepsOfAll(comatose), begin)}
}
