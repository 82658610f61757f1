package topics

import (
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/store"
)

const toDelete turn.Consent = "delete"

var deleteCampaign = &turn.Command{
	Spec: command.Spec{Path: "campaign delete", Help: "Delete this campaign and its history for good; the first can only be emptied", Who: command.GM},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		isFirst := t.Campaign.ID == store.FirstCampaign
		if t.Answer.Agrees(toDelete) {
			return store.CampaignOutcome(store.CampaignDeleted{Name: t.Campaign.Name, Emptied: isFirst}), nil
		}
		if isFirst {
			return store.Outcome{}, turn.AskAsThingsStand(refuse.AskToEmpty(t.Campaign.Name, t.Campaign.Size)).OrAgree("Delete everything in it", command.Danger, toDelete)
		}
		return store.Outcome{}, turn.AskAsThingsStand(refuse.AskToDelete(t.Campaign.Name, t.Campaign.Size)).OrAgree("Delete campaign", command.Danger, toDelete)
	},
}
