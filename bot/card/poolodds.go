package card

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/nwod"
)

// RouseOdds gives the chance of each result of a Rouse. The patient and the healer may be nil.
func RouseOdds(roll rules.Roll, patient, healer *audience.Character, settings rules.Settings) command.Message {
	rouse := "A Rouse"
	lines := []string{healersPool(roll, healer)}
	if patient != nil {
		rouse = "A Rouse of " + Bold(patient.Name)
		harm := map[rules.Condition]string{rules.Dead: "kill them", rules.BleedingOut: "start them bleeding out"}[patient.AfterBotchedRouse()]
		if harm != "" && roll.Pool.Chance() {
			lines = append(lines, "⚠️ **A Dramatic Failure would "+harm+".** More dice would rule it out.")
		} else if harm != "" {
			lines = append(lines, "⚠️ This roll is safe, but once the pool falls to 0, a Dramatic Failure would "+harm+".")
		}
	}
	if settings.PatientRoll == rules.Confirms {
		lines = append(lines, "An ordinary Success must then be confirmed by the patient's own roll.")
	}
	m := Notice("📈 "+rouse+" succeeds "+succeeds(roll.Pool)+" of the time.", lines...)
	m.Fields = resultOdds(roll.Pool)
	return m
}

// Stabilizing is the roll that could save one who is bleeding out.
type Stabilizing struct {
	// Roll is nil where no pool is known. Healer may be nil.
	Roll   *rules.Roll
	Healer *audience.Character
	// Needs counts the successes that are still needed.
	Needs int
}

// BleedingOdds gives the minutes left to one who is bleeding out, and the odds of a stabilising roll.
func BleedingOdds(o audience.Odds, s Stabilizing) command.Message {
	m := Notice("📈 " + Bold(o.Name) + " is bleeding out, with " + Count(o.MinutesToLive, "minute") + " to live.")
	var lines []string
	if s.Roll == nil {
		pools := each([]int{1, 3, 5}, func(size int) string {
			return succeeds(nwod.Pool{Size: size}) + " with " + Count(size, "die")
		})
		lines = append(lines, "A stabilising roll's chance of success is "+series(pools, " and ")+". Give `pool` or `healer` for your own odds.")
	} else {
		lines = append(lines, "A stabilising roll succeeds "+succeeds(s.Roll.Pool)+" of the time.", healersPool(*s.Roll, s.Healer))
		m.Fields = resultOdds(s.Roll.Pool)
	}
	if s.Needs > 1 {
		lines = append(lines, fmt.Sprintf("It will take %d more successes in all to stop the bleeding.", s.Needs))
	}
	if s.Roll != nil && s.Roll.Pool.Chance() {
		lines = append(lines, "⚠️ A Dramatic Failure would cost them a box at once.")
	}
	if o.WoundBleeds {
		lines = append(lines, "⚠️ A wound is bleeding too, and could kill them even if they are stabilised.")
	}
	for _, course := range o.Courses {
		lines = append(lines, courseStanding(course, o.ComaDays))
	}
	m.Body = join("\n", lines...)
	m.Fields = append(m.Fields, infectionOdds(o)...)
	return m
}

func healersPool(roll rules.Roll, healer *audience.Character) string {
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
func resultOdds(pool nwod.Pool) (fields []command.Field) {
	odds := pool.Odds()
	for result := nwod.ExceptionalSuccess; ; result-- {
		fields = append(fields, command.Field{Name: resultLooks[result].symbol + " " + result.String(), Value: percent(odds[result]), Inline: true})
		if result == nwod.DramaticFailure {
			return fields
		}
	}
}
