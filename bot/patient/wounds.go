package patient

import (
	"fmt"

	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/store"
)

var (
	amount = scene.Number("amount", "How many points", rules.AmountRange).Need()
	kind   = scene.Choice("type", "The kind of damage", rules.Words(nwod.Damages))
	stable = scene.Flag("stable", "GM: no bleeding follows")
)

var damage = scene.Command{
	Spec: command.Spec{
		Path: "damage", Help: "Mark damage on a health track", Example: "character:Pat amount:3 type:lethal", Who: command.OwnerOrGM,
		Options: []command.Option{scene.Character.Need(), amount, kind.Need(), stable, scene.Dice},
	},
	Fits: scene.Living, Needs: "The dead can't be damaged.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		if err := s.OnlyGM(stable); err != nil {
			return nil, err
		}
		blow := rules.Blow{Amount: s.Args.Int(amount), Stable: s.Args.Bool(stable)}
		blow.Kind, _ = rules.Named(nwod.Damages, s.Args.Text(kind))
		words := fmt.Sprintf("%d %v", blow.Amount, blow.Kind)
		deed := scene.Deed{Heading: "Takes " + words, Note: words, Do: func(c *store.Character) (rules.Outcome, error) {
			return s.Table.Damage(c.Character, blow)
		}}
		switch exists := s.Exists(scene.Character); {
		case exists && s.Confirmed():
			return nil, command.Refusal("That character has been added since, so nothing changed. Use `/damage` again if they should take it.")
		case exists || !s.IsGM:
			return s.Act(deed)
		}
		newcomer, err := s.Newcomer(scene.Character)
		if err != nil {
			return nil, err
		}
		if !s.Confirmed() {
			return nil, scene.AskOnce(s.Unknown(scene.Character, "If they are new, they can be added with this damage.").Error(), "Add and apply")
		}
		return s.ActOn(s.Add(newcomer, "added"), deed)
	},
}

var stayUp = scene.Command{
	Spec: command.Spec{
		Path: scene.StayUpPath, Help: "This turn's Stamina roll, for one who is up on a track full of bashing", Example: "character:Pat", Who: command.OwnerOrGM,
		Options: []command.Option{scene.Character.Need(), scene.Dice, scene.Secret},
	},
	Fits: scene.Showing(store.Wounded), Needs: "They owe no Stamina roll.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		return s.Act(scene.Deed{Heading: "Stay up", Do: func(c *store.Character) (rules.Outcome, error) {
			return s.Table.StayUp(c.Character)
		}})
	},
}

var heal = scene.Command{
	Spec: command.Spec{
		Path: "heal", Help: "Clear wounds: the rightmost first, or those of one type", Example: "character:Pat amount:1", Who: command.OwnerOrGM,
		Options: []command.Option{scene.Character.Need(), amount, kind},
	},
	Fits:  func(l store.Listing) bool { return l.Has(store.Wounded) && scene.Living(l) },
	Needs: "The dead can't be healed.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		only, _ := rules.Named(nwod.Damages, s.Args.Text(kind))
		return s.Act(scene.Deed{Heading: "Healed", Do: func(c *store.Character) (rules.Outcome, error) {
			return s.Table.Heal(c.Character, s.Args.Int(amount), only)
		}})
	},
}
