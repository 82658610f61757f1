package campaign

import (
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/store"
)

var export = scene.Command{
	Spec:      command.Spec{Path: "campaign export", Help: "Save this campaign as a file, with its history as a second one", Who: command.GM},
	ReadsOnly: scene.Always,
	Run: func(s *scene.Scene) (scene.Draw, error) {
		s.Private()
		return func(v *scene.Sight) (command.Message, error) {
			archive, err := v.Archive().JSON()
			history, whole := card.Log("history.txt", func(yield func(string) bool) {
				_ = yield("When (UTC), newest first\tWho\tCommand\tWhat happened")
				for record := range v.History(nil, 0) {
					if !yield(record.Plain()) {
						return
					}
				}
			})
			m := card.Notice("📦 "+card.Escape(s.Campaign.Name)+" · Export",
				"`campaign.json` holds the settings, the clock and "+card.Count(s.Campaign.Size(), "character")+
					", the GM's secrets included. `/campaign import` reads it, on any server.")
			if !whole {
				m.Body += " The history is too long for one Discord file, so its oldest entries are left out; `/history` still has them."
			}
			m.Files = []command.File{{Name: "campaign.json", Data: archive}, history}
			return m, err
		}, nil
	},
}

var importFile = scene.Command{
	Spec: command.Spec{
		Path: "campaign import", Help: "Replace this campaign's settings, clock and characters from an export", Example: "file:campaign.json", Who: command.GM,
		Options: []command.Option{{Name: "file", Help: "A campaign.json from /campaign export", Kind: command.Upload, Required: true}},
	},
	Load: func(file []byte) (scene.Run, error) {
		archive, err := store.ReadArchive(file)
		if err != nil {
			return nil, command.Refusef("That file can't be imported, so nothing changed: %s. Mend it, or make a new one with `/campaign export`.", card.Escape(err.Error()))
		}
		return func(s *scene.Scene) (scene.Draw, error) { return replace(s, archive) }, nil
	},
}

func replace(s *scene.Scene, archive store.Archive) (scene.Draw, error) {
	if s.Campaign.Size() > 0 && !s.Confirmed() {
		return nil, scene.AskFirst(card.Bold(s.Campaign.Name)+" has "+card.Count(s.Campaign.Size(), "character")+". The file's "+
			card.Count(len(archive.Characters), "character")+", settings and clock will take their place. `/undo` can reverse it.", "Replace")
	}
	present, err := s.Cast()
	if err != nil {
		return nil, err
	}
	s.RecordWide("replaced the campaign from a file")
	s.Campaign.Settings, s.Campaign.Clock = archive.Settings, archive.Clock
	for _, c := range present {
		s.Remove(c, "")
	}
	for _, c := range archive.Characters {
		if c.Player != 0 {
			c.Owner = s.Enrol(c.Player)
		}
		s.Add(c.Character, "")
	}
	return func(v *scene.Sight) (command.Message, error) {
		known := 0
		for i := range archive.Characters {
			if v.Sees(archive.Characters[i].Hidden) {
				known++
			}
		}
		return card.Notice("📦 "+card.Escape(s.Campaign.Name)+" · Imported",
			"The campaign now has "+card.Count(known, "character")+", and its clock reads "+card.Clock(archive.Clock)+". `/status` shows who is down."), nil
	}, nil
}
