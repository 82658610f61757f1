// Package roster holds /character: who is in a campaign, and their sheets.
package roster

import (
	"slices"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/store"
)

// Commands lists the topic's commands.
func Commands() []scene.Command { return []scene.Command{add, edit, remove, list} }

var add = scene.Command{
	Spec: command.Spec{
		Path: "character add", Help: "Add a character. Only the name is needed", Example: "name:Mara dexterity:3 medicine:2",
		Options: slices.Concat([]command.Option{name.Need(), player}, sheetOptions),
	},
	Run: func(s *scene.Scene) (scene.Draw, error) {
		c, err := s.Newcomer(name)
		if err != nil {
			return nil, err
		}
		outcome, err := fillIn(s, &store.Character{}, &c)
		if err != nil {
			return nil, s.Explain(&c, err)
		}
		c.Character = outcome.Character
		c = s.Add(c, "added"+withSheet(s))
		return sheetCard(s, &c, "Added", nil), nil
	},
}

var edit = scene.Command{
	Spec: command.Spec{
		Path: "character edit", Help: "Change a character's name or sheet", Example: "character:Mara medicine:3", Who: command.OwnerOrGM,
		Options: slices.Concat([]command.Option{scene.Character.Need(), name, player, weariness}, sheetOptions),
	},
	Run: func(s *scene.Scene) (scene.Draw, error) {
		was, err := s.Subject()
		if err != nil {
			return nil, err
		}
		if len(s.Args) == 1 {
			return nil, command.Refusef("Say what to change, such as %s.", card.Code("/character edit character:", was.Name, " stamina:3"))
		}
		c := was
		outcome, err := fillIn(s, &was, &c)
		if err != nil {
			return nil, s.Explain(&was, err)
		}
		note := "edited" + withSheet(s)
		if c.Character = outcome.Character; c.Name != was.Name {
			note += "; renamed from " + was.Name
		}
		if c.Owner != was.Owner {
			note += "; given to another player"
		}
		c = s.Put(was, c, card.Note(note, outcome.Events...))
		return sheetCard(s, &c, "Edited", outcome.Events), nil
	},
}

func sheetCard(s *scene.Scene, c *store.Character, heading string, events []rules.Event) scene.Draw {
	owner := s.Account(c.Owner)
	return func(v *scene.Sight) (command.Message, error) {
		m := card.Sheet(v.Figure(c), owner, heading, events)
		m.Buttons = v.NextSteps(c)
		return m, nil
	}
}

var remove = scene.Command{
	Spec: command.Spec{
		Path: "character remove", Help: "Remove a character; their history stays", Example: "character:Mara", Who: command.OwnerOrGM,
		Options: []command.Option{scene.Character.Need()},
	},
	Run: func(s *scene.Scene) (scene.Draw, error) {
		c, err := s.Subject()
		if err != nil {
			return nil, err
		}
		s.Remove(c, "removed")
		return func(v *scene.Sight) (command.Message, error) {
			return card.Notice("👋 Removed", card.Bold(v.Figure(&c).Name)+" has left the campaign. Undo brings them back as they were."), nil
		}, nil
	},
}

var list = scene.Command{
	Spec:      command.Spec{Path: "character list", Help: "Everyone in this campaign"},
	ReadsOnly: scene.Always,
	Run: func(s *scene.Scene) (scene.Draw, error) {
		return func(v *scene.Sight) (command.Message, error) {
			all, opening := slices.Collect(v.Roster(func(store.Listing) bool { return true })), ""
			if len(all) == 0 {
				opening = "Nobody yet. Add someone with " + add.Usage() + "."
			}
			return scene.Page(v, "👥 "+card.Escape(s.Campaign.Name)+" · "+card.Count(len(all), "character"), opening, all, func(l store.Listing) string {
				return card.RosterLine(l.Name, l.Condition, s.Account(l.Owner))
			}), nil
		}, nil
	},
}
