package rules

import (
	"cmp"

	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// invariants are those that concern both games. They are restored after each game's own.
var invariants = core.Invariants[*Character]{
	{
		Rule:   "be ruled unconscious or ahead of the clock only while alive",
		Broken: func(c *Character) bool { return c.Dead && (c.RuledOutFor > 0 || c.Ahead > 0) },
		Restore: func(c *Character) {
			c.RuledOutFor = 0
			c.Ahead = 0
		},
	},
	{
		Rule:    "be behind the clock only while alive, and neither bleeding nor ahead of it",
		Broken:  func(c *Character) bool { return c.Owed > 0 && !canBeOwed(c) },
		Restore: func(c *Character) { c.Owed = 0 },
	},
	{
		Rule:    "be briefly awake only where they could be roused",
		Broken:  func(c *Character) bool { return c.BriefFor > 0 && (c.Condition() != BrieflyAwake || !c.NWoD().Under()) },
		Restore: func(c *Character) { c.BriefFor = 0 },
	},
}

func canBeOwed(c *Character) bool { return !c.Dead && !c.LosingBlood() && c.Ahead == 0 }

// settle restores every invariant, which drops whatever no longer applies.
func (c *Character) settle() {
	sohl.Invariants.Restore(c.SoHL())
	nwod.Invariants.Restore(c.NWoD())
	invariants.Restore(c)
}

// Validate reports why play could never have led to this character, or nil if it could.
// Check any character that comes from outside before acting on it.
func (c *Character) Validate() error {
	err := cmp.Or(
		c.Sheet.Check(),
		core.Within("the lead", c.Ahead, 0, core.MaxTime),
		core.Within("the time behind the clock", c.Owed, 0, core.MaxTime),
		c.NWoD().CheckRanges(),
		c.SoHL().CheckRanges())
	if err != nil {
		return err
	}
	return cmp.Or(
		checkTimers(c),
		sohl.Invariants.Check(c.SoHL()),
		nwod.Invariants.Check(c.NWoD()),
		invariants.Check(c),
		c.NWoD().CheckTrack(),
		c.SoHL().CheckReadyForRolls())
}
