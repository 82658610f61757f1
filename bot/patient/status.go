package patient

import (
	"cmp"
	"slices"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/store"
)

var status = scene.Command{
	Spec: command.Spec{
		Path: "status", Help: "How a character is, or who is down", Example: "character:Pat",
		Options: []command.Option{scene.Character, scene.Secret},
	},
	ReadsOnly: scene.Always, Fits: isDown,
	Run: func(s *scene.Scene) (scene.Draw, error) {
		if !s.Args.Has(scene.Character) {
			return everyoneDown, nil
		}
		c, err := s.Subject()
		return func(v *scene.Sight) (command.Message, error) {
			m := card.Status(v.Figure(&c), s.Account(c.Owner))
			m.Buttons = v.NextSteps(&c)
			return m, nil
		}, err
	},
}

func isDown(l store.Listing) bool { return l.Condition != rules.Awake }

func everyoneDown(v *scene.Sight) (command.Message, error) {
	down := slices.SortedStableFunc(v.Roster(isDown), func(a, b store.Listing) int { return cmp.Compare(a.Condition, b.Condition) })
	opening := ""
	if len(down) == 0 {
		opening = "Nobody is down. `/character list` shows everyone."
	}
	return scene.Page(v, "🩺 Who is down", opening, down, func(l store.Listing) string { return v.Listed(l).Line() }), nil
}
