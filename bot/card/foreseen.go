package card

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// foreseen shows a GM how a coma will go.
func foreseen(part *audience.Part) command.Message {
	e, _ := store.Find[rules.Foreseen](part.Events)
	m := look{"🔮", conditions[rules.InComa].colour}.card(Bold(part.After.Name) + " " + foreseenEnd(e) + ".")
	future := &audience.Part{Before: part.Before, After: part.After}
	day := e.First
	for _, roll := range e.Rolls {
		future.Events = append(future.Events, rules.Moment{At: rules.Minutes(day+1) * rules.Day, Day: day, Event: roll})
		day += int(roll.To.NextRoll / rules.Day)
	}
	m.Body = newTimeline([]*audience.Part{future}, true).tell(&m, false)
	m.Footer = "Players see nothing of this. The coma's rolls will use these dice, so care can still change what they mean"
	return m
}

func foreseenEnd(e rules.Foreseen) string {
	if e.Dies {
		return fmt.Sprintf("will die on day %d of the coma", e.Last)
	}
	return fmt.Sprintf("will wake on day %d of the coma", e.Last)
}
