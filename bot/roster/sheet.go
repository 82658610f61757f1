package roster

import (
	"cmp"

	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/store"
)

var (
	name      = scene.Name("name", "The character's name", command.Nothing)
	player    = command.Option{Name: "player", Help: "GM: who plays them; you by default", Kind: command.User}
	mortal    = scene.Flag("mortal", "False for one who neither bleeds nor heals with time")
	weariness = scene.Number("weariness", "Weariness, as a coma leaves", rules.WearinessRange)

	sheetOptions = func() []command.Option {
		options := []command.Option{scene.Hidden, mortal}
		for _, trait := range rules.Traits {
			options = append(options, scene.TraitOption(trait))
		}
		return options
	}()
)

// fillIn applies the options that were given: those about the person in place, and those
// about the sheet through the rules.
func fillIn(s *scene.Scene, was, c *store.Character) (rules.Outcome, error) {
	if err := identify(s, was, c); err != nil {
		return rules.Outcome{}, err
	}
	sheet := c.Sheet
	for _, trait := range rules.Traits {
		if value := s.Args.Given(scene.TraitOption(trait)); value != nil {
			sheet = sheet.With(trait, *value)
		}
	}
	if s.Args.Has(mortal) {
		sheet.Undying = !s.Args.Bool(mortal)
	}
	return s.Table.Edit(c.Character, sheet, *cmp.Or(s.Args.Given(weariness), &c.Weariness))
}

func identify(s *scene.Scene, was, c *store.Character) (err error) {
	user, _ := s.Args.Account(player)
	if store.UserID(user) != s.User() {
		err = s.OnlyGM(player)
	}
	if err := cmp.Or(err, s.OnlyGM(scene.Hidden)); err != nil {
		return err
	}
	if s.Args.Has(player) {
		c.Owner = s.Enrol(store.UserID(user))
	}
	if s.Args.Has(scene.Hidden) {
		c.Hidden = s.Args.Bool(scene.Hidden)
	}
	if s.Args.Has(name) {
		if c.Name, err = s.CleanName(name); err != nil {
			return err
		}
	}
	if c.Owner != was.Owner {
		err = s.CheckRoomFor(c.Owner)
	}
	return cmp.Or(s.CheckName(was, c), err)
}

// withSheet lists the numbers that were given, for the history.
func withSheet(s *scene.Scene) string {
	if given := s.Args.Describe(append([]command.Option{weariness}, sheetOptions...)...); given != "" {
		return " with " + given
	}
	return ""
}
