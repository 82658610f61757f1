package card

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/sohl"
	"bedside/store"
)

// foreseen shows a GM how a coma will go.
func foreseen(part *audience.Part) command.Message {
	e, _ := store.Find[sohl.Foreseen](part.Events)
	ending := "%s will wake on day %d of the coma."
	if e.Dies {
		ending = "%s will die on day %d of the coma."
	}
	m := look{"🔮", conditions[rules.InComa].colour}.card(fmt.Sprintf(ending, Bold(part.After.Name), e.Last))
	future := &audience.Part{Before: part.Before, After: part.After}
	day := e.First
	for _, roll := range e.Rolls {
		future.Events = append(future.Events, rules.Moment{At: core.Minutes(day+1) * core.Day, Day: day, Event: roll})
		day += int(roll.To.NextRoll / core.Day)
	}
	m.Body = newTimeline([]*audience.Part{future}, 0, true).tell(&m, bodyLimit, false)
	m.Footer = "Players see nothing of this. The coma's rolls will use these dice, so care can still change what they mean"
	return m
}
