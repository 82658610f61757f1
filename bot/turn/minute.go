package turn

import (
	"errors"
	"fmt"
	"slices"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/store"
)

// InTheMinute makes a roll that may take the minute of the healer and each helper. Ready says whether
// the roll could be made at all, and draws no dice.
func (t *Turn) InTheMinute(
	purpose rules.Purpose,
	ready func(rules.Character, rules.Effort) (rules.Roll, error),
	roll func(rules.Character, rules.Effort) (rules.Effect, error),
) (store.Outcome, error) {
	if _, err := ready(t.Patient.Character, t.Effort); err != nil {
		return store.Outcome{}, err
	}
	spends, err := t.spendMinute(purpose)
	if err != nil {
		return store.Outcome{}, err
	}
	o, err := t.Patient.Outcome(roll(t.Patient.Character, t.Effort))
	o.Spends = spends
	return o, err
}

func (t *Turn) spendMinute(purpose rules.Purpose) (spends []store.Roller, err error) {
	// A minute that was spent unseen would show in a later refusal.
	if !t.playersSeeRoll() || !purpose.TakesAMinute(t.Patient.Bleeding() || t.knownCharacterBleedsOut()) {
		return nil, nil
	}
	team := append([]*store.Character{t.Healer}, t.Helpers...)
	rollers := make([]store.Roller, len(team))
	hands := make([]rules.Hand, len(team))
	for place, c := range team {
		rollers[place] = store.Roller{Person: t.Me}
		if c != nil {
			rollers[place] = store.Roller{Character: c.ID}
			hands[place].Borrowed = !t.IsGM && !t.owns(c.Owner)
		}
		hands[place].HasRolled = t.Campaign.HasRolled(rollers[place])
	}
	places, err := rules.SpendMinute(hands)
	if spent, refused := errors.AsType[rules.MinuteSpent](err); refused {
		return nil, t.refuseSecondRoll(team[spent.Place])
	}
	for _, place := range places {
		spends = append(spends, rollers[place])
	}
	return spends, nil
}

func (t *Turn) playersSeeRoll() bool {
	isHidden := func(c *store.Character) bool { return c != nil && c.Hidden }
	anyHidden := isHidden(t.Patient) || isHidden(t.Healer) || slices.ContainsFunc(t.Helpers, isHidden)
	gmsSecret := t.IsGM && t.Args.Bool(option.Secret)
	return !anyHidden && !gmsSecret
}

func (t *Turn) knownCharacterBleedsOut() bool {
	for l := range t.View.Listings(&t.Campaign) {
		if l.Has(store.Bleeding) && !l.Hidden {
			return true
		}
	}
	return false
}

// refuseSecondRoll names the character whose minute is spent, or the caller for nil.
func (t *Turn) refuseSecondRoll(spent *store.Character) error {
	text := "You have had your roll for this minute. Another can follow when a GM moves time on."
	if spent != nil {
		text = fmt.Sprintf("%s has had their roll for this minute. Another can follow when a GM moves time on.", card.Bold(t.labelOf(spent)))
	}
	var m command.Message
	t.OfferMinute(&m)
	return &command.Offer{Refusal: command.Refusal(text), Buttons: m.Buttons}
}
