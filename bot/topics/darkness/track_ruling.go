package darkness

import (
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/topics"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules/nwod"
	"bedside/store"
)

func boxesOf(kind nwod.Damage) command.Option {
	return option.Number(kind.String(), "The boxes that hold "+kind.String()+" damage", nwod.AggravatedRange).Emptiable()
}

var ruleTrack = &turn.Command{
	Spec:     topics.RulingSpec("track", "Correct a health track, as if that had been the damage", " lethal:3", boxesOf(nwod.Aggravated), boxesOf(nwod.Lethal), boxesOf(nwod.Bashing), option.Dice),
	Prefers:  turn.Showing(store.Wounded),
	IfBarred: "The dead have no track to correct.",
	Advice:   "A slip that killed is mended with `/undo`.",
	Buttons:  []turn.Button{{Label: "Track", On: turn.OnCorrections, If: turn.Alive, Acts: turn.ThroughForm}},
	Form:     []command.Option{boxesOf(nwod.Aggravated), boxesOf(nwod.Lethal), boxesOf(nwod.Bashing)},
	Presently: func(t *turn.Turn) (command.Args, error) {
		args := command.Args{}
		for _, kind := range nwod.Damages {
			args.SetInt(boxesOf(kind), t.Patient.Track.Count(kind))
		}
		return args, nil
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		counts := map[nwod.Damage]int{}
		for _, kind := range nwod.Damages {
			if t.Args.Has(boxesOf(kind)) || t.Emptied(boxesOf(kind)) {
				counts[kind] = t.Args.Int(boxesOf(kind))
			}
		}
		if len(counts) == 0 {
			return store.Outcome{}, refuse.NothingToCorrect
		}
		return topics.RuleEach(t, topics.NWoDRule(t, nwod.RuleTrack(counts)), topics.Nobody)
	},
}
