package rules

import (
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// An invariant says in which states a part of a character may be set.
type invariant struct {
	// rule completes the sentence "A character can ...".
	rule string
	// broken is true where the part is set and should not be.
	broken  func(*Character) bool
	restore func(*Character)
}

// invariants are restored after every action, and checked by Validate. Each may depend on
// those above it.
var invariants = []invariant{
	{
		"be in shock, in a coma, infected, ruled unconscious or ahead of the clock only while alive",
		func(c *Character) bool {
			return c.Dead && (c.Shock != sohl.NoShock || c.onCourse() || c.Infection.Running() || c.RuledOutFor > 0 || c.Lead > 0)
		},
		func(c *Character) {
			c.Shock = sohl.NoShock
			c.Coma = Coma{}
			c.ExtendedShock = Course{}
			c.Infection = Course{}
			c.RuledOutFor = 0
			c.Lead = 0
		},
	},
	{
		"be behind the clock only while alive, and neither bleeding nor ahead of it",
		func(c *Character) bool { return c.Owed > 0 && (c.Dead || c.LosingBlood() || c.Lead > 0) },
		func(c *Character) { c.Owed = 0 },
	},
	{
		"be knocked out only on a full track that ends in bashing",
		func(c *Character) bool { return c.KnockedOut && c.Track.Last() != nwod.Bashing },
		func(c *Character) { c.KnockedOut = false },
	},
	{
		"be stable only on a full track that ends in lethal",
		func(c *Character) bool { return c.Stable && c.Track.Last() != nwod.Lethal },
		func(c *Character) { c.Stable = false },
	},
	{
		"bleed only if mortal",
		func(c *Character) bool { return c.Sheet.Undying && c.Bleeding() },
		func(c *Character) { c.Stable = true },
	},
	{
		"gather stabilising successes only while bleeding out",
		func(c *Character) bool { return c.Stabilizing > 0 && !c.Bleeding() },
		func(c *Character) { c.Stabilizing = 0 },
	},
	{
		"have a box spared only while bleeding out",
		func(c *Character) bool { return c.Spared && !c.Bleeding() },
		func(c *Character) { c.Spared = false },
	},
	{
		"have foreseen rolls only in a coma",
		func(c *Character) bool { return len(c.Secrets.Foreseen) > 0 && !c.Coma.Running() },
		func(c *Character) { c.Secrets.Foreseen = nil },
	},
	{
		"be kept up only while knocked out or stable",
		func(c *Character) bool { return c.KeptUp && (c.Dead || !c.downedByTrack() || c.Bleeding()) },
		func(c *Character) { c.KeptUp = false },
	},
	{
		"be mending only with a wound that time can heal",
		func(c *Character) bool { return c.Mending > 0 && !c.mends() },
		func(c *Character) { c.Mending = 0 },
	},
	{
		"be briefly awake only where they could be roused",
		func(c *Character) bool { return c.BriefFor > 0 && (c.Condition() != BrieflyAwake || !c.under()) },
		func(c *Character) { c.BriefFor = 0 },
	},
	{
		"have a set wake time only while knocked out, stable or ruled unconscious",
		func(c *Character) bool { return c.Secrets.WakeIn > 0 && !c.wakeable() },
		func(c *Character) { c.Secrets.WakeIn = 0 },
	},
	{
		"have Rouse attempts only while something keeps them under",
		func(c *Character) bool { return (c.Attempts > 0 || c.LastRouseFailed) && !c.countsAttempts() },
		func(c *Character) {
			c.Attempts = 0
			c.LastRouseFailed = false
		},
	},
	{
		"have a shock wound only while in shock",
		func(c *Character) bool { return c.Wound.Known() && c.Shock == sohl.NoShock },
		func(c *Character) { c.Wound = sohl.Wound{} },
	},
	{
		"await a Re-Test only in ordinary shock",
		func(c *Character) bool { return c.RetestIn > 0 && !c.InOrdinaryShock() },
		func(c *Character) { c.RetestIn = 0 },
	},
	{
		"bleed from a wound only while alive and mortal",
		func(c *Character) bool { return (c.Dead || c.Sheet.Undying) && c.WoundBleeds() },
		func(c *Character) {
			for i := range c.Wounds {
				c.Wounds[i].Bleeding = Bleeding{}
			}
		},
	},
	{
		"count down to a Re-Test only once no wound bleeds",
		func(c *Character) bool {
			return c.InOrdinaryShock() && c.RetestIn != retestWait[c.Shock] && c.WoundBleeds()
		},
		func(c *Character) { c.RetestIn = retestWait[c.Shock] },
	},
	{
		"wait to regain blood only when some is lost and no wound bleeds",
		func(c *Character) bool { return c.BloodIn > 0 && !c.regainsBlood() },
		func(c *Character) { c.BloodIn = 0 },
	},
	{
		"have lost blood, with no wound bleeding, only while waiting to regain it",
		func(c *Character) bool { return c.BloodIn == 0 && c.regainsBlood() },
		func(c *Character) { c.BloodIn = HealingPace },
	},
	{
		"gather first aid only while there is bashing to clear",
		func(c *Character) bool { return c.FirstAid > 0 && (c.Dead || c.Track.Bashing == 0) },
		func(c *Character) { c.FirstAid = 0 },
	},
	{
		"be in intensive care only with lethal or aggravated damage, and not bleeding out",
		func(c *Character) bool { return c.IntensiveCare != IntensiveCare{} && !c.takesIntensiveCare() },
		func(c *Character) { c.IntensiveCare = IntensiveCare{} },
	},
	{
		"be nursed only in a coma, Extended Shock or an infection",
		func(c *Character) bool { return c.Nursing != Nursing{} && (!c.Nursing.Now || !c.Ailing()) },
		func(c *Character) { c.Nursing = Nursing{} },
	},
	{
		"rest only while weary, and outside a coma and Extended Shock",
		func(c *Character) bool { return c.Rested > 0 && !c.rests() },
		func(c *Character) { c.Rested = 0 },
	},
}

// settle drops whatever no longer applies, so that no action has to remember to.
func (c *Character) settle() {
	for _, inv := range invariants {
		if inv.broken(c) {
			inv.restore(c)
		}
	}
}

// countsAttempts reports whether Rouse attempts still count against them. A mortal's count lasts
// until a box heals. Time heals no box of the undying, so their count ends when they wake.
func (c *Character) countsAttempts() bool {
	return !c.Dead && (c.under() || c.downedByTrack() && !c.Sheet.Undying)
}

// wakeable is true where there is something that the GM's waking would end.
func (c *Character) wakeable() bool {
	return !c.Dead && !c.Bleeding() && (c.UnderFromTrack() || c.RuledOutFor > 0)
}
