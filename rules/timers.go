package rules

// A Timer names one of the things that time brings.
type Timer string

// The timers.
const (
	ToBleed             Timer = "bleeding"
	ToMend              Timer = "mending"
	ToRelapse           Timer = "the brief waking"
	ToComeRound         Timer = "the ruled unconsciousness"
	ToWakeByRuling      Timer = "the wake time"
	ToRetest            Timer = "the wait for the Re-Test"
	ToExtendedShockRoll Timer = "the wait for Extended Shock's roll"
	ToComaRoll          Timer = "the wait for the coma's roll"
	ToLoseBlood         Timer = "the wait for a Blood Loss Test"
	ToIntensiveCareRoll Timer = "the wait for intensive care's roll"
	ToFirstAid          Timer = "the wait for more first aid"
	ToInfectionRoll     Timer = "the wait for the infection's roll"
	ToHealingTest       Timer = "the wait for a Healing Test"
	ToRegainBlood       Timer = "the wait to regain blood"
	ToRest              Timer = "rest"
)

// A timer says when something is next due, and what happens then.
type timer struct {
	name Timer
	// countdown is the field that holds the time left, from 0 to longest. A timer that has no
	// such field gives left and pass instead.
	countdown func(*Character) *Minutes
	longest   Minutes
	// left is the time until it falls due, or 0 while it is not running. Beside a countdown, it can hold that up.
	left func(*Character) Minutes
	// pass counts time that goes no further than that.
	pass func(*Character, Minutes)
	// due, unless nil, is what happens then.
	due func(*action)
}

// timers are in the order in which they are resolved within one minute.
var timers = [...]timer{
	{name: ToBleed, left: (*Character).untilBleeds, due: (*action).bleed},
	{name: ToLoseBlood, left: (*Character).untilBloodLoss, pass: (*Character).bleedFor, due: (*action).loseBlood},
	{
		name: ToMend, left: (*Character).untilMends, due: (*action).mend,
		pass: func(c *Character, span Minutes) { c.Mending += span },
	},
	{
		name: ToIntensiveCareRoll, due: (*action).giveIntensiveCare,
		countdown: func(c *Character) *Minutes { return &c.IntensiveCare.NextRoll }, longest: Day,
	},
	{name: ToFirstAid, countdown: func(c *Character) *Minutes { return &c.FirstAidIn }, longest: Day},
	{name: ToRelapse, countdown: func(c *Character) *Minutes { return &c.BriefFor }, longest: Day},
	{name: ToComeRound, countdown: func(c *Character) *Minutes { return &c.RuledOutFor }, longest: MaxAdvance},
	{
		name: ToWakeByRuling, due: (*action).keepUp,
		countdown: func(c *Character) *Minutes { return &c.Secrets.WakeIn }, longest: MaxWakeIn,
	},
	{
		name: ToRetest, left: (*Character).untilRetest, due: (*action).retestWhenDue,
		countdown: func(c *Character) *Minutes { return &c.RetestIn }, longest: unconsciousWait,
	},
	{
		name: ToExtendedShockRoll, due: func(a *action) { a.runCourse(OfExtendedShock) },
		countdown: func(c *Character) *Minutes { return &c.ExtendedShock.NextRoll }, longest: ExtendedShockPace,
	},
	{
		name: ToComaRoll, due: func(a *action) { a.runCourse(OfComa) },
		countdown: func(c *Character) *Minutes { return &c.Coma.NextRoll }, longest: longestComaWait,
		pass: func(c *Character, span Minutes) { c.Coma.Spent = min(c.Coma.Spent+span, longestComa) },
	},
	{
		name: ToInfectionRoll, due: func(a *action) { a.runCourse(OfInfection) },
		countdown: func(c *Character) *Minutes { return &c.Infection.NextRoll }, longest: HealingPace,
	},
	{name: ToHealingTest, left: (*Character).untilHealingTest, pass: (*Character).ageWounds, due: (*action).healWounds},
	{
		name: ToRegainBlood, due: (*action).regainBlood,
		countdown: func(c *Character) *Minutes { return &c.BloodIn }, longest: HealingPace,
	},
	{
		name: ToRest, left: (*Character).untilRests, due: (*action).rest,
		pass: func(c *Character, span Minutes) { c.Rested += span },
	},
}
