package format1

import (
	"cmp"
	"fmt"

	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

func read[T fmt.Stringer](into *T, all []T, what, word string) (err error) {
	*into, err = rules.ReadWord(all, word)
	if err != nil {
		return fmt.Errorf("%s %w", what, err)
	}
	return nil
}

// Current gives the settings as they are held now.
func (d Settings) Current() (rules.Settings, error) {
	s := rules.Settings{AwakeMinutes: d.AwakeMinutes, PlayerDice: d.PlayerDice}
	err := cmp.Or(
		read(&s.Edition, nwod.Editions, "edition", d.Edition),
		read(&s.StabilizeRule, rules.StabilizeRules, "stabilize", d.Stabilize),
		read(&s.PatientRoll, rules.PatientRolls, "patient_roll", d.PatientRoll))
	return s, err
}

// Current gives the character as the rules hold one now.
func (d *Character) Current() (rules.Character, error) {
	type minutes = rules.Minutes
	c := rules.Character{
		Sheet: d.sheet(), Dead: d.Dead, Weariness: d.Weariness, Rested: minutes(d.Rested), Lead: minutes(d.Lead),

		Track:      nwod.Track{Boxes: d.Track.Boxes, Aggravated: d.Track.Aggravated, Lethal: d.Track.Lethal, Bashing: d.Track.Bashing},
		KnockedOut: d.Track.KnockedOut, Stable: d.Track.Stable, Stabilizing: d.Track.FirstAid, Mending: minutes(d.Track.Mending),

		Attempts: d.Rouse.Attempts, LastRouseFailed: d.Rouse.LastFailed, KeptUp: d.Rouse.KeptUp, BriefFor: minutes(d.Rouse.BriefFor),
		RuledOutFor: minutes(d.Rouse.RuledOut), Secrets: rules.Secrets{WakeIn: minutes(d.Rouse.WakeIn)},

		Wound: sohl.Wound{ShockValue: d.Shock.ShockValue, InjuryLevel: d.Shock.InjuryLevel}, RetestIn: minutes(d.Shock.RetestIn),
		ExtendedShock: rules.Course{HR: sohl.HR(d.Extended.HR), NextRoll: minutes(d.Extended.NextRoll)},
		Coma: rules.Coma{
			Course: rules.Course{HR: sohl.HR(d.Coma.HR), NextRoll: minutes(d.Coma.NextRoll)},
			Spent:  minutes(d.Coma.Spent), Care: d.Coma.Care,
		},
	}
	err := cmp.Or(
		read(&c.Secrets.Injuries, rules.InjuryRulings, "injuries", d.Rouse.Injuries),
		read(&c.Shock, sohl.Shocks, "the shock state", d.Shock.State))
	return c, err
}

func (d *Character) sheet() rules.Sheet {
	sheet := rules.Sheet{Undying: d.Mortal != nil && !*d.Mortal}
	t := &d.Traits
	for trait, value := range [...]*int{
		rules.Health: t.Health, rules.Stamina: t.Stamina, rules.Resolve: t.Resolve,
		rules.Dexterity: t.Dexterity, rules.Medicine: t.Medicine,
		rules.Endurance: t.Endurance, rules.Will: t.Will, rules.HealingBase: t.HealingBase,
		rules.ShockSkill: t.Shock, rules.Fatigue: t.Fatigue,
	} {
		if value != nil {
			sheet = sheet.With(rules.Trait(trait), *value)
		}
	}
	return sheet
}
