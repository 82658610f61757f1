package topics

import (
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/store"
)

var boardOff = option.Flag("off", "Take the board down")

var boardCommand = &turn.Command{
	Spec: command.Spec{
		Path: "campaign board", Help: "Pin a board here that always shows who is hurt, or move it here", Who: command.GM,
		Options: []command.Option{boardOff},
	},
	Buttons: []turn.Button{{Label: "Board", On: turn.OnCampaign, Acts: turn.Always}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		switch {
		case !t.Args.Bool(boardOff):
			return store.CampaignOutcome(store.BoardPlaced{Channel: t.Here}), t.CheckMayPost()
		case t.Campaign.Board.ID == 0:
			return store.Outcome{}, refuse.NoBoard
		}
		return store.CampaignOutcome(store.BoardPlaced{}), nil
	},
}
