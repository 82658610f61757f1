package bot

import (
	"slices"
	"sync"

	"bedside/bot/campaign"
	"bedside/bot/clock"
	"bedside/bot/coma"
	"bedside/bot/command"
	"bedside/bot/help"
	"bedside/bot/history"
	"bedside/bot/patient"
	"bedside/bot/roll"
	"bedside/bot/roster"
	"bedside/bot/ruling"
	"bedside/bot/scene"
	"bedside/bot/shock"
)

// Commands lists every command, in the order that help shows them.
var Commands = sync.OnceValue(func() []scene.Command {
	all := slices.Concat(
		patient.Commands(), roster.Commands(), shock.Commands(), coma.Commands(), clock.Commands(),
		ruling.Commands(), roll.Commands(), history.Commands(), campaign.Commands(),
	)
	return append(all, help.Commands(all)...)
})

var table = sync.OnceValue(func() map[string]*scene.Command {
	byPath := map[string]*scene.Command{}
	for _, c := range Commands() {
		byPath[c.Path] = &c
	}
	return byPath
})

// Specs lists every command's declaration, for a front end.
func Specs() []command.Spec { return scene.Specs(Commands()) }
