package store

import (
	"cmp"
	"fmt"
	"strings"

	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// spell writes an enum as its word, and its default as nothing.
func spell[T interface {
	comparable
	fmt.Stringer
}](value T) string {
	if value == *new(T) {
		return ""
	}
	return value.String()
}

// read is the reverse of spell. It forgives letter case and spaces, for files edited by hand.
func read[T fmt.Stringer](into *T, all []T, what, word string) error {
	value, found := rules.Named(all, strings.ToLower(strings.TrimSpace(word)))
	if !found && word != "" {
		return fmt.Errorf("%s is %.40q, but must be one of %s", what, word, strings.Join(rules.Words(all), ", "))
	}
	*into = value
	return nil
}

func settingsDataOf(s rules.Settings) settingsData {
	return settingsData{s.Edition.String(), s.Stabilize.String(), s.PatientRoll.String(), s.AwakeMinutes, s.PlayerDice}
}

func (d settingsData) settings() (rules.Settings, error) {
	s := rules.Settings{AwakeMinutes: d.AwakeMinutes, PlayerDice: d.PlayerDice}
	err := cmp.Or(
		read(&s.Edition, nwod.Editions, "edition", d.Edition),
		read(&s.Stabilize, rules.Stabilizings, "stabilize", d.Stabilize),
		read(&s.PatientRoll, rules.PatientRolls, "patient_roll", d.PatientRoll))
	return s, err
}

func characterDataOf(c *Character) characterData {
	d := characterData{
		Name: c.Name, Hidden: c.Hidden, Dead: c.Dead, Weariness: c.Weariness, Rested: int64(c.Rested), Lead: int64(c.Lead),
		Track: trackData{
			Boxes: c.Track.Boxes, Aggravated: c.Track.Aggravated, Lethal: c.Track.Lethal, Bashing: c.Track.Bashing,
			KnockedOut: c.KnockedOut, Stable: c.Stable, FirstAid: c.FirstAid, Mending: int64(c.Mending),
		},
		Rouse: rouseData{
			Attempts: c.Attempts, LastFailed: c.LastRouseFailed, KeptUp: c.KeptUp, BriefFor: int64(c.BriefFor),
			RuledOut: int64(c.RuledOutFor), Injuries: spell(c.Secrets.Injuries), WakeIn: int64(c.Secrets.WakeIn),
		},
		Shock:    shockData{State: spell(c.Shock), ShockValue: c.Wound.ShockValue, InjuryLevel: c.Wound.InjuryLevel, RetestIn: int64(c.RetestIn)},
		Extended: courseData{HR: int(c.ExtendedShock.HR), NextRoll: int64(c.ExtendedShock.NextRoll)},
		Coma:     comaData{HR: int(c.Coma.HR), NextRoll: int64(c.Coma.NextRoll), Spent: int64(c.Coma.Spent), Care: c.Coma.Care},
	}
	if c.Sheet.Undying {
		d.Mortal = new(false)
	}
	for trait, slot := range d.Traits.slots() {
		if value, given := c.Sheet.Given(rules.Trait(trait)); given {
			*slot = new(value)
		}
	}
	return d
}

func (d *characterData) character() (Character, error) {
	type minutes = rules.Minutes
	c := Character{Name: d.Name, Hidden: d.Hidden, Character: rules.Character{
		Dead: d.Dead, Weariness: d.Weariness, Rested: minutes(d.Rested), Lead: minutes(d.Lead),

		Track:      nwod.Track{Boxes: d.Track.Boxes, Aggravated: d.Track.Aggravated, Lethal: d.Track.Lethal, Bashing: d.Track.Bashing},
		KnockedOut: d.Track.KnockedOut, Stable: d.Track.Stable, FirstAid: d.Track.FirstAid, Mending: minutes(d.Track.Mending),

		Attempts: d.Rouse.Attempts, LastRouseFailed: d.Rouse.LastFailed, KeptUp: d.Rouse.KeptUp, BriefFor: minutes(d.Rouse.BriefFor),
		RuledOutFor: minutes(d.Rouse.RuledOut), Secrets: rules.Secrets{WakeIn: minutes(d.Rouse.WakeIn)},

		Wound: sohl.Wound{ShockValue: d.Shock.ShockValue, InjuryLevel: d.Shock.InjuryLevel}, RetestIn: minutes(d.Shock.RetestIn),
		ExtendedShock: rules.Course{HR: sohl.HR(d.Extended.HR), NextRoll: minutes(d.Extended.NextRoll)},
		Coma: rules.Coma{
			Course: rules.Course{HR: sohl.HR(d.Coma.HR), NextRoll: minutes(d.Coma.NextRoll)},
			Spent:  minutes(d.Coma.Spent), Care: d.Coma.Care,
		},
	}}
	c.Sheet.Undying = d.Mortal != nil && !*d.Mortal
	for trait, slot := range d.Traits.slots() {
		if *slot != nil {
			c.Sheet = c.Sheet.With(rules.Trait(trait), **slot)
		}
	}
	err := cmp.Or(
		read(&c.Secrets.Injuries, rules.InjuryRulings, "injuries", d.Rouse.Injuries),
		read(&c.Shock, sohl.Shocks, "the shock state", d.Shock.State))
	return c, err
}
