package format1

import (
	"cmp"
	"fmt"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

func read[T fmt.Stringer](into *T, all []T, what, word string) (err error) {
	*into, err = core.ReadWord(all, word)
	if err != nil {
		return fmt.Errorf("%s %w", what, err)
	}
	return nil
}

// Current gives the settings as they are held now.
func (d Settings) Current() (rules.Settings, error) {
	s := rules.Settings{HouseRules: nwod.HouseRules{AwakeMinutes: d.AwakeMinutes}, PlayerDice: d.PlayerDice}
	err := cmp.Or(
		read(&s.Edition, nwod.Editions, "edition", d.Edition),
		read(&s.StabilizeRule, nwod.StabilizeRules, "stabilize", d.Stabilize),
		read(&s.PatientRoll, nwod.PatientRolls, "patient_roll", d.PatientRoll))
	return s, err
}

// Current gives the character as the rules hold one now.
func (d *Character) Current() (rules.Character, error) {
	type minutes = core.Minutes
	c := rules.Character{
		Life: core.Life{
			Sheet:       d.sheet(),
			Dead:        d.Dead,
			Ahead:       minutes(d.Lead),
			BriefFor:    minutes(d.Rouse.BriefFor),
			RuledOutFor: minutes(d.Rouse.RuledOut),
		},
		HealthState: nwod.HealthState{
			Track:           nwod.Track{Boxes: d.Track.Boxes, Aggravated: d.Track.Aggravated, Lethal: d.Track.Lethal, Bashing: d.Track.Bashing},
			KnockedOut:      d.Track.KnockedOut,
			Stable:          d.Track.Stable,
			Stabilizing:     d.Track.FirstAid,
			Mending:         minutes(d.Track.Mending),
			Attempts:        d.Rouse.Attempts,
			LastRouseFailed: d.Rouse.LastFailed,
			KeptUp:          d.Rouse.KeptUp,
		},
		InjuryState: sohl.InjuryState{
			Weariness:     d.Weariness,
			Rested:        minutes(d.Rested),
			Trauma:        sohl.Trauma{ShockValue: d.Shock.ShockValue, InjuryLevel: d.Shock.InjuryLevel},
			RetestIn:      minutes(d.Shock.RetestIn),
			ExtendedShock: sohl.Course{HR: sohl.HR(d.Extended.HR), NextRoll: minutes(d.Extended.NextRoll)},
			Coma: sohl.Coma{
				Course: sohl.Course{HR: sohl.HR(d.Coma.HR), NextRoll: minutes(d.Coma.NextRoll)},
				Spent:  minutes(d.Coma.Spent), Care: d.Coma.Care,
			},
		},
		Secrets: rules.Secrets{SecretRulings: nwod.SecretRulings{WakeIn: minutes(d.Rouse.WakeIn)}},
	}
	err := cmp.Or(
		read(&c.Secrets.Injuries, nwod.InjuryRulings, "injuries", d.Rouse.Injuries),
		read(&c.Shock, sohl.Shocks, "the shock state", d.Shock.State))
	return c, err
}

func (d *Character) sheet() core.Sheet {
	sheet := core.Sheet{NotMortal: d.Mortal != nil && !*d.Mortal}
	t := &d.Traits
	for trait, value := range [...]*int{
		nwod.Health: t.Health, nwod.Stamina: t.Stamina, nwod.Resolve: t.Resolve,
		nwod.Dexterity: t.Dexterity, nwod.Medicine: t.Medicine,
		sohl.Endurance: t.Endurance, sohl.Will: t.Will, sohl.HealingBase: t.HealingBase,
		sohl.ShockSkill: t.Shock, sohl.Fatigue: t.Fatigue,
	} {
		if value != nil {
			sheet = sheet.With(core.Trait(trait), *value)
		}
	}
	return sheet
}
