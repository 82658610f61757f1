package patient

import (
	"cmp"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/store"
)

var status = &turn.Command{
	Spec: command.Spec{
		Path: "status", Help: "How a character is, or who is down", Example: "character:Pat", Who: command.Anyone,
		Options: []command.Option{option.Character, option.Secret},
	},
	Prefers: isDown,
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		if t.Patient == nil {
			return everyoneDown(t, to), nil
		}
		known := to.Character(t.Patient)
		m := card.Status(known)
		m.Buttons = t.StepsFor(known)
		return m, nil
	},
}

func isDown(s *store.Summary) bool { return s.Condition != rules.Awake }

func everyoneDown(t *turn.Turn, to *audience.Audience) command.Message {
	down := slices.SortedStableFunc(to.Listed(isDown), func(a, b store.Summary) int { return cmp.Compare(a.Condition, b.Condition) })
	if len(down) == 0 {
		return card.Notice("🩺 Nobody is down. `/character list` shows everyone.")
	}
	return turn.PageOf(t, to, down).Card("🩺 Down: "+card.Count(len(down), "character")+".", func(s store.Summary) string { return card.Line(to.Read(s)) })
}
