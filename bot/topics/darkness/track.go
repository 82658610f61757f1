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

// Track lists its commands, by page of /help.
var Track = []turn.Topic{
	{Name: "patient", Game: core.NWoD, Commands: []*turn.Command{damage, stayUp, heal}, Words: map[string]string{
		"pool":          "A handful of d10s. Each 8, 9 or 10 is a success, each 10 adds a die, and five successes are exceptional. `/roll pool` rolls one.",
		"chance die":    "A pool of 0 or less is one die that succeeds only on a 10. Its 1 is the only Dramatic Failure there is.",
		"again":         "The lowest face that adds another die to a pool: 10 unless you say otherwise.",
		"wound penalty": "Damage in the third box from the right takes 1 die from a character's rolls, in the second 2, and in the last 3. Cards show it after the track.",
		"rote":          "Each failed die of the first throw is rolled once more.",
		"health track":  "A row of boxes: ■ aggravated, ☒ lethal, ◩ bashing, ☐ empty. On a full track, each further point worsens the mildest wound.",
		"bashing":       "The mildest damage, ◩. A box heals in 15 minutes. On a track that ends in it, roll Stamina each turn or be knocked out.",
		"lethal":        "Damage shown as ☒. A box heals in 2 days. A track that ends in it means bleeding out.",
		"aggravated":    "The worst damage, ■. A box heals in 7 days, and each takes a die from a Rouse. A track full of it is death.",
		"kind":          "`kind` on `/character add` or `edit` sets how a body heals and falls: mortal, quick-healer, werewolf, vampire or not mortal. Kinds have first edition's figures, whatever `edition` is. The kind of the GM's own is secret.",
		"quick healer":  "`kind:quick-healer` heals a box of bashing in 8 minutes, of lethal in 1 day and of aggravated in 4 days.",
		"werewolf":      "`kind:werewolf` heals all bashing in 1 minute, a lethal box in 15 minutes and an aggravated one in 7 days. They are knocked out and bleed out as a mortal is. Healing within a fight is `/heal`.",
		"vampire":       "`kind:vampire` never heals with time or medicine: spend Vitae at the table, and use `/heal`. They stay up on a track full of bashing, and fall into Torpor on one full of lethal damage.",
		"torpor": "A vampire falls into it when damage leaves their track full with no bashing. No roll or healing wakes them. A GM's `/ruling wake` does, now or after a secret wait of up to 3,650 days.\n" +
			"It usually lasts Blood Potency times: 1 day at Humanity 10, 2 days at 9, 3 days at 8, 1 week at 7, 2 weeks at 6, a month at 5, 1 year at 4, 10 years at 3, 50 years at 2, 100 years at 1 and 1,000 years at 0.",
		"Iron Stamina": "Each dot of `iron-stamina`, up to 3, takes 1 off the wound penalty.",
	}},
	{Name: "ruling", Game: core.NWoD, Commands: []*turn.Command{ruleTrack}},
	{Name: "roll", Game: core.NWoD, Commands: []*turn.Command{pool}},
}

var (
	amount = option.Number("amount", "How many points", nwod.AmountRange).Require()
	kind   = option.DamageType
	stable = option.Flag("stable", "GM: no bleeding follows")
)

var damage = &turn.Command{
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

var stayUp = &turn.Command{
	Spec: turn.ForOwner("stay-up", "This turn's Stamina roll, for one who is up on a track full of bashing", "character:Pat",
		option.OneCharacter, option.Dice, option.Secret),
	Prefers:  turn.Showing(store.Wounded),
	IfBarred: "They owe no Stamina roll.",
	Buttons:  turn.StepButton("Stay up", (*audience.Character).StayingUp),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return apply(t, nwod.StayUp)
	},
}

var heal = &turn.Command{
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

var ruleTrack = &turn.Command{
	Spec:     topics.RulingSpec("track", "Correct a health track, as if that had been the damage", " lethal:3", boxesOf(nwod.Aggravated), boxesOf(nwod.Lethal), boxesOf(nwod.Bashing), option.Dice),
	Prefers:  turn.Showing(store.Wounded),
	IfBarred: "The dead have no track to correct.",
	Advice:   "A slip that killed is mended with `/undo`.",
	Buttons:  turn.FormButton("Track", turn.OnCorrections, turn.Alive),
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
			return turn.Refuse("Say what to correct: `aggravated`, `lethal` or `bashing`. Those that you leave out stay as they are.")
		}
		return topics.RuleEach(t, asRule(t, nwod.RuleTrack(counts)), nil)
	},
}

var diceCount = option.Number("dice-count", "How many d10s; 0 is a chance die", nwod.PoolRange).Require()

var pool = &turn.Command{
	Spec: turn.ForAnyone("roll pool", "Roll a pool of d10s", "dice-count:6",
		diceCount, option.Again, option.Rote, option.Dice, option.Secret),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		thrown, err := t.Referee.RollPool(option.Effort(t.Args, diceCount).NWoD(), t.Referee.Dice)
		return store.Outcome{Kind: store.PlainRoll, Events: store.EventsOf(thrown)}, err
	},
}
