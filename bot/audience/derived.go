package audience

import (
	"bedside/rules"
	"bedside/rules/core"

	"bedside/rules/sohl"
)

// These are the only rules that a card or a button can run on a character, and each result is open.
// Each method is described at the method of [rules.Character] that it calls.

// What anyone can see of the body comes from the whole character.

func (c *Character) Condition() rules.Condition     { return c.whole.Condition() }
func (c *Character) BleedingOut() bool              { return c.whole.NWoD().BleedingOut() }
func (c *Character) WoundBleeds() bool              { return c.whole.WoundBleeds() }
func (c *Character) LosingBlood() bool              { return c.whole.LosingBlood() }
func (c *Character) MinutesToLive() int             { return c.whole.NWoD().MinutesToLive() }
func (c *Character) BloodToDie() int                { return c.whole.BloodToDie() }
func (c *Character) UnderFromTrack() bool           { return c.whole.UnderFromTrack() }
func (c *Character) WakesUnannounced() bool         { return c.whole.WakesUnannounced() }
func (c *Character) InOrdinaryShock() bool          { return c.whole.InOrdinaryShock() }
func (c *Character) Ailing() bool                   { return c.whole.Ailing() }
func (c *Character) Weakness() int                  { return c.whole.Weakness() }
func (c *Character) Impairments() []sohl.Impairment { return c.whole.Impairments() }
func (c *Character) Rousable() bool                 { return c.whole.Rousable() }

// RuledOut reports whether the GM has ruled the character unconscious. For how long is secret.
func (c *Character) RuledOut() bool { return c.whole.RuledOutFor > 0 }

// Course gives where one of the character's ailments stands.
func (c *Character) Course(ailment sohl.Ailment) sohl.Course { return *c.whole.Course(ailment) }

// A Forecast says what lies ahead for a character as they appear, so that it gives no secret kind away.
type Forecast struct{ apparent *rules.Character }

// Forecast gives the character's.
func (c *Character) Forecast() Forecast { return Forecast{c.apparent} }

func (f Forecast) AfterBotchedRouse() rules.Condition { return f.apparent.AfterBotchedRouse() }
func (f Forecast) ComesRoundWithin() core.Minutes     { return f.apparent.NWoD().ComesRoundWithin() }
func (f Forecast) UntilRested() core.Minutes          { return f.apparent.UntilRested() }
func (f Forecast) WoundPenalty() int                  { return f.apparent.NWoD().WoundPenalty() }
func (f Forecast) ToDowngrade() int                   { return f.apparent.ToDowngrade() }
func (f Forecast) TakesIntensiveCare() bool           { return f.apparent.NWoD().TakesIntensiveCare() }

func (f Forecast) InfectedWithin(span core.Minutes) bool {
	return f.apparent.SoHL().UntreatedWoundTestedWithin(span)
}

// The steps that are offered also come from the character as they appear.

func (c *Character) StayingUp() bool     { return c.apparent.NWoD().StayingUp() }
func (c *Character) TakesFirstAid() bool { return c.apparent.NWoD().TakesFirstAid() }
func (c *Character) TakesANurse() bool   { return c.apparent.TakesANurse() }
func (c *Character) AwaitsRetest() bool  { return c.apparent.AwaitsRetest() }

// Game is the one that the character shows signs of. It alone goes by what is left after withholding,
// since the game of a secret sheet is part of the secret.
func (c *Character) Game() core.Game { return c.game }

// InvitesARouse leaves out a patient of Heroic Lands alone, whose table has no such roll. The command still works on them.
func (c *Character) InvitesARouse() bool { return c.Rousable() && c.game != core.SoHL }

// NextTreatment goes by the body that anyone can see, and for the rest by how the character appears.
func (c *Character) NextTreatment(host core.Game) rules.Treatment {
	return c.whole.NextTreatment(host, c.InvitesARouse(), c.StayingUp())
}
