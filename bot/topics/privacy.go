package topics

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/store"
)

var erase = option.Flag("erase", "Remove your Discord identity from this server's data")

const askToErase = `Your Discord id and name will be removed from this server's data. Your characters become the GM's, ` +
	`you stop being a named GM, and history says "someone" in your place. Your characters' former names leave the history too. ` +
	`Their present names stay, so first rename any that identifies you. This can't be undone.`

const toErase turn.Consent = "erase"

var privacy = turn.Command{
	Spec: turn.ForAnyone("privacy", "What Bedside stores and for how long, and how to erase yourself", "",
		erase),
	Private: true,
	ShowsIf: func(args command.Args) bool { return !args.Bool(erase) },
	Show: func(*turn.Turn, *audience.Audience) (command.Message, error) {
		return card.Notice("🔒 Bedside keeps your Discord id and display name with the game. `/privacy erase:true` removes them from this server, with your characters' former names.",
			"**Stored:** characters, settings, the history of commands and how much of it each player wrote; the ids of your last forms; the ids of the server, its GM roles, its board, and the channels and threads where commands were used or a campaign is played; and your id and display name, once you change or roll something, are asked a question, or a GM names you. No messages. A running clock pings you only with weighty news of your character; `/character edit notify:false` stops that.",
			"**Where:** in one file, on the machine of whoever hosts this bot. Nothing goes anywhere but Discord.",
			"**How long:** until a GM deletes the campaign, and then in the host's daily backups, of which the newest 14 days' are kept.",
		), nil
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		if !t.Answer.Agrees(toErase) {
			return store.Outcome{}, turn.Ask(askToErase).OrAgree("Erase", command.Danger, toErase)
		}
		o := store.CampaignOutcome(store.Erased{})
		o.Unrecorded = true
		return o, nil
	},
}
