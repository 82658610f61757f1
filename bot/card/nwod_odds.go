package card

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/nwod"
)

// botches say what a botched Rouse would do, by the condition that it would leave.
var botches = map[rules.Condition]string{rules.Dead: "kill them", rules.BleedingOut: "start them bleeding out"}

// RouseOdds gives the chance of each result of a Rouse. The patient and the healer may be nil.
func RouseOdds(roll nwod.Roll, patient, healer *audience.Character, settings rules.Settings) command.Message {
	var whom, botch string
	if patient != nil {
		whom = " of " + Bold(patient.Name)
		botch = botches[patient.Forecast().AfterBotchedRouse()]
	}
	// Only a chance die can botch.
	warning := "⚠️ This roll is safe, but once the pool falls to 0, a Dramatic Failure would %s."
	if roll.Pool.Chance() {
		warning = "⚠️ **A Dramatic Failure would %s.** More dice would rule it out."
	}
	return Notice(fmt.Sprintf("📈 A Rouse%s succeeds %s of the time.", whom, succeeds(roll.Pool)),
		poolOdds(roll, healer),
		when(botch != "", fmt.Sprintf(warning, botch)),
		when(settings.PatientRoll == nwod.Confirms, "An ordinary Success must then be confirmed by the patient's own roll."))
}

// Stabilizing is the roll that could save one who is bleeding out.
type Stabilizing struct {
	// Roll is nil where no pool is known. Healer may be nil.
	Roll   *nwod.Roll
	Healer *audience.Character
	// Needs counts the successes that are still needed.
	Needs int
}

// BleedingOdds gives the minutes left to one who is bleeding out, and the odds of a stabilising roll.
func BleedingOdds(o audience.Odds, s Stabilizing) command.Message {
	pools := each([]int{1, 3, 5}, func(size int) string { return succeeds(nwod.Pool{Size: size}) + " with " + Count(size, "die") })
	roll := fmt.Sprintf("A stabilising roll's chance of success is %s. Give `pool` or `healer` for your own odds.", series(pools, " and "))
	if s.Roll != nil {
		roll = lines("A stabilising roll succeeds "+succeeds(s.Roll.Pool)+" of the time.",
			poolOdds(*s.Roll, s.Healer),
			when(s.Roll.Pool.Chance(), "⚠️ A Dramatic Failure would cost them a box at once."))
	}
	return Notice("📈 "+bleedingOut(subject{name: Bold(o.Name)}, o.MinutesToLive),
		roll,
		when(s.Needs > 1, fmt.Sprintf("It will take %d more successes in all to stop the bleeding.", s.Needs)),
		when(o.WoundBleeds, "⚠️ A wound is bleeding too, and could kill them even if they are stabilised."),
		courseLines(o),
		infectionOdds(o))
}

func succeeds(pool nwod.Pool) string {
	odds := pool.Odds()
	return percent(odds[nwod.Success] + odds[nwod.ExceptionalSuccess])
}

// poolOdds gives a roll's working, and the chance of each result, the best first. The healer may be nil.
func poolOdds(roll nwod.Roll, healer *audience.Character) string {
	text := poolSum(roll.Sum, roll.Pool)
	if healer != nil {
		text = labelled(Bold(healer.Name), text)
	}
	odds := roll.Pool.Odds()
	for _, r := range []nwod.Result{nwod.ExceptionalSuccess, nwod.Success, nwod.Failure, nwod.DramaticFailure} {
		text = lines(text, labelled(resultLooks[r].symbol+" "+r.String(), percent(odds[r])))
	}
	return text
}
