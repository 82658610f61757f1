package card

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/nwod"
)

// botchWarnings are listed by the condition that a botched Rouse would leave. Only a chance die can botch now.
var botchWarnings = map[rules.Condition]struct{ now, later string }{
	rules.Dead: {
		"⚠️ **A Dramatic Failure would kill them.** More dice would rule it out.",
		"⚠️ This roll is safe, but once the pool falls to 0, a Dramatic Failure would kill them.",
	},
	rules.BleedingOut: {
		"⚠️ **A Dramatic Failure would start them bleeding out.** More dice would rule it out.",
		"⚠️ This roll is safe, but once the pool falls to 0, a Dramatic Failure would start them bleeding out.",
	},
}

// RouseOdds gives the chance of each result of a Rouse. The patient and the healer may be nil.
func RouseOdds(roll nwod.Roll, patient, healer *audience.Character, settings rules.Settings) command.Message {
	news := fmt.Sprintf("📈 A Rouse succeeds %s of the time.", succeeds(roll.Pool))
	rows := []string{healersPool(roll, healer)}
	if patient != nil {
		news = fmt.Sprintf("📈 A Rouse of %s succeeds %s of the time.", Bold(patient.Name), succeeds(roll.Pool))
		warnings := botchWarnings[patient.AfterBotchedRouse()]
		if roll.Pool.Chance() {
			rows = append(rows, warnings.now)
		} else {
			rows = append(rows, warnings.later)
		}
	}
	if settings.PatientRoll == nwod.Confirms {
		rows = append(rows, "An ordinary Success must then be confirmed by the patient's own roll.")
	}
	return Notice(news, append(rows, resultOdds(roll.Pool))...)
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
	m := Notice("📈 " + bleedingOut(subject{name: Bold(o.Name)}, o.MinutesToLive))
	var rows []string
	if s.Roll == nil {
		pools := each([]int{1, 3, 5}, func(size int) string {
			return fmt.Sprintf("%s with %s", succeeds(nwod.Pool{Size: size}), Count(size, "die"))
		})
		rows = append(rows, fmt.Sprintf("A stabilising roll's chance of success is %s. Give `pool` or `healer` for your own odds.", series(pools, " and ")))
	} else {
		rows = append(rows, fmt.Sprintf("A stabilising roll succeeds %s of the time.", succeeds(s.Roll.Pool)), healersPool(*s.Roll, s.Healer), resultOdds(s.Roll.Pool))
	}
	if s.Needs > 1 {
		rows = append(rows, fmt.Sprintf("It will take %d more successes in all to stop the bleeding.", s.Needs))
	}
	if s.Roll != nil && s.Roll.Pool.Chance() {
		rows = append(rows, "⚠️ A Dramatic Failure would cost them a box at once.")
	}
	if o.WoundBleeds {
		rows = append(rows, "⚠️ A wound is bleeding too, and could kill them even if they are stabilised.")
	}
	for _, course := range o.Courses {
		rows = append(rows, courseStanding(course, o.ComaDays))
	}
	m.Body = lines(append(rows, infectionOdds(o))...)
	return m
}

func healersPool(roll nwod.Roll, healer *audience.Character) string {
	if healer == nil {
		return poolSum(roll.Sum, roll.Pool)
	}
	return Bold(healer.Name) + ": " + poolSum(roll.Sum, roll.Pool)
}

func succeeds(pool nwod.Pool) string {
	odds := pool.Odds()
	return percent(odds[nwod.Success] + odds[nwod.ExceptionalSuccess])
}

// resultOdds gives the chance of each result, the best first.
func resultOdds(pool nwod.Pool) (text string) {
	odds := pool.Odds()
	for _, r := range []nwod.Result{nwod.ExceptionalSuccess, nwod.Success, nwod.Failure, nwod.DramaticFailure} {
		text = lines(text, labelled(resultLooks[r].symbol+" "+r.String(), percent(odds[r])))
	}
	return text
}
