package campaign

import (
	"fmt"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/store"
)

const toDelete store.Consent = "delete"

var remove = &turn.Command{
	Spec: command.Spec{Path: "campaign delete", Help: "Delete this campaign and its history for good; the first can only be emptied", Who: command.GM},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		isFirst := t.Campaign.ID == store.FirstCampaign
		if t.Agreed(toDelete) {
			return store.CampaignOutcome(store.CampaignDeleted{Name: t.Campaign.Name, Emptied: isFirst}), nil
		}
		label := "Delete campaign"
		warning := "%s will be deleted, losing %s, its clock and its whole history. Its channels go back to the server's first campaign."
		if isFirst {
			label = "Delete everything in it"
			warning = "%s will be emptied, losing %s, its clock and its whole history. Its GMs and settings stay."
		}
		text := fmt.Sprintf(warning, card.Bold(t.Campaign.Name), card.Count(t.Campaign.Size, "character")) +
			" This can't be undone, so `/campaign export` first if you may want it back."
		return store.Outcome{}, t.Ask(text).AsThingsStand().OrAgree(label, toDelete)
	},
}
