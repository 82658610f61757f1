package campaign

import (
	"fmt"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
)

var remove = scene.Command{
	Spec: command.Spec{Path: "campaign delete", Help: "Delete this campaign and its history for good; the first can only be emptied", Who: command.GM},
	Run: func(s *scene.Scene) (scene.Draw, error) {
		name, first := card.Bold(s.Campaign.Name), s.Campaigns()[0]
		verb, label, after := "deleted", "Delete campaign", "Its channels go back to "+card.Bold(first.Name)+"."
		if s.Campaign.ID == first.ID {
			verb, label, after = "emptied", "Delete everything in it", "Its GMs and settings stay."
		}
		if !s.Confirmed() {
			return nil, scene.AskFirst(fmt.Sprintf("%s will be %s, losing %s, its clock and its whole history. %s This can't be undone, so `/campaign export` first if you may want it back.",
				name, verb, card.Count(s.Campaign.Size(), "character"), after), label)
		}
		s.RecordWide(verb + " the campaign " + s.Campaign.Name)
		s.Delete(first)
		return scene.Show(card.Notice("🗑️ Campaign "+verb, name+" has been "+verb+". "+after)), nil
	},
}
