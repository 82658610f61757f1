package darkness

import (
	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/topics"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

var (
	amount = option.Number("amount", "How many points", nwod.AmountRange).Require()
	kind   = option.DamageType
	stable = option.Flag("stable", "GM: no bleeding follows")
)

var damage = turn.Command{
	Spec: turn.ForOwner("damage", "Mark damage on a health track", "character:Pat amount:3 type:lethal",
		option.Group, amount, kind.Require(), stable, option.Dice),
	Prefers:  turn.Living,
	IfBarred: "The dead can't be damaged.",
	Joins:    true,
	Adds:     &turn.Adding{Label: "Add and apply", Advice: "If they are new, they can be added with this damage."},
	Form:     []command.Option{option.Group, amount, kind.Require()},
	Buttons:  turn.FormButton("Damage", turn.OnGMsTriage|turn.OnBlows|turn.OnOwnBlow, turn.Alive),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		if err := t.OnlyGM(stable); err != nil {
			return store.Outcome{}, err
		}
		blow := nwod.Blow{Amount: t.Args.Int(amount), Stable: t.Args.Bool(stable)}
		blow.Kind, _ = core.Named(nwod.Damages, t.Args.Text(kind))
		return t.ForEach(asRule(t, nwod.TakeBlow(blow)))
	},
}

var stayUp = turn.Command{
	Spec: turn.ForOwner("stay-up", "This turn's Stamina roll, for one who is up on a track full of bashing", "character:Pat",
		option.OneCharacter, option.Dice, option.Secret),
	Prefers:  turn.Showing(store.Wounded),
	IfBarred: "They owe no Stamina roll.",
	Buttons:  turn.StepButton("Stay up", (*audience.Character).StayingUp),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return apply(t, nwod.StayUp)
	},
}

var heal = turn.Command{
	Spec: turn.ForOwner("heal", "Clear wounds: the rightmost first, or those of one type", "character:Pat amount:1",
		option.Group, amount, kind),
	Prefers:  func(s *store.Summary) bool { return s.Has(store.Wounded) && turn.Living(s) },
	IfBarred: "The dead can't be healed.",
	Form:     []command.Option{amount, option.Choice(kind.Name, "Only this kind; without it, the mildest first", nwod.Damages)},
	Buttons:  turn.FormButton("Heal", turn.OnBlows, turn.Alive),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		only, _ := core.Named(nwod.Damages, t.Args.Text(kind))
		return t.ForEach(asRule(t, nwod.Heal(t.Args.Int(amount), only)))
	},
}

func boxesOf(kind nwod.Damage) command.Option {
	return option.Number(kind.String(), "The boxes that hold "+kind.String()+" damage", nwod.AggravatedRange).Emptiable()
}

var boxes = []command.Option{boxesOf(nwod.Aggravated), boxesOf(nwod.Lethal), boxesOf(nwod.Bashing)}

var ruleTrack = turn.Command{
	Spec:     topics.RulingSpec("track", "Correct a health track, as if that had been the damage", " lethal:3", append(boxes, option.Dice)...),
	Prefers:  turn.Showing(store.Wounded),
	IfBarred: "The dead have no track to correct.",
	Advice:   "A slip that killed is mended with `/undo`.",
	Buttons:  turn.FormButton("Track", turn.OnCorrections, turn.Alive),
	Form:     boxes,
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
			return turn.Refuse("Say what to correct: `aggravated`, `lethal` or `bashing`. Those that you leave out stay as they are.")
		}
		return topics.RuleEach(t, asRule(t, nwod.RuleTrack(counts)), nil)
	},
}

var diceCount = option.Number("dice-count", "How many d10s; 0 is a chance die", nwod.PoolRange).Require()

var pool = turn.Command{
	Spec: turn.ForAnyone("roll pool", "Roll a pool of d10s", "dice-count:6",
		diceCount, option.Again, option.Rote, option.Dice, option.Secret),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		thrown, err := t.Referee.RollPool(option.Effort(t.Args, diceCount).NWoD(), t.Referee.Dice)
		return store.Outcome{Kind: store.PlainRoll, Events: store.EventsOf(thrown)}, err
	},
}
