package gametime

import (
	"bedside/rules"
	"bedside/rules/dice"
	"bedside/store"
)

// Behind is the error for a change to characters who have yet to live time that the clock has passed.
// [CatchUp] must be committed first, by itself, so that no later refusal can throw its dice away.
type Behind []store.CharacterID

func (Behind) Error() string { return "a character is behind the clock" }

// CheckNotBehind returns [Behind] if any of some characters is.
func CheckNotBehind(characters ...*store.Character) error {
	var behind Behind
	for _, c := range characters {
		if c.Owed > 0 {
			behind = append(behind, c.ID)
		}
	}
	if behind == nil {
		return nil
	}
	return behind
}

func checkNoneBehind(characters []store.Character) error {
	pointers := make([]*store.Character, len(characters))
	for i := range characters {
		pointers[i] = &characters[i]
	}
	return CheckNotBehind(pointers...)
}

// CatchUp has each character live the time that they are owed. It moves no clock.
func CatchUp(view *store.View, campaign *store.Campaign, behind Behind, from dice.Source) (store.Outcome, error) {
	o := store.Outcome{Kind: store.CatchingUp, ForCampaign: true, Events: store.EventsOf(store.CaughtUp{})}
	referee := rules.Referee{Settings: campaign.Settings, Dice: from}
	for _, c := range view.InOrderOfName(campaign, behind) {
		if c.Owed == 0 {
			continue
		}
		timeline, err := referee.CatchUp(c.Character)
		if err != nil {
			return o, err
		}
		o.Parts = append(o.Parts, partsOf([]store.Character{c}, timeline)...)
	}
	return o, nil
}
