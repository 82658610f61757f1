package clock

import (
	"cmp"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/store"
)

// Tick passes a running clock's span for everyone who is neither bleeding nor in a scene. It also lists the known
// characters who sit it out. It returns [Behind] if anyone must catch up first.
func Tick(view *store.View, campaign *store.Campaign, span core.Minutes, from dice.Source) (o store.Outcome, sittingOut []store.CharacterID, err error) {
	passed := store.TimePassed{Span: span}
	var due []store.CharacterID
	for l := range view.ListingsOn(campaign, store.NoScene) {
		switch {
		case l.LosingBlood() && !l.Hidden:
			sittingOut = append(sittingOut, l.ID)
			passed.KeepsMinute = passed.KeepsMinute || l.Has(store.BleedingOut)
		case !l.LosingBlood() && l.DueAt <= campaign.Clock+span:
			due = append(due, l.ID)
		}
	}
	characters, err := read(view, campaign, due, span)
	if err := cmp.Or(err, checkNoneBehind(characters)); err != nil {
		return o, nil, err
	}
	timeline, err := rules.Referee{Settings: campaign.Settings, Dice: from}.Advance(statesOf(characters), rules.Passage{Span: span})
	if err != nil {
		return o, nil, err
	}
	o = forCampaign(characters, timeline)
	o.Events = store.EventsOf(passed)
	o.Tick = true
	return o, sittingOut, nil
}
