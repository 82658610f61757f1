package turn

import (
	"errors"
	"slices"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// InTheMinute makes a roll that takes the minute of the healer and each helper. If any of them has
// had theirs, that minute first ends for the whole campaign, in the same outcome. Ready says whether
// the roll could be made at all, and draws no dice.
func (t *Turn) InTheMinute(
	ready func(rules.Character, rules.Effort) (rules.Roll, error),
	roll func(rules.Character, rules.Effort) (rules.Effect, error),
) (store.Outcome, error) {
	if _, err := ready(t.Patient.Character, t.Effort); err != nil {
		return store.Outcome{}, err
	}
	rollers := t.rollers()
	if !slices.ContainsFunc(rollers, t.Campaign.HasRolled) {
		o, err := t.Patient.Outcome(roll(t.Patient.Character, t.Effort))
		o.Spends = rollers
		return o, err
	}
	o, err := t.endMinute()
	if err != nil {
		return o, err
	}
	o.Spends = rollers
	o.Patient = t.Patient.ID
	effort := t.Effort
	effort.Helpers = nil
	for _, helper := range t.Helpers {
		effort.Helpers = append(effort.Helpers, aMinuteOn(&o, helper))
	}
	if t.Healer != nil {
		effort.Healer = aMinuteOn(&o, t.Healer)
	}
	effect, err := roll(*aMinuteOn(&o, t.Patient), effort)
	if errors.Is(err, rules.ErrNoBashing) {
		return o, command.Refusal("Each healer has one roll a minute, and in the next one their last bashing box heals by itself.")
	}
	part := t.Patient.Affected(effect)
	if i := placeOf(&o, t.Patient); i >= 0 {
		part.Events = slices.Concat(o.Parts[i].Events, part.Events)
		o.Parts[i] = part
	} else {
		o.Parts = append(o.Parts, part)
	}
	return o, err
}

func (t *Turn) rollers() []store.Roller {
	rollers := []store.Roller{{Person: t.Me}}
	if t.Healer != nil {
		rollers[0] = store.Roller{Character: t.Healer.ID}
	}
	for _, helper := range t.Helpers {
		rollers = append(rollers, store.Roller{Character: helper.ID})
	}
	return rollers
}

func placeOf(o *store.Outcome, c *store.Character) int {
	return slices.IndexFunc(o.Parts, func(p store.Part) bool { return p.After.ID == c.ID })
}

// aMinuteOn is a character as the minute left them, with the sheet that they are rolling from.
func aMinuteOn(o *store.Outcome, c *store.Character) *rules.Character {
	later := c.Later(1)
	if i := placeOf(o, c); i >= 0 {
		later = o.Parts[i].After.Character
		later.Sheet = c.Sheet
	}
	return &later
}

// endMinute kills nobody unasked, though a hidden character never stops a player.
func (t *Turn) endMinute() (store.Outcome, error) {
	referee := t.Referee
	referee.Dice = t.Call.Dice // Entered dice are the roll's own.
	o, err := t.passForAll(referee, 1, nil)
	if err != nil {
		return o, err
	}
	const spent = "Each healer and helper has one roll a minute, so this one would start the next. "
	if i := placeOf(&o, t.Patient); i >= 0 && bleedsToDeath(&o.Parts[i]) {
		return o, command.Refusef(spent+"%s would not last that minute. Someone who has not rolled yet still can.", card.Bold(t.labelOf(t.Patient)))
	}
	for _, c := range append(slices.Clone(t.Helpers), t.Healer) {
		if c != nil && !aMinuteOn(&o, c).CanAct() {
			return o, command.Refusef(spent+"%s would be unable to act by then. Someone who has not rolled yet still can.", card.Bold(t.labelOf(c)))
		}
	}
	doomed := t.thoseWho(&o, bleedsToDeath)
	would := " would"
	if doomed == nil {
		doomed = t.thoseWho(&o, couldDieOfBloodLoss)
		would = " could"
	}
	switch {
	case doomed == nil || t.Agreed(toBleedToDeath):
		return o, nil
	case t.IsGM:
		return o, t.Ask(spent+card.Names(doomed)+would+" bleed to death in that minute.").AsThingsStand().OrAgree(advanceAnyway, toBleedToDeath)
	}
	return o, command.Refusal(spent + card.Names(doomed) + would + " bleed to death in that minute, so only a GM can end it. Someone who has not rolled yet still can.")
}
