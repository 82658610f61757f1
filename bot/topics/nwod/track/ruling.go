package track

import (
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/offer"
	"bedside/bot/option"
	"bedside/bot/topics/ruling"
	"bedside/bot/turn"
	"bedside/rules/nwod"
	"bedside/store"
)

func boxesOf(kind nwod.Damage) command.Option {
	return option.Number(kind.String(), "The boxes that hold "+kind.String()+" damage", nwod.AggravatedRange).Emptiable()
}

var correct = &turn.Command{
	Spec:     ruling.Spec("track", "Correct a health track, as if that had been the damage", " lethal:3", boxesOf(nwod.Aggravated), boxesOf(nwod.Lethal), boxesOf(nwod.Bashing), option.Dice),
	Prefers:  turn.Showing(store.Wounded),
	IfBarred: "The dead have no track to correct.",
	Advice:   "A slip that killed is mended with `/undo`.",
	Buttons:  []offer.Button{{Label: "Track", On: offer.Corrections, If: offer.Alive, Acts: offer.ThroughForm}},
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
		return ruling.Each(t, ruling.NWoD(t, nwod.RuleTrack(counts)), ruling.Nobody)
	},
}
