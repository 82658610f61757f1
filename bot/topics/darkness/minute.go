package darkness

import (
	"errors"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/store"
)

// inTheMinute makes a roll that may take the minute of the healer and each helper. Ready says whether
// the roll could be made at all, and draws no dice.
func inTheMinute(
	t *turn.Turn, purpose nwod.Purpose,
	ready func(nwod.Action, nwod.Effort) (nwod.Roll, error),
	roll func(nwod.Effort) nwod.Rule,
) (o store.Outcome, err error) {
	if _, err := t.Referee.Ready(t.Patient.Character, ready, t.Effort); err != nil {
		return o, err
	}
	var spends []store.Roller
	// A minute that was spent unseen would show in a later refusal.
	if t.PlayersSeeRoll() && rules.TakesAMinute(purpose, knownCharacterBleedsOut(t)) {
		spends, err = spendMinute(t, purpose)
	}
	if err != nil {
		return o, err
	}
	o, err = apply(t, roll(t.Effort.NWoD()))
	o.Spends = spends
	if spends != nil {
		o.Scene = t.Timeline()
	}
	return o, err
}

func knownCharacterBleedsOut(t *turn.Turn) bool {
	if t.Patient.NWoD().BleedingOut() {
		return true
	}
	for l := range t.View.ListingsOn(&t.Campaign, t.Timeline()) {
		if l.Has(store.BleedingOut) && !l.Hidden {
			return true
		}
	}
	return false
}

// spendMinute gives those whose minute the roll takes, or refuses it if anyone in it has had theirs.
func spendMinute(t *turn.Turn, purpose nwod.Purpose) (spends []store.Roller, _ error) {
	team := append([]*store.Character{t.Healer}, t.Helpers...)
	// Each number that a GM gives is another healer, who has a minute of their own.
	if t.Healer == nil && t.IsGM {
		team = t.Helpers
	}
	rollers := make([]store.Roller, len(team))
	hands := make([]rules.Hand, len(team))
	for place, c := range team {
		rollers[place] = store.Roller{Person: t.Me}
		if c != nil {
			rollers[place] = store.Roller{Character: c.ID}
			hands[place].Borrowed = !t.Controls(c.Owner)
		}
		hands[place].HasRolled = t.Campaign.TimelineOf(t.Timeline()).HasRolled(rollers[place])
	}
	places, err := rules.SpendMinute(hands)
	if spent, refused := errors.AsType[rules.MinuteSpent](err); refused {
		refusal := command.Refusal("You have had your roll for this minute. Another can follow when a GM moves time on.")
		if c := team[spent.Place]; c != nil {
			refusal = command.Refusef("%s has had their roll for this minute. Another can follow when a GM moves time on.", card.Bold(c.Name))
		}
		if purpose == nwod.ToGiveFirstAid {
			refusal += command.Refusal(" First aid has this limit only while someone is bleeding out.")
		}
		return nil, &command.Offer{Refusal: refusal, Buttons: t.Buttons().Minute(t.Timeline())}
	}
	for _, place := range places {
		spends = append(spends, rollers[place])
	}
	return spends, nil
}
