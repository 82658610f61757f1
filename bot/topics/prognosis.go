package topics

import (
	"strings"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/bot/turn/option"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

var (
	whatIfHealingBase = option.Number("healing-base", "What if, with hr and no character: the Healing Base", sohl.HealingBase.Range()).Of(core.SoHL)
	whatIfHR          = option.Number("hr", "What if, with healing-base: the HR at which a coma opens", sohl.ComaHRRange).Of(core.SoHL)
)

var prognosis = turn.Command{
	Spec: turn.ForAnyone("prognosis", "A patient's odds of living, waking or recovering", "character:Pat",
		option.Character, whatIfHealingBase, whatIfHR, option.Pool.Of(core.NWoD), option.Healer.Of(core.NWoD), option.Secret),
	Prefers: func(s *store.Summary) bool {
		return s.Has(store.Ailing|store.InOrdinaryShock|store.BleedingOut|store.WoundBleeds) || s.Condition == rules.Unconscious
	},
	Skill:    turn.Medic,
	IfBarred: "There are no odds to give for that.",
	Buttons:  turn.PlainButton("Odds", turn.OnSheet, hasOdds),
	Show: func(t *turn.Turn, to *audience.Audience) (none command.Message, _ error) {
		whatIf := t.Args.Has(whatIfHealingBase) || t.Args.Has(whatIfHR)
		ofARouse := asksOfARouse(t)
		switch {
		case t.Args.Has(whatIfHealingBase) && t.Args.Has(whatIfHR) && !ofARouse && t.Patient == nil:
			healingBase, hr := t.Args.Int(whatIfHealingBase), t.Args.Int(whatIfHR)
			odds, err := sohl.WhatIf(healingBase, sohl.HR(hr))
			if err != nil {
				return none, err
			}
			return card.WhatIf(odds, healingBase, hr)
		case whatIf:
			return none, command.Refusal("`healing-base` and `hr` ask \"what if\" together and alone, as in `/prognosis healing-base:12 hr:4`. For a patient, give their `character` without those two.")
		case t.Patient != nil:
			m, err := oddsOfAPatient(t, to)
			m.Content = strings.TrimSpace(m.Content + "\n" + card.Elsewhere(t.Scene, to.Character(t.Patient)))
			return m, err
		case ofARouse:
			return oddsOfARouse(t, to)
		}
		return none, command.Refusal("Odds for whom? Name a `character`, or ask \"what if\" as `/help topic:prognosis` shows.")
	},
}

func asksOfARouse(t *turn.Turn) bool { return t.Args.Has(option.Pool) || t.Args.Has(option.Healer) }

// oddsOfAPatient chooses the card only by what its audience may know.
func oddsOfAPatient(t *turn.Turn, to *audience.Audience) (command.Message, error) {
	odds := to.Odds(t.Patient)
	nothingWorse := odds.Lives == nil && odds.Clears == nil && !odds.Recurs
	hasPools := t.Call.Host.Overlaps(core.NWoD)
	mayRouse := asksOfARouse(t) || hasPools && nothingWorse && t.Healer != nil
	onlyOfAPool := odds.MinutesToLive > 0 || !t.Patient.HasOdds()
	switch {
	case onlyOfAPool && !hasPools:
		return command.Message{}, rules.Barred{Condition: t.Patient.Condition()}
	case odds.MinutesToLive > 0:
		return oddsOfStabilizing(t, to, odds)
	case mayRouse && t.Patient.Rousable(), !t.Patient.HasOdds():
		m, err := oddsOfARouse(t, to)
		m.Body = strings.TrimSpace(m.Body + "\n" + card.RetestOdds(odds))
		return m, err
	}
	return card.Odds(odds)
}

func oddsOfStabilizing(t *turn.Turn, to *audience.Audience, odds audience.Odds) (command.Message, error) {
	stabilizing := card.Stabilizing{Healer: to.Character(t.Healer), Needs: t.Patient.SuccessesToStabilize(t.Referee.HouseRules)}
	if t.Healer != nil || t.Args.Has(option.Pool) {
		roll, err := t.Referee.Ready(t.Patient.Character, nwod.StabilizeRoll, t.Effort)
		if err != nil {
			return command.Message{}, err
		}
		stabilizing.Roll = &roll
	}
	return card.BleedingOdds(odds, stabilizing), nil
}

// oddsOfARouse gives the dice's odds, which no ruling of the GM's changes.
func oddsOfARouse(t *turn.Turn, to *audience.Audience) (command.Message, error) {
	roll, err := t.Referee.StrangerRoll(t.Effort.NWoD(), 0, 0)
	if t.Patient != nil {
		roll, err = t.Referee.Ready(t.Patient.Character, nwod.RouseRoll, t.Effort)
	}
	if err != nil {
		return command.Message{}, err
	}
	return card.RouseOdds(roll, to.Character(t.Patient), to.Character(t.Healer), t.Referee.Settings), nil
}

func hasOdds(c *audience.Character) bool {
	return c.Ailing() || c.InOrdinaryShock() || c.LosingBlood() || c.InvitesARouse()
}
