package campaign

import (
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/offer"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/store"
)

var off = option.Flag("off", "Take the board down")

var board = &turn.Command{
	Spec: command.Spec{
		Path: "campaign board", Help: "Pin a board here that always shows who is hurt, or move it here", Who: command.GM,
		Options: []command.Option{off},
	},
	Buttons: []offer.Button{{Label: "Board", On: offer.Campaign, Acts: offer.Always}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		switch {
		case !t.Args.Bool(off):
			return store.CampaignOutcome(store.BoardPlaced{Channel: t.Here}), t.CheckMayPost()
		case t.Campaign.Board.ID == 0:
			return store.Outcome{}, refuse.NoBoard
		}
		return store.CampaignOutcome(store.BoardPlaced{}), nil
	},
}
