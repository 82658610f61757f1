package clock

import (
	"slices"

	"bedside/rules"
	"bedside/rules/dice"
	"bedside/store"
)

// Behind is the error for a change to characters who have yet to live time that the clock has passed.
// [CatchUp] must be committed first, by itself, so that no later refusal can throw its dice away.
type Behind []store.CharacterID

func (Behind) Error() string { return "a character is behind the clock" }

// Note adds a character, if they are behind.
func (b *Behind) Note(c *store.Character) {
	if c.Owed > 0 {
		*b = append(*b, c.ID)
	}
}

// CatchUp has characters live the time that they are owed. It moves no clock. If that is more than one advance can
// resolve, the last of them stay behind, for another call.
func CatchUp(view *store.View, campaign *store.Campaign, behind Behind, from dice.Source) (store.Outcome, error) {
	o := store.Outcome{Kind: store.CatchingUp, ForCampaign: true, Events: store.EventsOf(store.CaughtUp{})}
	for _, c := range view.InOrderOfName(campaign, behind) {
		o.Parts = append(o.Parts, store.Part{Before: c, After: c})
	}
	settled, err := settle(view, rules.Referee{Settings: campaign.Settings, Dice: from}, o.Parts)
	o.Parts = o.Parts[:settled]
	return o, err
}

// Settle has all whom an outcome leaves behind the clock live that time, as part of it.
func Settle(view *store.View, referee rules.Referee, o *store.Outcome) error {
	settled, err := settle(view, referee, o.Parts)
	if err == nil && settled < len(o.Parts) {
		return rules.ErrTooMuchHappens
	}
	return err
}

// settle ends each part with the time that its character is owed. It counts the parts that it has dealt with,
// which is fewer than all once they have taken as much work as one advance may.
func settle(view *store.View, referee rules.Referee, parts []store.Part) (settled int, _ error) {
	var work rules.Work
	for i := range parts {
		part := &parts[i]
		if part.After.Owed == 0 {
			continue
		}
		if work.IsTooMuch() {
			return i, nil
		}
		if err := view.Weigh(weightOf(part.After.Owed)); err != nil {
			return i, err
		}
		lived, err := referee.CatchUp(part.After.Character)
		if err != nil {
			return i, err
		}
		part.After.Character = lived.Characters[0]
		part.Events = slices.Concat(part.Events, store.EventsOf(store.TimePassed{Span: lived.Span}), lived.Moments)
		part.Routine = len(lived.Moments) == 0
		work = work.Plus(lived.Work)
	}
	return len(parts), nil
}
