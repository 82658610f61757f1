package darkness

import (
	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/bot/topics"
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

var damage = &turn.Command{
	Spec: command.Spec{
		Path: "damage", Help: "Mark damage on a health track", Example: "character:Pat amount:3 type:lethal", Who: command.OwnerOrGM,
		Options: []command.Option{option.Group, amount, kind.Require(), stable, option.Dice},
	},
	Prefers:  turn.Living,
	IfBarred: "The dead can't be damaged.",
	Joins:    true,
	Adds:     &turn.Adding{Label: "Add and apply", Advice: refuse.AddWithDamage},
	Form:     []command.Option{option.Group, amount, kind.Require()},
	Buttons:  []turn.Button{{Label: "Damage", On: turn.OnGMsTriage | turn.OnBlows | turn.OnOwnBlow, If: turn.Alive, Acts: turn.ThroughForm}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		if err := t.OnlyGM(stable); err != nil {
			return store.Outcome{}, err
		}
		blow := nwod.Blow{Amount: t.Args.Int(amount), Stable: t.Args.Bool(stable)}
		blow.Kind, _ = core.Named(nwod.Damages, t.Args.Text(kind))
		return t.ForEach(topics.NWoDRule(t, nwod.TakeBlow(blow)))
	},
}

var stayUp = &turn.Command{
	Spec: command.Spec{
		Path: "stay-up", Help: "This turn's Stamina roll, for one who is up on a track full of bashing", Example: "character:Pat", Who: command.OwnerOrGM,
		Options: []command.Option{option.Character.Require(), option.Dice, option.Secret},
	},
	Prefers:  turn.Showing(store.Wounded),
	IfBarred: "They owe no Stamina roll.",
	Buttons:  []turn.Button{{Label: "Stay up", ForPatient: (*audience.Character).StayingUp}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return t.Patient.Outcome(t.Referee.NWoD(t.Patient.Character, nwod.StayUp))
	},
}

var heal = &turn.Command{
	Spec: command.Spec{
		Path: "heal", Help: "Clear wounds: the rightmost first, or those of one type", Example: "character:Pat amount:1", Who: command.OwnerOrGM,
		Options: []command.Option{option.Group, amount, kind},
	},
	Prefers:  func(s *store.Summary) bool { return s.Has(store.Wounded) && turn.Living(s) },
	IfBarred: "The dead can't be healed.",
	Form:     []command.Option{amount, option.Choice(kind.Name, "Only this kind; without it, the mildest first", kind.Choices)},
	Buttons:  []turn.Button{{Label: "Heal", On: turn.OnBlows, If: turn.Alive, Acts: turn.ThroughForm}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		only, _ := core.Named(nwod.Damages, t.Args.Text(kind))
		return t.ForEach(topics.NWoDRule(t, nwod.Heal(t.Args.Int(amount), only)))
	},
}
